package stc.x86.emit;

import java.util.ArrayList;
import java.util.List;
import stc.regalloc.MachineBlock;
import stc.regalloc.Operation;

/**
 * Decides which blocks run with the frame open. It opens at the first block on a path that needs it and then stays
 * open, except that cold code closes it again to go back to hot code that does without. So a method whose calls are all
 * on slow paths runs as a leaf.
 */
final class ShrinkWrapping {
    private ShrinkWrapping() {}

    /** Answers, by block id, whether the frame is open. {@code throughout} asks for that everywhere. */
    static boolean[] framedBlocks(List<MachineBlock> blocks, boolean throughout) {
        boolean[] framed = new boolean[blocks.size()];
        List<MachineBlock> work = new ArrayList<>();
        for (MachineBlock block : blocks) {
            if (throughout || block.usesFrame() || calls(block)) {
                framed[block.id()] = true;
                work.add(block);
            }
        }
        while (!work.isEmpty()) {
            MachineBlock block = work.remove(work.size() - 1);
            for (MachineBlock predecessor : block.predecessors()) {
                if (!framed[predecessor.id()] && leadsOnlyToFramed(predecessor, framed)) {
                    framed[predecessor.id()] = true;
                    work.add(predecessor);
                }
            }
            for (MachineBlock successor : block.successors()) {
                if (!framed[successor.id()] && (successor.isCold() || !block.isCold())) {
                    framed[successor.id()] = true;
                    work.add(successor);
                }
            }
        }
        return framed;
    }

    /** Such a block may as well open the frame, once, for all the ways on. From hot code, cold ways do not count. */
    private static boolean leadsOnlyToFramed(MachineBlock block, boolean[] framed) {
        boolean leads = false;
        for (MachineBlock successor : block.successors()) {
            if (block.isCold() || !successor.isCold()) {
                if (!framed[successor.id()]) {
                    return false;
                }
                leads = true;
            }
        }
        return leads;
    }

    static boolean calls(MachineBlock block) {
        for (Operation operation : block.operations()) {
            if (operation.isCall()) {
                return true;
            }
        }
        return false;
    }
}
