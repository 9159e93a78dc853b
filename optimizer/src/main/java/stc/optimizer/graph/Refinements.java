package stc.optimizer.graph;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import stc.ir.Block;
import stc.ir.ClassSet;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Op;
import stc.ir.analysis.Dominators;

/** What the class tests on the way to a block say about each value there. The blocks must be sorted. */
public final class Refinements {
    /** In the blocks that {@code from} dominates, the value's class is in {@code classes}. */
    private record Fact(
            Block from, ClassSet classes, @Nullable Fact next) {}

    private final Dominators dominators;
    private final @Nullable Fact[] facts;

    public Refinements(Function function) {
        dominators = new Dominators(function);
        facts = new Fact[function.instrLimit()];
        List<List<Instr>> refinedIn = new ArrayList<>();
        for (Block block : function.blocks()) {
            List<Instr> refined = block.predecessors().isEmpty() ? List.of() : candidates(block, refinedIn);
            if (!refined.isEmpty()) {
                refined.removeIf(value -> !refine(value, block));
            }
            refinedIn.add(refined);
        }
    }

    public Dominators dominators() {
        return dominators;
    }

    /** The classes that the tests before {@code block} leave possible. */
    public ClassSet allowedIn(Instr value, Block block) {
        // Later facts come first, and each includes what those above it say.
        for (Fact fact = value.id() < facts.length ? facts[value.id()] : null; fact != null; fact = fact.next) {
            if (dominators.dominates(fact.from, block)) {
                return fact.classes;
            }
        }
        return ClassSet.ALL;
    }

    public ClassSet allowedOnEdge(Instr value, Block from, Block to) {
        ClassSet classes = allowedIn(value, from);
        Instr test = from.terminator();
        if (!test.is(Op.IS_CLASS) || !test.arg(0).equals(value)) {
            return classes;
        }
        ClassSet tested = test.attribute(ClassSet.class);
        return from.successor(0).equals(to) ? classes.intersection(tested) : classes.without(tested);
    }

    /** The value's own classes, less those that tests have excluded. */
    public ClassSet classesIn(Instr value, Block block) {
        return value.classes().intersection(allowedIn(value, block));
    }

    public ClassSet classesOnEdge(Instr value, Block from, Block to) {
        return value.classes().intersection(allowedOnEdge(value, from, to));
    }

    /** The values that were tested between the block's dominator and one of its predecessors. */
    private List<Instr> candidates(Block block, List<List<Instr>> refinedIn) {
        Block earliest = block.predecessors().get(0);
        for (Block predecessor : block.predecessors()) {
            if (dominators.order(predecessor) < dominators.order(earliest)) {
                earliest = predecessor;
            }
        }
        List<Instr> values = new ArrayList<>(0);
        if (earliest.terminator().is(Op.IS_CLASS)) {
            values.add(earliest.terminator().arg(0));
        }
        for (Block above = earliest; !above.equals(dominators.parent(block)); above = dominators.parent(above)) {
            for (Instr value : refinedIn.get(dominators.order(above))) {
                if (!values.contains(value) && dominators.dominates(value.block(), block)) {
                    values.add(value);
                }
            }
        }
        return values;
    }

    private boolean refine(Instr value, Block block) {
        ClassSet classes = ClassSet.NONE;
        for (Block predecessor : block.predecessors()) {
            if (dominators.order(predecessor) < dominators.order(block)) {
                classes = classes.union(allowedOnEdge(value, predecessor, block));
            } else if (!dominators.dominates(block, predecessor)) {
                return false;
            }
        }
        if (allowedIn(value, dominators.parent(block)).isWithin(classes)) {
            return false;
        }
        facts[value.id()] = new Fact(block, classes, facts[value.id()]);
        return true;
    }
}
