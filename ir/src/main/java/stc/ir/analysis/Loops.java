package stc.ir.analysis;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import stc.ir.Block;
import stc.ir.Function;

/** The natural loops of a function whose blocks are in reverse postorder. A cycle with two ways in is not one. */
public final class Loops {
    /** A header and the blocks that can return to it. */
    public static final class Loop {
        private final Block header;
        private final List<Block> blocks = new ArrayList<>();
        private @Nullable Loop parent;
        private boolean innermost = true;

        private Loop(Block header) {
            this.header = header;
        }

        public Block header() {
            return header;
        }

        /** In reverse postorder, with those of inner loops. */
        public List<Block> blocks() {
            return blocks;
        }

        public boolean isInnermost() {
            return innermost;
        }

        /** 1 for a loop that is in no other. */
        public int depth() {
            return parent == null ? 1 : parent.depth() + 1;
        }

        private Loop outermost() {
            return parent == null ? this : parent.outermost();
        }
    }

    private final List<Loop> loops = new ArrayList<>();
    private final @Nullable Loop[] loopOf;

    public Loops(Function function, Dominators dominators) {
        List<Block> blocks = function.blocks();
        loopOf = new Loop[function.blockLimit()];
        for (int i = blocks.size() - 1; i >= 0; i--) {
            findLoopAt(blocks.get(i), dominators);
        }
        for (Block block : blocks) {
            for (Loop loop = loopOf(block); loop != null; loop = loop.parent) {
                loop.blocks.add(block);
            }
        }
    }

    /** Inner loops come before the loops that hold them. */
    public List<Loop> all() {
        return loops;
    }

    /** The innermost loop around a block. One that was made after the analysis is in none. */
    public @Nullable Loop loopOf(Block block) {
        return block.id() < loopOf.length ? loopOf[block.id()] : null;
    }

    public int depth(Block block) {
        Loop loop = loopOf(block);
        return loop == null ? 0 : loop.depth();
    }

    public boolean contains(Loop loop, Block block) {
        for (Loop around = loopOf(block); around != null; around = around.parent) {
            if (around.equals(loop)) {
                return true;
            }
        }
        return false;
    }

    private void findLoopAt(Block header, Dominators dominators) {
        List<Block> work = new ArrayList<>(0);
        for (Block predecessor : header.predecessors()) {
            if (dominators.dominates(header, predecessor)) {
                work.add(predecessor);
            }
        }
        if (work.isEmpty()) {
            return;
        }
        Loop loop = new Loop(header);
        loops.add(loop);
        loopOf[header.id()] = loop;
        while (!work.isEmpty()) {
            Block block = work.remove(work.size() - 1);
            Loop known = loopOf[block.id()];
            if (known == null) {
                loopOf[block.id()] = loop;
                work.addAll(block.predecessors());
            } else if (!known.outermost().equals(loop)) {
                Loop inner = known.outermost();
                inner.parent = loop;
                loop.innermost = false;
                work.addAll(inner.header.predecessors());
            }
        }
    }
}
