package stc.regalloc;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;

/**
 * Finds the values that are live at the start of each block, by walking back from each use to the definition.
 *
 * <p>The sets could take quadratic time and room. So once a budget is spent, a value that is live in many blocks is left
 * out of them: it lives in a slot of its own, and only visits registers within a block.
 */
final class Liveness {
    /** The distance to a use that is unknown, or too far away to matter. */
    static final int FAR = 1 << 29;

    private static final int BUDGET_PER_BLOCK = 64;
    private static final int BLOCKS_PER_VALUE_OVER_BUDGET = 32;
    private static final int END = -1;

    private final List<MachineBlock> blocks;
    private final MachineBlock[] definitions;
    /** For each value, the head of a linked list of the blocks that use it. */
    private final int[] firstUse;

    private final IntArrayList nextUse = new IntArrayList();
    private final List<MachineBlock> usingBlock = new ArrayList<>();
    private final Value[] lastVisitor;
    private final List<MachineBlock> reached = new ArrayList<>();
    private long budget;

    private Liveness(Procedure procedure) {
        blocks = procedure.blocks();
        definitions = new MachineBlock[procedure.values.size()];
        firstUse = new int[definitions.length];
        Arrays.fill(firstUse, END);
        lastVisitor = new Value[blocks.size()];
        budget = (long) BUDGET_PER_BLOCK * blocks.size();
    }

    static void compute(Procedure procedure) {
        Liveness liveness = new Liveness(procedure);
        for (MachineBlock block : procedure.blocks()) {
            liveness.recordDefinitionsAndUses(block);
        }
        for (Value value : procedure.values) {
            if (value.tracked && liveness.firstUse[value.id] != END) {
                liveness.trace(value);
            }
        }
        for (MachineBlock block : procedure.blocks()) {
            block.distances = new int[block.liveInCount];
            Arrays.fill(block.distances, FAR);
            if (block.terminator().returnsTwice) {
                MachineBlock landing = block.successors.get(1);
                for (int i = 0; i < landing.liveInCount; i++) {
                    landing.liveIn[i].ownsSlot = true;
                }
            }
        }
    }

    private void recordDefinitionsAndUses(MachineBlock block) {
        for (Phi phi : block.phis) {
            definitions[phi.result.id] = block;
        }
        for (Operation operation : block.operations) {
            for (Value operand : operation.operands) {
                recordUse(operand, block);
            }
            if (operation.result != null) {
                definitions[operation.result.id] = block;
            }
        }
        for (MachineBlock successor : block.successors) {
            for (Phi phi : successor.phis) {
                recordUse(phi.inputs[block.inputIndex], block);
            }
        }
    }

    private void recordUse(Value value, MachineBlock block) {
        if (!block.equals(definitions[value.id])) {
            nextUse.add(firstUse[value.id]);
            firstUse[value.id] = usingBlock.size();
            usingBlock.add(block);
        }
    }

    private void trace(Value value) {
        reached.clear();
        for (int use = firstUse[value.id]; use != END; use = nextUse.get(use)) {
            reach(usingBlock.get(use), value);
        }
        for (int i = 0; i < reached.size(); i++) {
            if (--budget < 0 && i > BLOCKS_PER_VALUE_OVER_BUDGET) {
                value.tracked = false;
                value.ownsSlot = true;
                value.storedAtDefinition = value.home == Value.Home.SLOT;
                return;
            }
            for (MachineBlock predecessor : reached.get(i).predecessors) {
                reach(predecessor, value);
            }
        }
        for (MachineBlock block : reached) {
            if (block.liveInCount == block.liveIn.length) {
                block.liveIn = Arrays.copyOf(block.liveIn, Math.max(8, 2 * block.liveInCount));
            }
            block.liveIn[block.liveInCount++] = value;
        }
    }

    private void reach(MachineBlock block, Value value) {
        boolean inScope = value.scope == null || block.cold || value.scope.contains(block);
        if (inScope && !value.equals(lastVisitor[block.id]) && !block.equals(definitions[value.id])) {
            lastVisitor[block.id] = value;
            reached.add(block);
        }
    }
}
