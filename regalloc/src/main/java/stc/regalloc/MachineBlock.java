package stc.regalloc;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A basic block of operations, the last of which is its terminator. If it has two successors, it is the only
 * predecessor of each, so there is always a block to put an edge's moves in.
 */
public final class MachineBlock {
    private static final Value[] NO_VALUES = {};

    final int id;
    final List<MachineBlock> predecessors = new ArrayList<>(2);
    final List<MachineBlock> successors = new ArrayList<>(2);
    final List<Phi> phis = new ArrayList<>(0);
    List<Operation> operations = new ArrayList<>();

    /** Which input of its successor's phis it supplies. */
    int inputIndex;

    boolean cold;
    float frequency;

    @Nullable
    Loop loop;

    /** Its index in {@link Procedure#blocks()}. */
    int order;

    /** The values that are live at its start, without its phis, by ascending id. */
    Value[] liveIn = NO_VALUES;

    int liveInCount;

    /** For each of those, the distance to its next use. */
    int[] distances = {};

    boolean usesFrame;

    MachineBlock(int id, boolean cold) {
        this.id = id;
        this.cold = cold;
    }

    /** Unique in its procedure, and counted from zero. */
    public int id() {
        return id;
    }

    public List<MachineBlock> predecessors() {
        return predecessors;
    }

    public List<MachineBlock> successors() {
        return successors;
    }

    public List<Operation> operations() {
        return operations;
    }

    public Operation terminator() {
        return operations.get(operations.size() - 1);
    }

    /** Adds an edge. Successors and predecessors keep the order in which their edges were added. */
    public void linkTo(MachineBlock successor) {
        inputIndex = successor.predecessors.size();
        successors.add(successor);
        successor.predecessors.add(this);
    }

    /** Adds a phi to a block with several predecessors. */
    public void addPhi(Value result, Value... inputs) {
        phis.add(new Phi(result, inputs));
    }

    /** Whether it was made cold, or can be reached only through blocks that were. */
    public boolean isCold() {
        return cold;
    }

    /** An estimate of how often it runs for each run of the procedure. */
    public float frequency() {
        return frequency;
    }

    /** The innermost loop around it. */
    public @Nullable Loop loop() {
        return loop;
    }

    public boolean isLoopHeader() {
        return loop != null && loop.header.equals(this);
    }

    /** After allocation, whether it touches a slot or a preserved register, or starts with a value in one. */
    public boolean usesFrame() {
        return usesFrame;
    }

    /** The distance from its start to the next use of a value other than its phis, or {@link Value#DEAD}. */
    int distanceTo(Value value) {
        int low = 0;
        int high = liveInCount - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            int found = liveIn[middle].id;
            if (found == value.id) {
                return distances[middle];
            } else if (found < value.id) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return Value.DEAD;
    }

    boolean needs(Value value) {
        return distanceTo(value) != Value.DEAD;
    }

    @Override
    public String toString() {
        return "m" + id;
    }
}
