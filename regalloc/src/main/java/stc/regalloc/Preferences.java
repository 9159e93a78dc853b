package stc.regalloc;

import static stc.regalloc.RegisterFile.NONE;
import static stc.regalloc.RegisterFile.bit;

/** Chooses among free registers. Nothing here affects correctness. */
final class Preferences {
    /** A value counts as living across calls if it meets one at least this often for each time it is defined. */
    private static final float CALL_SHARE = 0.4f;
    /** A block that runs less often than this does not justify saving a preserved register on every entry. */
    private static final float RARE_BLOCK = 0.1f;

    private final RegisterFile file;

    /** The preserved registers that the procedure has to save anyway. */
    private long paidFor;

    Preferences(RegisterFile file) {
        this.file = file;
    }

    void noteUse(int register) {
        paidFor |= bit(register);
    }

    /** The registers that cost {@code block} less to take than to do without. */
    long affordable(MachineBlock block) {
        return block.cold || block.frequency < RARE_BLOCK ? paidFor | ~file.preserved() : file.all();
    }

    /** The preserved registers that serve {@code value} better across calls than a slot does. */
    long refuges(Value value) {
        if (value.home == Value.Home.CONSTANT) {
            return 0;
        }
        // Saving and restoring a register costs as much as a spill and one reload.
        boolean reloadedOften = Math.min(value.callWeight, value.useWeight) > 1;
        return file.preserved() & file.of(value.bank) & (reloadedOften ? file.all() : paidFor);
    }

    static boolean crossesCalls(Value value) {
        return value.callWeight > 0 && value.callWeight >= CALL_SHARE * value.definitionWeight;
    }

    /**
     * The best of the registers {@code free} for a value, or none if that is empty.
     *
     * @param handy the registers that would save a move here and now
     */
    int choose(Value value, long free, long handy, MachineBlock block) {
        Affinity affinity = value.affinity.root();
        long choice = free;
        if (affinity.settled) {
            choice = narrow(choice, bit(affinity.chosen));
        }
        if (!block.cold && crossesCalls(value) && value.useWeight >= CALL_SHARE * block.frequency) {
            choice = narrow(choice, refuges(value));
        }
        choice = narrow(choice, handy);
        choice = narrow(choice, bit(affinity.chosen));
        choice = narrow(choice, bit(affinity.demanded));
        if (block.loop != null) {
            choice = narrow(choice, ~block.loop.phiRegisters);
        }
        choice = narrow(choice, ~file.preserved());
        int register = RegisterFile.first(narrow(choice, paidFor));
        if (register != NONE && !affinity.settled) {
            affinity.chosen = register;
        }
        return register;
    }

    private static long narrow(long registers, long preferred) {
        return (registers & preferred) == 0 ? registers : registers & preferred;
    }
}
