package stc.regalloc;

import org.jspecify.annotations.Nullable;

/** A virtual register, which is defined once. While it is live it is in a register, in its home, or in both. */
public final class Value {
    /** Where a value is when no register holds it. */
    public enum Home {
        /** A slot in the frame. */
        SLOT,
        /** Memory that the caller filled. No operation defines such a value. */
        ARGUMENT,
        /** Nowhere: the back end makes it anew. No operation defines such a value. */
        CONSTANT
    }

    /** The {@link #nextUse} of a value that has none. */
    static final int DEAD = Integer.MAX_VALUE;

    final int id;
    final Bank bank;
    final Home home;

    /** The loop throughout which a constant is worth a register. Other constants are made where they are used. */
    @Nullable
    Loop scope;

    /** Whether it appears in live sets. If not, it is at home between blocks. */
    boolean tracked = true;

    /** Whether its slot is filled once, where it is defined, rather than wherever it loses its register. */
    boolean storedAtDefinition;

    /** Whether its slot must keep it even when it seems dead. */
    boolean ownsSlot;

    /** How often it is defined, used and live across a call, for each run of the procedure. */
    float definitionWeight;

    float useWeight;
    float callWeight;

    /** The values that would best share its register. */
    Affinity affinity = new Affinity();

    /** For the pass that is running: the position in the current block at which the value is next needed. */
    int nextUse = DEAD;

    /** For the scan: the register that holds it now. */
    int register = RegisterFile.NONE;

    /** The register that last held it. */
    int formerRegister = RegisterFile.NONE;

    int slot = -1;

    Value(int id, Bank bank, Home home) {
        this.id = id;
        this.bank = bank;
        this.home = home;
    }

    /** Unique in its procedure, and counted from zero. */
    public int id() {
        return id;
    }

    public Bank bank() {
        return bank;
    }

    public Home home() {
        return home;
    }

    /** After allocation, the index of its slot among those of its bank. */
    public int slot() {
        return slot;
    }

    @Override
    public String toString() {
        return "%" + id;
    }
}
