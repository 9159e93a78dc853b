package stc.x86.encode;

import static stc.x86.encode.Register.AX;

import java.util.regex.Pattern;
import stc.ir.object.Relocation;

/**
 * An assembler of code that a shared library can hold unchanged, wherever it is loaded. i386 cannot address memory
 * relative to an instruction, and has no register to spare for a base, so each use of a symbol first finds where it is:
 *
 * <pre>
 *                                call next
 * lea ecx, [symbol]        next: pop ecx
 *                                lea ecx, [ecx + symbol - next]
 * </pre>
 *
 * No such sequence changes the flags.
 */
public final class LibraryAssembler extends Assembler {
    private static final String TABLE = "_GLOBAL_OFFSET_TABLE_";

    /** A name that is neither a method's nor the runtime's, and so is in another library. */
    private static final Pattern FOREIGN = Pattern.compile("(?!stc_)\\w+");

    public LibraryAssembler(boolean is64Bit) {
        super(is64Bit);
    }

    /** On i386, an instruction that uses a symbol's memory has an SSE register, or defines a word register. */
    @Override
    public void emit(Opcode opcode, Size size, Operand first, Operand second) {
        if (is64Bit || !(second instanceof Address address) || address.symbol() == null) {
            super.emit(opcode, size, first, second);
        } else if (first instanceof Register result && !result.isSse()) {
            emitRelative(opcode, size, result, result, address, Relocation.Type.RELATIVE);
        } else {
            emit(Opcode.PUSH, Size.B32, AX);
            emitRelative(opcode, size, (Register) first, AX, address, Relocation.Type.RELATIVE);
            emit(Opcode.POP, Size.B32, AX);
        }
    }

    /** A call through i386's procedure linkage table would need BX set up, so this goes round it. */
    @Override
    public void call(String symbol) {
        if (is64Bit || !FOREIGN.matcher(symbol).matches()) {
            super.call(symbol);
            return;
        }
        findTable(AX);
        emit(Opcode.CALL, Size.B32, new Address(AX, null, 1, 0, symbol, false));
        changeLastRelocation(Relocation.Type.TABLE_ENTRY, 0);
    }

    /** Loads a thread-local word by the initial-exec model, which calls nothing. */
    public void loadThreadLocal(Register result, String symbol) {
        Size word = is64Bit ? Size.B64 : Size.B32;
        if (!is64Bit) {
            findTable(result);
        }
        super.emit(Opcode.MOV, word, result, new Address(is64Bit ? null : result, null, 1, 0, symbol, false));
        changeLastRelocation(Relocation.Type.THREAD_LOCAL_ENTRY, 0);
        super.emit(Opcode.MOV, word, result, new Address(result, null, 1, 0, null, true));
    }

    private void findTable(Register result) {
        emitRelative(Opcode.LEA, Size.B32, result, result, Address.of(TABLE, 0), Relocation.Type.TABLE);
    }

    private void emitRelative(
            Opcode opcode, Size size, Register first, Register base, Address address, Relocation.Type type) {
        callNextInstruction();
        int origin = length;
        emit(Opcode.POP, Size.B32, base);
        super.emit(opcode, size, first, new Address(base, null, 1, address.displacement(), address.symbol(), false));
        changeLastRelocation(type, length - Integer.BYTES - origin);
    }

    private void changeLastRelocation(Relocation.Type type, int moreAddend) {
        Relocation last = relocations.remove(relocations.size() - 1);
        relocations.add(new Relocation(last.offset(), type, last.symbol(), last.addend() + moreAddend));
    }
}
