package stc.regalloc;

import static stc.regalloc.RegisterFile.NONE;
import static stc.regalloc.RegisterFile.bit;

/** Which value each register holds at one point. A live value that no register holds is at home. */
final class Assignment {
    /** Meaningful only for the registers in {@link #occupied}. */
    final Value[] holders;

    long occupied;

    /** The registers whose value may be nowhere else. */
    long unsaved;

    Assignment(RegisterFile file) {
        holders = new Value[file.limit()];
    }

    Assignment(Assignment original) {
        holders = original.holders.clone();
        occupied = original.occupied;
        unsaved = original.unsaved;
    }

    void put(int register, Value value, boolean isUnsaved) {
        holders[register] = value;
        occupied |= bit(register);
        unsaved = isUnsaved ? unsaved | bit(register) : unsaved & ~bit(register);
    }

    void clear(long registers) {
        occupied &= ~registers;
        unsaved &= ~registers;
    }

    int registerOf(Value value) {
        for (long rest = occupied; rest != 0; rest &= rest - 1) {
            int register = RegisterFile.first(rest);
            if (holders[register].equals(value)) {
                return register;
            }
        }
        return NONE;
    }

    boolean isUnsaved(int register) {
        return RegisterFile.contains(unsaved, register);
    }
}
