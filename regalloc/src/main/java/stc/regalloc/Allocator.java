package stc.regalloc;

import static stc.regalloc.RegisterFile.NONE;
import static stc.regalloc.RegisterFile.bit;

/**
 * Linear-scan register allocation in its second-chance form (Traub, Holloway and Smith, 1998), guided by next-use
 * distances (Braun and Hack, 2009). It takes any control flow, and time close to linear.
 *
 * <ol>
 *   <li>{@link Liveness} and {@link NextUses} find what is live where, and how urgently.
 *   <li>{@link LinearScan} allocates the hot blocks and then the cold, so a cold block has to fit in with what the hot
 *       ones chose: if it calls, it saves and restores their values itself.
 *   <li>{@link Edges} reconciles the blocks where they join.
 *   <li>{@link SpillPlacement} and {@link Slots} settle when and where values are stored.
 * </ol>
 */
public final class Allocator {
    /**
     * What the procedure needs of its frame.
     *
     * @param preserved the preserved registers that it changes
     */
    public record Result(int wordSlots, int doubleSlots, long preserved) {}

    private Allocator() {}

    /** Gives every operand and result its place, and inserts {@link Move}s. */
    public static Result allocate(Procedure procedure, RegisterFile file) {
        Liveness.compute(procedure);
        NextUses.compute(procedure);
        new LinearScan(procedure, file).run(procedure.blocks());
        SpillPlacement.run(procedure);

        boolean slotsAlwaysLive = false;
        for (Value value : procedure.values) {
            slotsAlwaysLive |= !value.tracked && value.home == Value.Home.SLOT;
        }
        long preserved = 0;
        for (MachineBlock block : procedure.blocks()) {
            long touched = placesTouched(block) & (file.preserved() | RegisterFile.HOME);
            block.usesFrame |= slotsAlwaysLive || touched != 0 || startsWithStoredValue(block);
            preserved |= touched & file.preserved();
        }
        Slots slots = new Slots(procedure);
        return new Result(slots.assign(Bank.WORD), slots.assign(Bank.DOUBLE), preserved);
    }

    /** The registers that a block's operations name, with {@link RegisterFile#HOME} for any slot. */
    private static long placesTouched(MachineBlock block) {
        long places = 0;
        for (Operation operation : block.operations) {
            places |= bit(operation.resultRegister);
            for (int i = 0; i < operation.operands.length; i++) {
                places |= place(operation.operands[i], operation.registers[i]);
            }
            if (operation instanceof Move move) {
                places |= place(move.source, move.from) | place(move.target, move.to);
            }
        }
        return places;
    }

    private static long place(Value value, int register) {
        return register == NONE && value.home == Value.Home.SLOT ? RegisterFile.HOME : bit(register);
    }

    private static boolean startsWithStoredValue(MachineBlock block) {
        for (int i = 0; i < block.liveInCount; i++) {
            if (block.liveIn[i].storedAtDefinition) {
                return true;
            }
        }
        return false;
    }
}
