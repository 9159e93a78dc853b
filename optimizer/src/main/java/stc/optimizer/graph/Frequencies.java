package stc.optimizer.graph;

import stc.ir.Block;
import stc.ir.Function;
import stc.ir.analysis.Loops;

/** Guesses how often each block runs for each call, from the shape of the graph. Cold blocks must be marked. */
public final class Frequencies {
    private static final double TURNS_OF_A_LOOP = 8;

    private final double[] frequencies;

    public Frequencies(Function function, Loops loops) {
        frequencies = new double[function.blockLimit()];
        frequencies[function.entry().id()] = 1;
        boolean[] visited = new boolean[function.blockLimit()];
        for (Block block : function.blocks()) {
            visited[block.id()] = true;
            Loops.Loop loop = loops.loopOf(block);
            if (loop != null && loop.header().equals(block)) {
                frequencies[block.id()] *= TURNS_OF_A_LOOP;
            }
            for (int i = 0; i < block.successors().size(); i++) {
                if (!visited[block.successor(i).id()]) {
                    frequencies[block.successor(i).id()] += of(block) * share(block, i, loops);
                }
            }
        }
    }

    public double of(Block block) {
        return frequencies[block.id()];
    }

    private static double share(Block block, int index, Loops loops) {
        if (block.successors().size() == 1) {
            return 1;
        }
        Block taken = block.successor(index);
        Block other = block.successor(1 - index);
        if (taken.isCold() != other.isCold()) {
            return taken.isCold() ? 0 : 1;
        }
        int deeper = loops.depth(taken) - loops.depth(other);
        boolean leavesLoop = Math.min(loops.depth(taken), loops.depth(other)) < loops.depth(block);
        return !leavesLoop || deeper == 0 ? 0.5 : deeper < 0 ? 1 / TURNS_OF_A_LOOP : 1 - 1 / TURNS_OF_A_LOOP;
    }
}
