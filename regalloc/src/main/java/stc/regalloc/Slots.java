package stc.regalloc;

import static stc.regalloc.RegisterFile.NONE;

import java.util.Arrays;
import java.util.List;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;

/** Numbers the slots. Values share one if their lives, as spans of the code in reverse postorder, do not overlap. */
final class Slots {
    private final List<Value> values;
    private final boolean[] stored;
    private final int[] starts;
    private final int[] ends;
    private int position;

    Slots(Procedure procedure) {
        values = procedure.values;
        stored = new boolean[values.size()];
        starts = new int[stored.length];
        ends = new int[stored.length];
        for (MachineBlock block : procedure.flowOrder()) {
            measure(block);
        }
    }

    /** Gives a slot to each value of a bank that needs one, and answers how many slots that took. */
    int assign(Bank bank) {
        long[] births = events(bank, starts);
        long[] deaths = events(bank, ends);
        IntArrayList free = new IntArrayList();
        int count = 0;
        int nextDeath = 0;
        for (long birth : births) {
            for (; deaths[nextDeath] >> Integer.SIZE < birth >> Integer.SIZE; nextDeath++) {
                free.add(values.get((int) deaths[nextDeath]).slot);
            }
            values.get((int) birth).slot = free.isEmpty() ? count++ : free.removeAtIndex(free.size() - 1);
        }
        for (Value value : values) {
            if (stored[value.id] && value.bank == bank && value.ownsSlot) {
                value.slot = count++;
            }
        }
        return count;
    }

    /** For each value that may share a slot, a position above its id, in ascending order. */
    private long[] events(Bank bank, int[] positions) {
        long[] events = new long[stored.length];
        int count = 0;
        for (Value value : values) {
            if (stored[value.id] && value.bank == bank && !value.ownsSlot) {
                events[count++] = (long) positions[value.id] << Integer.SIZE | value.id;
            }
        }
        Arrays.sort(events, 0, count);
        return Arrays.copyOf(events, count);
    }

    private void measure(MachineBlock block) {
        position++;
        coverLiveIn(block);
        for (Operation operation : block.operations) {
            position++;
            if (operation instanceof Move move) {
                cover(move.source);
                cover(move.target);
                stored[move.target.id] |= move.to == NONE;
            }
            for (Value operand : operation.operands) {
                cover(operand);
            }
        }
        for (MachineBlock successor : block.successors) {
            coverLiveIn(successor);
        }
    }

    private void coverLiveIn(MachineBlock block) {
        for (int i = 0; i < block.liveInCount; i++) {
            cover(block.liveIn[i]);
        }
        for (Phi phi : block.phis) {
            cover(phi.result);
        }
    }

    private void cover(Value value) {
        if (starts[value.id] == 0) {
            starts[value.id] = position;
        }
        ends[value.id] = position;
    }
}
