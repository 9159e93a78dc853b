package stc.optimizer.graph;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import stc.ir.Block;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Likelihood;
import stc.ir.Op;
import stc.optimizer.model.Expectation;
import stc.optimizer.model.Invocation;

/**
 * Marks the blocks that are expected to run hardly ever: those that only rare edges lead to. An edge is rare if its
 * terminator or a profile says so, or if it leads to an error, a seldom method or a last resort and its sibling does
 * not. The blocks must be sorted.
 */
public final class ColdBlocks {
    private ColdBlocks() {}

    public static void mark(Function function) {
        boolean[] doomed = doomed(function);
        boolean[] seldom = seldom(function);
        for (Block block : function.blocks()) {
            block.setCold(true);
        }
        Deque<Block> work = new ArrayDeque<>();
        function.entry().setCold(false);
        work.push(function.entry());
        while (!work.isEmpty()) {
            Block block = work.pop();
            for (int i = 0; i < block.successors().size(); i++) {
                Block successor = block.successor(i);
                if (successor.isCold() && !isRare(block, i, doomed, seldom)) {
                    successor.setCold(false);
                    work.push(successor);
                }
            }
        }
    }

    /** By block id, whether every path from the block soon meets a call that does not return. */
    public static boolean[] doomed(Function function) {
        boolean[] doomed = new boolean[function.blockLimit()];
        List<Block> blocks = function.blocks();
        for (int i = blocks.size() - 1; i >= 0; i--) {
            Block block = blocks.get(i);
            boolean all = !block.successors().isEmpty()
                    || (block.terminator().is(Op.UNREACHABLE) && !returnsNonLocally(block));
            for (Block successor : block.successors()) {
                all &= doomed[successor.id()];
            }
            doomed[block.id()] = all;
        }
        return doomed;
    }

    /** By block id, whether every path from the block soon calls a seldom method. */
    private static boolean[] seldom(Function function) {
        boolean[] seldom = new boolean[function.blockLimit()];
        for (int i = function.blocks().size() - 1; i >= 0; i--) {
            Block block = function.blocks().get(i);
            boolean all = !block.successors().isEmpty();
            for (Block successor : block.successors()) {
                all &= seldom[successor.id()];
            }
            for (int j = 0; !all && j < block.body().size(); j++) {
                all = block.body().get(j).attribute() instanceof Invocation call
                        && call.routine().isSeldom();
            }
            seldom[block.id()] = all;
        }
        return seldom;
    }

    private static boolean isRare(Block block, int index, boolean[] doomed, boolean[] seldom) {
        if (block.successors().size() == 1) {
            return false;
        }
        boolean fails = doomed[block.successor(index).id()];
        if (fails != doomed[block.successor(1 - index).id()]) {
            return fails
                    && !(index == 0
                            && (block.terminator().is(Op.ENTER_HOME)
                                    || block.terminator().is(Op.SET_JUMP)));
        }
        Likelihood likelihood = block.terminator().likelihood();
        if (likelihood != Likelihood.EVEN) {
            return likelihood.isRare(index);
        }
        if (seldom[block.successor(0).id()] != seldom[block.successor(1).id()]) {
            return seldom[block.successor(index).id()];
        }
        return isSlowPath(block, block.successor(index)) && !isSlowPath(block, block.successor(1 - index));
    }

    private static boolean isSlowPath(Block from, Block start) {
        List<Instr> body = bodyAt(start);
        for (Instr instr : body) {
            if (instr.is(Op.RARE)) {
                return true;
            }
        }
        // The guard that made the edge to a last resort rare may since have been decided.
        return from.terminator().is(Op.IS_CLASS)
                && !body.isEmpty()
                && body.get(0).is(Op.SEND)
                && body.get(0).number() == Expectation.LAST_RESORT;
    }

    private static List<Instr> bodyAt(Block start) {
        boolean passesOn = start.body().isEmpty() && start.terminator().is(Op.JUMP);
        return (passesOn ? start.successor(0) : start).body();
    }

    private static boolean returnsNonLocally(Block block) {
        for (Instr instr : block.body()) {
            if (instr.is(Op.RETURN_TO_HOME)) {
                return true;
            }
        }
        return false;
    }
}
