package stc.optimizer.pass;

import org.jspecify.annotations.Nullable;
import stc.ir.Block;
import stc.ir.Condition;
import stc.ir.Instr;
import stc.ir.analysis.Dominators;
import stc.ir.analysis.Loops;
import stc.optimizer.graph.Ranges;

/**
 * A loop whose variable moves one way, without overflow, and which ends when that passes a limit.
 *
 * @param test the branch on the counter and the limit, whose first successor stays in the loop
 * @param runsToItsLimit whether no other exit is likely
 */
record CountedLoop(Instr counter, Instr start, Instr test, boolean ascends, boolean runsToItsLimit) {
    static @Nullable CountedLoop of(Loops.Loop loop, Loops loops, Block preheader) {
        CountedLoop found = null;
        int exits = 0;
        for (Block block : loop.blocks()) {
            for (Block successor : block.successors()) {
                exits += loops.contains(loop, successor) || successor.isCold() ? 0 : 1;
            }
        }
        for (Block block : loop.blocks()) {
            Instr test = block.terminator();
            boolean compares = test.attribute() == Condition.LESS_EQUAL || test.attribute() == Condition.LESS;
            if (found == null && compares && !loops.contains(loop, block.successor(1))) {
                for (int side = 0; side < 2; side++) {
                    Instr counter = test.arg(side);
                    if (loop.header().phis().contains(counter) && moves(counter, preheader, side == 0)) {
                        Instr start = counter.arg(loop.header().predecessors().indexOf(preheader));
                        found = new CountedLoop(
                                counter,
                                start,
                                test,
                                side == 0,
                                exits == 1 && test.attribute() == Condition.LESS_EQUAL);
                    }
                }
            }
        }
        return found;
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

    private static boolean moves(Instr phi, Block preheader, boolean up) {
        for (int i = 0; i < phi.argCount(); i++) {
            long step = Ranges.stepOf(phi.arg(i), phi);
            boolean steps = up ? step > 0 : step < 0;
            if (!steps && !phi.block().predecessors().get(i).equals(preheader)) {
                return false;
            }
        }
        return true;
    }
}
