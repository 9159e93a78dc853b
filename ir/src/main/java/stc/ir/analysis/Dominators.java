package stc.ir.analysis;

import java.util.List;
import stc.ir.Block;
import stc.ir.Function;

/**
 * The dominator tree, by the iteration of Cooper, Harvey and Kennedy. It needs the blocks in reverse postorder, as
 * {@link Function#sortBlocks()} leaves them.
 */
public final class Dominators {
    private final int[] order;
    private final Block[] parent;
    private final int[] firstInSubtree;
    private final int[] subtreeSize;

    public Dominators(Function function) {
        this(function, function.blocks());
    }

    /** The tree of {@code blocks}, which are the function's reachable ones in reverse postorder. */
    public Dominators(Function function, List<Block> blocks) {
        order = new int[function.blockLimit()];
        parent = new Block[order.length];
        firstInSubtree = new int[order.length];
        subtreeSize = new int[order.length];
        for (int i = 0; i < blocks.size(); i++) {
            order[blocks.get(i).id()] = i;
        }
        findParents(blocks);
        numberSubtrees(blocks);
    }

    /** The immediate dominator. The entry is its own. */
    public Block parent(Block block) {
        return parent[block.id()];
    }

    /** Whether every path from the entry to {@code b} passes {@code a}, which it does if they are the same. */
    public boolean dominates(Block a, Block b) {
        int distance = firstInSubtree[b.id()] - firstInSubtree[a.id()];
        return distance >= 0 && distance < subtreeSize[a.id()];
    }

    /** The block's index in reverse postorder. */
    public int order(Block block) {
        return order[block.id()];
    }

    /** Whether an edge comes back to the block, even in a cycle that has other ways in. */
    public boolean isLoopHeader(Block block) {
        for (Block predecessor : block.predecessors()) {
            if (order(predecessor) >= order(block)) {
                return true;
            }
        }
        return false;
    }

    /** The closest block that dominates both. */
    public Block common(Block a, Block b) {
        while (!dominates(a, b)) {
            a = parent(a);
        }
        return a;
    }

    private void findParents(List<Block> blocks) {
        parent[blocks.get(0).id()] = blocks.get(0);
        int[] passedIn = new int[order.length];
        int search = 0;
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int i = 1; i < blocks.size(); i++) {
                Block block = blocks.get(i);
                Block found = null;
                search++;
                for (Block predecessor : block.predecessors()) {
                    if (parent[predecessor.id()] != null) {
                        found = found == null ? predecessor : meet(found, predecessor, passedIn, search);
                    }
                }
                if (found != null && !found.equals(parent[block.id()])) {
                    parent[block.id()] = found;
                    changed = true;
                }
            }
        }
    }

    /**
     * Climbs from two blocks to where they meet. What this search has passed before is below {@code found}, so a join
     * of thousands of ways does not climb the same path for each.
     */
    private Block meet(Block found, Block other, int[] passedIn, int search) {
        while (!found.equals(other) && passedIn[other.id()] != search) {
            if (order(found) > order(other)) {
                passedIn[found.id()] = search;
                found = parent(found);
            } else {
                passedIn[other.id()] = search;
                other = parent(other);
            }
        }
        return found;
    }

    /** Gives each subtree a range of consecutive numbers, which makes {@link #dominates} one comparison. */
    private void numberSubtrees(List<Block> blocks) {
        for (int i = blocks.size() - 1; i >= 0; i--) {
            Block block = blocks.get(i);
            subtreeSize[block.id()]++;
            if (i > 0) {
                subtreeSize[parent(block).id()] += subtreeSize[block.id()];
            }
        }
        int[] taken = new int[order.length];
        for (int i = 1; i < blocks.size(); i++) {
            int id = blocks.get(i).id();
            int above = parent[id].id();
            firstInSubtree[id] = firstInSubtree[above] + 1 + taken[above];
            taken[above] += subtreeSize[id];
        }
    }
}
