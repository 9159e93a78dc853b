package stc.optimizer.pass;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import stc.ir.Block;
import stc.ir.ClassSet;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Op;
import stc.ir.analysis.Dominators;
import stc.ir.analysis.Loops;
import stc.optimizer.flow.Call;
import stc.optimizer.model.Goal;
import stc.optimizer.model.Invocation;
import stc.optimizer.model.Routine;

/**
 * Lets a method that is too large or too recursive to inline have a copy for one block, which is inlined into it. That
 * is how a sort gets its comparison, and a walk over a tree its action.
 *
 * <pre>
 * v1 = param #1                                 v1 = param #1 [] in Report&gt;&gt;rank
 * v4 = call_block v1, v2, v3      becomes       v4 = ... the block's code ...
 * </pre>
 */
final class BlockParameters {
    /** Through how many calls a closure is followed. */
    private static final int MAX_DEPTH = 3;

    // With more code than this, the indirect call is a small part of the work.
    private static final int MAX_BLOCK_SIZE = 90;
    private static final int MAX_METHOD_SIZE = 400;

    private final Bodies bodies;

    BlockParameters(Bodies bodies) {
        this.bodies = bodies;
    }

    /** Says of some parameters which block they are closures of, which is all that the inliner needs. */
    static void mark(Function function, Map<Integer, Routine> blocks) {
        for (Instr instr : function.entry().body()) {
            if (instr.is(Op.PARAM) && blocks.containsKey((int) instr.number())) {
                instr.with(blocks.get((int) instr.number()));
            }
        }
    }

    boolean paysToInline(Routine block, Call call, int parameter) {
        Body body = bodies.ifWithin(MAX_BLOCK_SIZE, Call.generic(block), Goal.SPEED);
        return body != null && body.hotSize() <= MAX_BLOCK_SIZE && runsOften(call, parameter, MAX_DEPTH);
    }

    /** Whether the call runs the closure in a loop or a recursion, or passes it to one that does. */
    private boolean runsOften(Call call, int parameter, int depth) {
        Body body = bodies.of(call, Goal.SPEED);
        if (body.hotSize() > MAX_METHOD_SIZE) {
            return false;
        }
        Function function = body.function();
        Loops loops = new Loops(function, new Dominators(function));
        boolean runs = false;
        boolean repeats = false;
        for (Block block : function.blocks()) {
            for (Instr instr : block.isCold() ? List.<Instr>of() : block.body()) {
                int place = placeOf(parameter, instr);
                if (place == 0 && instr.is(Op.CALL_BLOCK)) {
                    runs = true;
                    repeats |= loops.depth(block) > 0;
                } else if (place >= 0 && instr.attribute() instanceof Invocation callee) {
                    boolean recurs = callee.routine().equals(call.routine());
                    if (!recurs && depth > 0 && runsOften(callOf(instr, callee), place, depth - 1)) {
                        return true;
                    }
                    repeats |= recurs;
                }
            }
        }
        return runs && repeats;
    }

    /** Which of the instruction's operands the parameter is, or -1. */
    private static int placeOf(int parameter, Instr instr) {
        int place = instr.argCount() - 1;
        while (place >= 0 && !(instr.arg(place).is(Op.PARAM) && instr.arg(place).number() == parameter)) {
            place--;
        }
        return place;
    }

    private static Call callOf(Instr invoke, Invocation callee) {
        ClassSet[] classes = new ClassSet[invoke.argCount()];
        Arrays.setAll(classes, i -> i == 0 ? callee.receivers() : invoke.arg(i).classes());
        return new Call(callee.routine(), classes);
    }
}
