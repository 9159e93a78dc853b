package stc.x86.emit;

import java.util.ArrayList;
import java.util.List;
import stc.regalloc.Loop;
import stc.regalloc.MachineBlock;
import stc.x86.select.Instruction;

/** Chooses which blocks are emitted, in what order, and which jumps are better replaced by a copy of their target. */
final class BlockLayout {
    /** A loop's test is repeated at its end if it has at most this many instructions. */
    private static final int MAX_COPIED = 4;

    private final boolean[] framed;
    private final MachineBlock[] destinations;
    private final boolean[] aligned;
    private final List<MachineBlock> order = new ArrayList<>();

    BlockLayout(List<MachineBlock> blocks, boolean[] framed) {
        this.framed = framed;
        destinations = new MachineBlock[blocks.size()];
        aligned = new boolean[blocks.size()];
        for (int i = blocks.size() - 1; i >= 0; i--) {
            MachineBlock block = blocks.get(i);
            MachineBlock destination =
                    isEmpty(block) ? destination(block.successors().get(0)) : block;
            destinations[block.id()] = destination;
        }
        for (MachineBlock block : blocks) {
            if (destination(block).equals(block)) {
                order.add(block);
            }
            Loop loop = block.loop();
            if (loop != null && block.isLoopHeader() && loop.isInnermost()) {
                aligned[destination(top(loop)).id()] = true;
            }
        }
    }

    List<MachineBlock> order() {
        return order;
    }

    /** The block that a jump to this one should go to: itself, unless it would only jump on. */
    MachineBlock destination(MachineBlock block) {
        MachineBlock found = block;
        while (destinations[found.id()] != null && !destinations[found.id()].equals(found)) {
            found = destinations[found.id()];
        }
        return found;
    }

    boolean isAligned(MachineBlock block) {
        return aligned[block.id()];
    }

    /** Whether the block is a short test at the top of a loop. Repeating it at the bottom saves a jump in each turn. */
    static boolean isRepeatedTest(MachineBlock block) {
        Loop loop = block.loop();
        if (loop == null || !block.isLoopHeader() || block.successors().size() != 2) {
            return false;
        }
        boolean exits = !loop.contains(block.successors().get(0))
                || !loop.contains(block.successors().get(1));
        return exits && block.operations().size() <= MAX_COPIED && !ShrinkWrapping.calls(block);
    }

    /** The block that the loop's last jump goes back to. */
    private static MachineBlock top(Loop loop) {
        MachineBlock header = loop.header();
        if (!isRepeatedTest(header)) {
            return header;
        }
        return header.successors().get(loop.contains(header.successors().get(0)) ? 0 : 1);
    }

    private boolean isEmpty(MachineBlock block) {
        if (block.operations().size() > 1
                || block.successors().size() != 1
                || block.predecessors().isEmpty()) {
            return false;
        }
        MachineBlock predecessor = block.predecessors().get(0);
        boolean opensFrame = block.predecessors().size() == 1 && framed[predecessor.id()] != framed[block.id()];
        boolean changesFrame = framed[block.successors().get(0).id()] != framed[block.id()];
        return !opensFrame && !changesFrame && !startsWithUndo(block);
    }

    /** Whether the block is where a checked operation goes on overflow, having overwritten an operand. */
    static boolean startsWithUndo(MachineBlock block) {
        if (block.predecessors().size() != 1) {
            return false;
        }
        MachineBlock predecessor = block.predecessors().get(0);
        return !predecessor.successors().get(0).equals(block)
                && Computations.needsUndoing((Instruction) predecessor.terminator());
    }
}
