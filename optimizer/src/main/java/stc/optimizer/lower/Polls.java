package stc.optimizer.lower;

import java.util.List;
import stc.ir.Attribute;
import stc.ir.Block;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.ir.analysis.Dominators;
import stc.optimizer.model.Primitive;

/**
 * Places the polls, so that every loop and every recursion meets one. A path that makes no call needs none, which lets
 * a function that calls only to report errors run without one.
 */
final class Polls {
    private final Function function;
    private final Dominators dominators;
    private final boolean[] polled;

    private Polls(Function function) {
        this.function = function;
        this.dominators = new Dominators(function);
        this.polled = new boolean[function.blockLimit()];
    }

    /** The blocks must be sorted, with the cold ones marked. */
    static void place(Function function, boolean forSpeed) {
        new Polls(function).place(forSpeed);
    }

    private void place(boolean forSpeed) {
        Block beforeCalls = null;
        for (Block block : function.blocks()) {
            if (dominators.isLoopHeader(block)) {
                insert(block, 0);
            } else if (!block.equals(function.entry())) {
                polled[block.id()] = polled[dominators.parent(block).id()];
            }
            if (!polled[block.id()] && firstCall(block) >= 0 && !(forSpeed && block.isCold())) {
                beforeCalls = beforeCalls == null ? block : dominators.common(beforeCalls, block);
            }
        }
        for (Block block : function.blocks()) {
            polled[block.id()] |= !block.equals(function.entry()) && polled[dominators.parent(block).id()];
            int call = firstCall(block);
            if (!polled[block.id()] && (call >= 0 || block.equals(beforeCalls))) {
                insert(block, call >= 0 ? call : block.body().size());
            }
        }
    }

    /** Its place in the body, or -1. A primitive counts, so that no poll parts its result from what is done with it. */
    private static int firstCall(Block block) {
        List<Instr> body = block.body();
        for (int i = 0; i < body.size(); i++) {
            Instr instr = body.get(i);
            if (instr.is(Op.SEND) || instr.is(Op.INVOKE) || instr.is(Op.CALL_BLOCK) || instr.attribute() instanceof Primitive.Declared) {
                return i;
            }
        }
        Attribute last = block.terminator().attribute();
        return last == Primitive.Builtin.PERFORM || last instanceof Primitive.Declared ? body.size() : -1;
    }

    private void insert(Block block, int index) {
        Instr next = index < block.body().size() ? block.body().get(index) : block.terminator();
        Instr poll = function.newInstr(Op.POLL, Kind.VOID).at(next.position());
        poll.moveTo(block);
        block.body().add(index, poll);
        polled[block.id()] = true;
    }
}
