package stc.x86.emit;

import static stc.x86.encode.Register.BP;
import static stc.x86.encode.Register.SP;

import java.util.ArrayList;
import java.util.List;
import stc.regalloc.Bank;
import stc.regalloc.RegisterFile;
import stc.regalloc.Value;
import stc.x86.X86Target;
import stc.x86.emit.CodeWriter.Unwinding;
import stc.x86.encode.Address;
import stc.x86.encode.Assembler;
import stc.x86.encode.Immediate;
import stc.x86.encode.Opcode;
import stc.x86.encode.Register;
import stc.x86.encode.Size;
import stc.x86.object.MachineCode.SavedRegister;

/**
 * A function's frame, and the code that opens and closes it.
 *
 * <pre>
 *        arguments on the stack
 *        return address
 * BP ->  caller's BP
 *        saved registers
 *        word slots, double slots
 *        the IR's stack slots
 * SP ->  arguments of the next call
 * </pre>
 */
final class Frame {
    /**
     * What a frame must hold.
     *
     * @param saved the registers to push
     */
    record Contents(long saved, int wordSlots, int doubleSlots, int stackSlotBytes, int outgoingBytes) {
        /** Only the link to the caller's frame. */
        static final Contents NOTHING = new Contents(0, 0, 0, 0, 0);
    }

    private final CodeWriter writer;
    private final Assembler assembler;
    private final Size word;
    private final List<Register> saved = new ArrayList<>();
    private final int wordSlotsEnd;
    private final int stackSlotsStart;
    private final int reserved;
    private final Unwinding whileClosed;
    private final List<SavedRegister> link;
    private final Unwinding whileOpen;
    private boolean open;

    /** {@code aligned} asks that the stack pointer be fit for a call while the frame is open. */
    Frame(X86Target target, CodeWriter writer, Contents contents, boolean aligned) {
        this.writer = writer;
        assembler = writer.assembler;
        word = target.word();
        int linkage = 2 * word.bytes();
        link = List.of(new SavedRegister(target.dwarfNumber(BP), linkage));
        List<SavedRegister> all = new ArrayList<>(link);
        for (long rest = contents.saved; rest != 0; rest &= rest - 1) {
            Register register = Register.numbered(RegisterFile.first(rest));
            saved.add(register);
            all.add(new SavedRegister(target.dwarfNumber(register), linkage + savedBytes()));
        }
        whileClosed = new Unwinding(SP, word.bytes(), List.of());
        whileOpen = new Unwinding(BP, linkage, all);
        wordSlotsEnd = savedBytes() + contents.wordSlots * word.bytes();
        stackSlotsStart = wordSlotsEnd + contents.doubleSlots * Double.BYTES + contents.stackSlotBytes;
        int used = stackSlotsStart + contents.outgoingBytes;
        int padding = aligned ? -(used + linkage) & (X86Target.STACK_ALIGNMENT - 1) : 0;
        reserved = used + padding - savedBytes();
    }

    private int savedBytes() {
        return saved.size() * word.bytes();
    }

    int size() {
        return savedBytes() + reserved;
    }

    boolean isOpen() {
        return open;
    }

    void open() {
        assembler.emit(Opcode.PUSH, Size.B32, BP);
        writer.unwindBy(new Unwinding(SP, whileOpen.offset(), link));
        assembler.emit(Opcode.MOV, word, BP, SP);
        writer.unwindBy(new Unwinding(BP, whileOpen.offset(), link));
        for (Register register : saved) {
            assembler.emit(Opcode.PUSH, Size.B32, register);
        }
        assume(true);
        if (reserved > 0) {
            assembler.emit(Opcode.SUB, word, SP, Immediate.of(reserved));
        }
    }

    void close() {
        if (saved.isEmpty() && reserved > 0) {
            assembler.emit(Opcode.LEAVE, Size.B32);
        } else {
            if (reserved > 0) {
                assembler.emit(Opcode.ADD, word, SP, Immediate.of(reserved));
            }
            for (int i = saved.size() - 1; i >= 0; i--) {
                assembler.emit(Opcode.POP, Size.B32, saved.get(i));
            }
            assembler.emit(Opcode.POP, Size.B32, BP);
        }
        assume(false);
    }

    /** Says whether the frame is open for the code that follows, which is reached by a jump. */
    void assume(boolean nowOpen) {
        if (nowOpen != open) {
            open = nowOpen;
            writer.unwindBy(open ? whileOpen : whileClosed);
        }
    }

    Address slot(Value value) {
        return value.bank() == Bank.WORD
                ? Address.at(BP, -savedBytes() - (value.slot() + 1) * word.bytes())
                : doubleSlot(value.slot());
    }

    Address doubleSlot(int index) {
        return Address.at(BP, -wordSlotsEnd - (index + 1) * Double.BYTES);
    }

    /** The distance from BP of a place among the IR's stack slots. */
    int stackSlotOffset(int offset) {
        return offset - stackSlotsStart;
    }

    Address argument(int offset) {
        return open ? Address.at(BP, 2 * word.bytes() + offset) : Address.at(SP, word.bytes() + offset);
    }
}
