package stc.optimizer.pass;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import stc.ir.Block;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Op;
import stc.ir.Position;
import stc.ir.analysis.Dominators;
import stc.optimizer.flow.World;
import stc.optimizer.graph.Cursor;
import stc.optimizer.graph.Expression;

/**
 * Simplifies each instruction, and replaces it by an equal one that dominates it. A branch that a dominating one has
 * already decided goes too. Constants are pooled in the entry block.
 *
 * <pre>
 * v3 = untag v1 ... v4 = tag v3 ... v5 = untag v4          becomes          v3 = untag v1
 * </pre>
 */
final class ValueNumbering {
    /** In the blocks that {@code from} dominates, an expression is {@code value}, or a branch goes one way. */
    private record Known(
            Block from,
            Instr value,
            int successor,
            @Nullable Known next) {}

    private final Function function;
    private final Dominators dominators;
    private final Cursor code;
    private final Algebra algebra;
    private final BranchFolding branches;
    private final Map<Expression, Known> known = new HashMap<>();
    private final Map<Expression, Instr> constants = new LinkedHashMap<>();
    private final Map<Block, Integer> decisions = new LinkedHashMap<>();
    private boolean changed;

    private ValueNumbering(World world, Function function, boolean isLowered) {
        this.function = function;
        dominators = new Dominators(function);
        code = new Cursor(function, world.universe().layout());
        algebra = new Algebra(world, code);
        branches = new BranchFolding(world.universe(), code, isLowered);
    }

    static boolean run(World world, Function function, boolean isLowered) {
        return new ValueNumbering(world, function, isLowered).run();
    }

    private boolean run() {
        for (Block block : function.blocks()) {
            code.in(block);
            for (Instr instr : block.takeBody()) {
                visit(instr, block);
            }
            if (block.successors().size() == 2) {
                visitTerminator(block);
            }
        }
        for (Instr constant : constants.values()) {
            constant.at(Position.NONE).moveTo(function.entry());
        }
        function.entry().body().addAll(0, constants.values());
        for (Map.Entry<Block, Integer> decision : decisions.entrySet()) {
            Block block = decision.getKey();
            function.keepOnlySuccessor(block, decision.getValue());
        }
        if (!decisions.isEmpty()) {
            function.sortBlocks();
        }
        return changed || !decisions.isEmpty();
    }

    private void visit(Instr instr, Block block) {
        int size = block.body().size();
        code.at(instr.position());
        Instr simpler = algebra.simplify(instr);
        if (simpler == null) {
            place(instr, block);
        } else {
            changed = true;
            placeEmitted(block, size);
            instr.replaceWith(simpler);
        }
    }

    private void placeEmitted(Block block, int start) {
        List<Instr> tail = block.body().subList(start, block.body().size());
        List<Instr> emitted = List.copyOf(tail);
        tail.clear();
        for (Instr instr : emitted) {
            place(instr, block);
        }
    }

    private void place(Instr instr, Block block) {
        Op.Effect effect = instr.op().effect();
        if (effect != Op.Effect.PURE && effect != Op.Effect.GUARDED) {
            block.add(instr);
            return;
        }
        Expression expression = Expression.of(instr);
        if (instr.argCount() == 0) {
            Instr pooled = constants.putIfAbsent(expression, instr);
            if (pooled != null) {
                instr.replaceWith(pooled);
            }
            return;
        }
        Known earlier = lookUp(expression, block);
        if (earlier == null) {
            remember(expression, block, block.add(instr), 0);
        } else {
            instr.replaceWith(earlier.value);
            changed = true;
        }
    }

    private void visitTerminator(Block block) {
        Instr terminator = block.terminator();
        Op before = terminator.op();
        int size = block.body().size();
        int decision = branches.fold(terminator);
        placeEmitted(block, size);
        changed |= !terminator.is(before);
        if (decision != BranchFolding.UNDECIDED) {
            decisions.put(block, decision);
        } else if (terminator.op().isMachine() && !terminator.is(Op.SET_JUMP)) {
            Expression expression = Expression.of(terminator);
            Known earlier = lookUp(expression, block);
            if (earlier == null) {
                for (int i = 0; i < 2; i++) {
                    if (block.successor(i).predecessors().size() == 1) {
                        remember(expression, block.successor(i), terminator, i);
                    }
                }
            } else {
                decisions.put(block, earlier.successor);
                terminator.replaceWith(earlier.value);
            }
        }
    }

    private void remember(Expression expression, Block from, Instr value, int successor) {
        known.put(expression, new Known(from, value, successor, known.get(expression)));
    }

    private @Nullable Known lookUp(Expression expression, Block block) {
        Known candidate = known.get(expression);
        while (candidate != null && !dominators.dominates(candidate.from, block)) {
            candidate = candidate.next;
        }
        return candidate;
    }
}
