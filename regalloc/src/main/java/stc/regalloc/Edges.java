package stc.regalloc;

import static stc.regalloc.RegisterFile.NONE;
import static stc.regalloc.RegisterFile.bit;
import static stc.regalloc.RegisterFile.first;

import java.util.ArrayList;
import java.util.List;

/**
 * Carries assignments from block to block. A block with one predecessor goes on from where that stopped. One with
 * several chooses its own start, and each predecessor ends with the moves that establish it.
 */
final class Edges {
    private final RegisterFile file;
    private final Preferences preferences;
    private final ParallelMove moves;
    private final Assignment[] starts;
    private final Assignment[] ends;

    Edges(Procedure procedure, RegisterFile file, Preferences preferences, ParallelMove moves) {
        this.file = file;
        this.preferences = preferences;
        this.moves = moves;
        starts = new Assignment[procedure.blocks().size()];
        ends = new Assignment[starts.length];
    }

    /** Answers the assignment at a block's start, for the scan to change as it goes. */
    Assignment enter(MachineBlock block) {
        Assignment start;
        if (block.predecessors.size() > 1) {
            start = new Join(block, ends, file, preferences).chooseStart();
            starts[block.id] = new Assignment(start);
        } else if (block.predecessors.isEmpty()) {
            start = new Assignment(file);
        } else {
            start = starts[block.id] != null ? starts[block.id] : new Assignment(ends[block.predecessors.get(0).id]);
            for (long rest = start.occupied; rest != 0; rest &= rest - 1) {
                if (!block.needs(start.holders[first(rest)])) {
                    start.clear(bit(first(rest)));
                }
            }
        }
        block.usesFrame = reliesOnFrame(block, start);
        return start;
    }

    void leave(MachineBlock block, Assignment end) {
        ends[block.id] = end;
    }

    /** Records the assignment before a terminator defined its result, which the second successor does not get. */
    void leaveForSecondSuccessor(MachineBlock block, Assignment end) {
        starts[block.successors.get(1).id] = new Assignment(end);
    }

    private boolean reliesOnFrame(MachineBlock block, Assignment start) {
        boolean relies = (start.occupied & file.preserved()) != 0;
        for (int i = 0; i < block.liveInCount && !relies; i++) {
            Value value = block.liveIn[i];
            relies = value.home == Value.Home.SLOT && !start.isUnsaved(start.registerOf(value));
        }
        for (Phi phi : block.phis) {
            relies |= phi.register == NONE && phi.isNeeded();
        }
        return relies;
    }

    /** Inserts the moves on every edge into a join. */
    void connect(List<MachineBlock> blocks) {
        List<Operation> inserted = new ArrayList<>();
        for (MachineBlock block : blocks) {
            if (block.successors.size() == 1
                    && block.successors.get(0).predecessors.size() > 1) {
                addMoves(block, block.successors.get(0));
                moves.flush(0, inserted);
                block.operations.addAll(block.operations.size() - 1, inserted);
                inserted.clear();
            }
        }
    }

    private void addMoves(MachineBlock block, MachineBlock join) {
        Assignment from = ends[block.id];
        Assignment to = starts[join.id];
        for (long rest = from.unsaved; rest != 0; rest &= rest - 1) {
            Value value = from.holders[first(rest)];
            if (join.needs(value) && !to.isUnsaved(to.registerOf(value))) {
                moves.add(Move.spill(value, first(rest)));
            }
        }
        long others = to.occupied;
        for (Phi phi : join.phis) {
            others &= ~bit(phi.register);
            if (phi.isNeeded()) {
                Value input = phi.inputs[block.inputIndex];
                moves.add(new Move(input, from.registerOf(input), phi.result, phi.register, false));
            }
        }
        for (; others != 0; others &= others - 1) {
            Value value = to.holders[first(others)];
            moves.add(Move.copy(value, from.registerOf(value), first(others)));
        }
    }
}
