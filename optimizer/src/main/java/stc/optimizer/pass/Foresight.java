package stc.optimizer.pass;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import stc.ir.Block;
import stc.ir.ClassSet;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Likelihood;
import stc.ir.Op;
import stc.ir.analysis.Loops;
import stc.optimizer.graph.ColdBlocks;
import stc.optimizer.graph.Refinements;

/**
 * Expects a class test not to go the way from which every path runs into a slow one. So a later use of a value says
 * which of the alternatives before it matter, and those need not merge with the others.
 *
 * <pre>
 * (a * b) + (c * d) * 0.5          the products are expected to be of Floats, and so need no boxes
 * (row at: i) + 1                  row is expected not to be a String
 * </pre>
 *
 * <p>It is one sweep backwards. At each point it knows, for a few values, the classes that must lead to a slow path.
 */
final class Foresight {
    private static final int MAX_VALUES = 24;
    /** Tests for these are the program's own conditions, which say more than any guess. */
    private static final ClassSet CONDITIONS = ClassSet.BOOLEAN.union(ClassSet.NIL);

    private final Refinements refinements;
    private final Loops loops;
    /** By block, the futile classes of values. Null stands for a block that is futile whatever they are. */
    private final Map<Block, @Nullable Map<Instr, ClassSet>> atStart = new HashMap<>();

    private boolean changed;

    private Foresight(Function function) {
        refinements = new Refinements(function);
        loops = new Loops(function, refinements.dominators());
    }

    static boolean run(Function function) {
        if (function.blocks().stream().noneMatch(block -> isOpen(block.terminator()))) {
            return false;
        }
        Foresight pass = new Foresight(function);
        function.blocks().forEach(block -> pass.expectFloatToStay(block.terminator()));
        ColdBlocks.mark(function);
        for (int i = function.blocks().size() - 1; i >= 0; i--) {
            Block block = function.blocks().get(i);
            pass.atStart.put(block, block.isCold() ? null : pass.visit(block));
        }
        return pass.changed;
    }

    /** Arithmetic on a Float answers a Float, so a loop's variable that starts as one is not expected to change. */
    private void expectFloatToStay(Instr test) {
        if (!isOpen(test)
                || !ClassSet.SMALL_INTEGER.equals(test.attribute())
                || !test.arg(0).is(Op.PHI)) {
            return;
        }
        Instr variable = test.arg(0);
        ClassSet atFirst = ClassSet.NONE;
        for (int i = 0; i < variable.argCount(); i++) {
            Block from = variable.block().predecessors().get(i);
            if (!refinements.dominators().dominates(variable.block(), from)) {
                atFirst = atFirst.union(variable.arg(i).classes());
            }
        }
        if (atFirst.equals(ClassSet.FLOAT)) {
            test.expecting(Likelihood.SECOND);
            changed = true;
        }
    }

    private @Nullable Map<Instr, ClassSet> visit(Block block) {
        Map<Instr, ClassSet> futile =
                switch (block.successors().size()) {
                    case 0 -> new LinkedHashMap<>();
                    case 1 -> onEdge(block, block.successor(0));
                    default -> beforeBranch(block);
                };
        if (futile != null) {
            futile.keySet().removeIf(value -> value.block().equals(block) && !value.is(Op.PHI));
        }
        return futile;
    }

    private @Nullable Map<Instr, ClassSet> beforeBranch(Block block) {
        Instr test = block.terminator();
        Map<Instr, ClassSet> first = onEdge(block, block.successor(0));
        Map<Instr, ClassSet> second = onEdge(block, block.successor(1));
        if (!test.is(Op.IS_CLASS)) {
            return common(first, second);
        }
        ClassSet tested = test.attribute(ClassSet.class);
        if ((first == null) != (second == null) && isOpen(test)) {
            test.expecting(first == null ? Likelihood.SECOND : Likelihood.FIRST);
            changed = true;
        }
        Instr value = test.arg(0);
        ClassSet classes = futileOf(value, first)
                .intersection(tested)
                .union(futileOf(value, second).without(tested));
        Map<Instr, ClassSet> futile = common(first, second);
        if (futile != null && futile.size() < MAX_VALUES) {
            futile.put(value, classes);
        }
        return futile;
    }

    private @Nullable Map<Instr, ClassSet> onEdge(Block from, Block to) {
        Map<Instr, ClassSet> futile = new LinkedHashMap<>();
        Loops.Loop loop = loops.loopOf(from);
        // What follows a loop, or its next turn, is too far off to say anything about this one.
        if (!to.isCold() && (!atStart.containsKey(to) || (loop != null && !loops.contains(loop, to)))) {
            return futile;
        }
        Map<Instr, ClassSet> ahead = atStart.get(to);
        if (ahead == null) {
            return null;
        }
        for (Map.Entry<Instr, ClassSet> each : ahead.entrySet()) {
            Instr value = each.getKey();
            value = value.block().equals(to) ? value.arg(to.predecessors().indexOf(from)) : value;
            if (refinements
                    .classesOnEdge(value, from, to)
                    .isWithin(futile.merge(value, each.getValue(), ClassSet::union))) {
                return null;
            }
        }
        return futile;
    }

    private static boolean isOpen(Instr test) {
        return test.is(Op.IS_CLASS)
                && test.likelihood() == Likelihood.EVEN
                && !test.attribute(ClassSet.class).isWithin(CONDITIONS);
    }

    private static ClassSet futileOf(Instr value, @Nullable Map<Instr, ClassSet> futile) {
        return futile == null ? ClassSet.ALL : futile.getOrDefault(value, ClassSet.NONE);
    }

    private static @Nullable Map<Instr, ClassSet> common(
            @Nullable Map<Instr, ClassSet> first, @Nullable Map<Instr, ClassSet> second) {
        if (first == null || second == null) {
            return first == null ? second : first;
        }
        first.replaceAll((value, classes) -> classes.intersection(futileOf(value, second)));
        first.values().removeIf(ClassSet::isEmpty);
        return first;
    }
}
