package stc.x86.emit;

import static stc.x86.encode.Register.AX;
import static stc.x86.encode.Register.BP;
import static stc.x86.encode.Register.SP;
import static stc.x86.encode.Register.XMM0;

import org.jspecify.annotations.Nullable;
import stc.ir.Position;
import stc.x86.X86Target;
import stc.x86.encode.Address;
import stc.x86.encode.Assembler;
import stc.x86.encode.Flags;
import stc.x86.encode.Immediate;
import stc.x86.encode.Label;
import stc.x86.encode.Opcode;
import stc.x86.encode.Register;
import stc.x86.encode.Size;
import stc.x86.object.MachineCode;

/**
 * A function that calls a C function and changes no register. It saves them all on the stack, where the collector sees
 * them. Its caller pushes the arguments, last first, with the stack aligned or not. Any result comes back in place of
 * the last argument, or of a word pushed for it, and the thunk pops the rest.
 *
 * @param savesDoubles false if the caller has nothing in the SSE registers
 * @param stackLimit if there is one, the thunk does nothing unless the stack pointer is below the word at this address
 */
record Thunk(
        String callee,
        int arguments,
        boolean hasResult,
        boolean savesDoubles,
        @Nullable Address stackLimit) {
    String name() {
        String kind = stackLimit == null ? ".preserving" : ".checking";
        return callee + kind + arguments + (hasResult ? "r" : "") + (savesDoubles ? "d" : "");
    }

    /** How many words the caller pushes. */
    int pushedWords() {
        return hasResult ? Math.max(1, arguments) : arguments;
    }

    MachineCode generate(X86Target target) {
        CodeWriter writer = new CodeWriter(target);
        Assembler assembler = writer.assembler;
        Size word = target.word();
        int doubles = savesDoubles ? Long.bitCount(target.registers().doubles()) : 0;
        int outgoing = target.wordArguments().isEmpty() ? arguments * word.bytes() : 0;
        long words = target.registers().words();
        Frame frame = new Frame(target, writer, new Frame.Contents(words, 0, doubles, 0, outgoing), false);

        if (stackLimit != null) {
            Label below = new Label();
            writer.align(Assembler.WINDOW);
            assembler.emit(Opcode.CMP, word, SP, stackLimit);
            assembler.jumpIf(Flags.B, below);
            assembler.emit(Opcode.RET, Size.B32);
            assembler.bind(below);
        }
        frame.open();
        assembler.emit(Opcode.AND, word, SP, Immediate.of(-X86Target.STACK_ALIGNMENT));
        for (int i = 0; i < doubles; i++) {
            assembler.emit(Opcode.MOVSD_STORE, Size.B32, frame.doubleSlot(i), Register.numbered(XMM0.number() + i));
        }
        for (int i = 0; i < arguments; i++) {
            Register register = outgoing > 0 ? AX : target.wordArguments().get(i);
            assembler.emit(Opcode.MOV, word, register, frame.argument(i * word.bytes()));
            if (outgoing > 0) {
                assembler.emit(Opcode.MOV, word, Address.at(SP, i * word.bytes()), register);
            }
        }
        assembler.call(callee);
        int popped = (hasResult ? pushedWords() - 1 : arguments) * word.bytes();
        if (hasResult) {
            assembler.emit(Opcode.MOV, word, frame.argument(popped), AX);
        }
        for (int i = 0; i < doubles; i++) {
            assembler.emit(Opcode.MOVSD, Size.B32, Register.numbered(XMM0.number() + i), frame.doubleSlot(i));
        }
        assembler.emit(Opcode.LEA, word, SP, Address.at(BP, -frame.size()));
        frame.close();
        if (popped > 0) {
            assembler.returnAndPop(popped);
        } else {
            assembler.emit(Opcode.RET, Size.B32);
        }
        return writer.finish(name(), false, Position.NONE);
    }
}
