package stc.optimizer.pass;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import stc.ir.Block;
import stc.ir.Condition;
import stc.ir.Instr;
import stc.ir.Op;
import stc.ir.analysis.Dominators;
import stc.ir.analysis.Loops;
import stc.optimizer.graph.Expression;
import stc.optimizer.graph.Ranges;

/**
 * A loop whose variable moves one way, without overflow, and which ends when that passes a limit.
 *
 * @param next the sum or difference that is the counter's next value. If its step is no constant, it is one that the
 *     loop does not change, and the counter ascends only if that is positive.
 * @param test the branch on the counter and the limit, whose first successor stays in the loop
 * @param runsToItsLimit whether no other exit is likely
 */
record CountedLoop(Instr counter, Instr start, Instr next, Instr test, boolean ascends, boolean runsToItsLimit) {
    static @Nullable CountedLoop of(Loops.Loop loop, Loops loops, Block preheader) {
        for (Block block : loop.blocks()) {
            Instr test = block.terminator();
            boolean compares = test.attribute() == Condition.LESS_EQUAL || test.attribute() == Condition.LESS;
            for (int side = 0; side < 2 && compares && !loops.contains(loop, block.successor(1)); side++) {
                Instr counter = test.arg(side);
                Instr next = loop.header().phis().contains(counter) ? nextOf(counter, preheader) : null;
                if (next != null && moves(counter, next, side == 0, value -> !loops.contains(loop, value.block()))) {
                    Instr start = counter.arg(loop.header().predecessors().indexOf(preheader));
                    boolean runsToItsLimit = hotExitsOf(loop, loops) == 1 && test.attribute() == Condition.LESS_EQUAL;
                    return new CountedLoop(counter, start, next, test, side == 0, runsToItsLimit);
                }
            }
        }
        return null;
    }

    Instr step() {
        return next.arg(1);
    }

    Instr limit() {
        return test.arg(ascends ? 1 : 0);
    }

    Instr lowest() {
        return ascends ? start : limit();
    }

    Instr highest() {
        return ascends ? limit() : start;
    }

    boolean isWithinLimit(Block block, Dominators dominators) {
        Block inside = test.block().successor(0);
        return inside.predecessors().size() == 1 && dominators.dominates(inside, block);
    }

    private static int hotExitsOf(Loops.Loop loop, Loops loops) {
        int exits = 0;
        for (Block block : loop.blocks()) {
            for (Block successor : block.successors()) {
                exits += loops.contains(loop, successor) || successor.isCold() ? 0 : 1;
            }
        }
        return exits;
    }

    /** What the back edges bring, or null unless they all bring the same computation. */
    private static @Nullable Instr nextOf(Instr phi, Block preheader) {
        Instr next = null;
        for (int i = 0; i < phi.argCount(); i++) {
            if (!phi.block().predecessors().get(i).equals(preheader)) {
                if (next != null && !Expression.of(next).equals(Expression.of(phi.arg(i)))) {
                    return null;
                }
                next = phi.arg(i);
            }
        }
        return next;
    }

    private static boolean moves(Instr counter, Instr next, boolean up, Predicate<Instr> isInvariant) {
        if (!Ranges.isStep(next, counter)) {
            return false;
        }
        Instr step = next.arg(1);
        if (!step.is(Op.CONST)) {
            return up && Ranges.adds(next) && isInvariant.test(step);
        }
        return step.number() != 0 && (Ranges.adds(next) == step.number() > 0) == up;
    }
}
