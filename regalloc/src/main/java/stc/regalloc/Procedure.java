package stc.regalloc;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A function's machine code in SSA form. A back end makes and links the blocks, calls {@link #orderBlocks()}, and then
 * fills them with operations. The first block is the entry, which has no predecessors and reaches every other.
 */
public final class Procedure {
    final List<Value> values = new ArrayList<>();
    private List<MachineBlock> blocks = new ArrayList<>();
    private List<MachineBlock> flowOrder = List.of();
    private final List<Value> scratchSlots = new ArrayList<>();

    public MachineBlock newBlock(boolean cold) {
        MachineBlock block = new MachineBlock(blocks.size(), cold);
        blocks.add(block);
        return block;
    }

    public Value newValue(Bank bank, Value.Home home) {
        Value value = new Value(values.size(), bank, home);
        values.add(value);
        return value;
    }

    /** A constant that is worth keeping in a register throughout {@code scope}, if there is one. */
    public Value newConstant(Bank bank, @Nullable Loop scope) {
        Value value = newValue(bank, Value.Home.CONSTANT);
        value.scope = scope;
        value.tracked = scope != null;
        return value;
    }

    /** Finds which blocks are hot, their loops and their frequencies. */
    public void orderBlocks() {
        flowOrder = ControlFlow.reversePostorder(blocks, true);
        blocks = ControlFlow.analyse(flowOrder);
    }

    /** The hot blocks, with each loop's together, and then the cold. Each comes after those that dominate it. */
    public List<MachineBlock> blocks() {
        return blocks;
    }

    /** The first or second slot of a bank that holds something only within one sequence of moves. */
    Value scratchSlot(Bank bank, int index) {
        int wanted = 2 * index + (bank == Bank.WORD ? 0 : 1);
        while (scratchSlots.size() <= wanted) {
            Value slot = newValue(scratchSlots.size() % 2 == 0 ? Bank.WORD : Bank.DOUBLE, Value.Home.SLOT);
            slot.ownsSlot = true;
            scratchSlots.add(slot);
        }
        return scratchSlots.get(wanted);
    }

    /** The blocks in reverse postorder, hot or not. */
    List<MachineBlock> flowOrder() {
        return flowOrder;
    }
}
