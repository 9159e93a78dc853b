package stc.x86.dwarf;

import java.util.List;
import stc.x86.elf.ElfFile;
import stc.x86.elf.Machine;
import stc.x86.elf.Section;
import stc.x86.object.MachineCode;
import stc.x86.object.MachineCode.FrameState;
import stc.x86.object.MachineCode.SavedRegister;

/** Writes {@code .eh_frame}: one common entry for the state just after a call, and one entry for each function. */
final class UnwindTable {
    private static final int DW_CFA_NOP = 0;
    private static final int DW_CFA_ADVANCE_LOC1 = 0x02;
    private static final int DW_CFA_ADVANCE_LOC4 = 0x04;
    private static final int DW_CFA_DEF_CFA = 0x0c;
    private static final int DW_CFA_DEF_CFA_REGISTER = 0x0d;
    private static final int DW_CFA_DEF_CFA_OFFSET = 0x0e;
    // These three have their operand in their low six bits.
    private static final int DW_CFA_ADVANCE_LOC = 0x40;
    private static final int DW_CFA_OFFSET = 0x80;
    private static final int DW_CFA_RESTORE = 0xc0;
    private static final int PC_RELATIVE_SIGNED_32 = 0x1b;

    private final Section text;
    private final Section table;
    private final int word;
    private final FrameState atEntry;

    UnwindTable(ElfFile file, Section text) {
        Machine machine = file.machine();
        this.text = text;
        table = file.section(".eh_frame", machine.unwindTable());
        word = machine.wordSize();
        atEntry = new FrameState(0, machine.stackPointer(), word, List.of());

        table.u32(0).u32(0).u8(1).string("zR"); // length, the mark of a common entry, version, augmentation
        table.uleb(1).sleb(-word).u8(machine.returnAddress()); // the units of code and of stack offsets
        table.uleb(1).u8(PC_RELATIVE_SIGNED_32);
        table.u8(DW_CFA_DEF_CFA).uleb(machine.stackPointer()).uleb(word);
        table.u8(DW_CFA_OFFSET | machine.returnAddress()).uleb(1);
        finishEntry(0);
    }

    /** Describes the function that starts at {@code address} in the text section. */
    void add(MachineCode function, int address) {
        int start = table.size();
        table.u32(0).u32(start + 4); // length, and the distance back to the common entry
        table.distanceTo(text, address);
        table.u32(function.code().limit()).uleb(0);
        FrameState previous = atEntry;
        for (FrameState state : function.frameStates()) {
            if (state.offset() < function.code().limit()) {
                advance(state.offset() - previous.offset());
                changeBase(previous, state);
                changeSaved(previous.saved(), state.saved());
                previous = state;
            }
        }
        finishEntry(start);
    }

    private void advance(int distance) {
        if (distance < 1 << 6) {
            table.u8(DW_CFA_ADVANCE_LOC | distance);
        } else if (distance < 1 << 8) {
            table.u8(DW_CFA_ADVANCE_LOC1).u8(distance);
        } else {
            table.u8(DW_CFA_ADVANCE_LOC4).u32(distance);
        }
    }

    private void changeBase(FrameState from, FrameState to) {
        boolean newRegister = from.baseRegister() != to.baseRegister();
        boolean newOffset = from.baseOffset() != to.baseOffset();
        if (newRegister && newOffset) {
            table.u8(DW_CFA_DEF_CFA).uleb(to.baseRegister()).uleb(to.baseOffset());
        } else if (newRegister) {
            table.u8(DW_CFA_DEF_CFA_REGISTER).uleb(to.baseRegister());
        } else if (newOffset) {
            table.u8(DW_CFA_DEF_CFA_OFFSET).uleb(to.baseOffset());
        }
    }

    private void changeSaved(List<SavedRegister> from, List<SavedRegister> to) {
        for (SavedRegister saved : from) {
            if (distanceOf(saved.register(), to) == 0) {
                table.u8(DW_CFA_RESTORE | saved.register());
            }
        }
        for (SavedRegister saved : to) {
            if (distanceOf(saved.register(), from) != saved.distance()) {
                table.u8(DW_CFA_OFFSET | saved.register()).uleb(saved.distance() / word);
            }
        }
    }

    /** Where the register is saved, or zero if it is not. */
    private static int distanceOf(int register, List<SavedRegister> all) {
        for (SavedRegister saved : all) {
            if (saved.register() == register) {
                return saved.distance();
            }
        }
        return 0;
    }

    private void finishEntry(int start) {
        table.align(word, DW_CFA_NOP);
        table.patchLength(start);
    }
}
