package stc.x86.emit;

import static stc.regalloc.RegisterFile.NONE;
import static stc.x86.encode.Register.BP;
import static stc.x86.encode.Register.SP;

import org.jspecify.annotations.Nullable;
import stc.ir.Attribute;
import stc.ir.Instr;
import stc.ir.Op;
import stc.regalloc.Move;
import stc.regalloc.Value;
import stc.x86.X86Target;
import stc.x86.encode.Address;
import stc.x86.encode.Assembler;
import stc.x86.encode.Immediate;
import stc.x86.encode.Opcode;
import stc.x86.encode.Operand;
import stc.x86.encode.Register;
import stc.x86.encode.Size;
import stc.x86.select.Input;
import stc.x86.select.Instruction;
import stc.x86.select.Selection;

/** Says where the allocator put an instruction's inputs, and moves values between such places. */
final class Places {
    private final X86Target target;
    private final Selection selection;
    private final SharedParts shared;
    private final Frame frame;
    private final Assembler assembler;

    /** Whether an instruction is yet to read the flags, so that a register may not be cleared by {@code xor}. */
    boolean flagsAreLive;

    Places(X86Target target, Selection selection, SharedParts shared, Frame frame, Assembler assembler) {
        this.target = target;
        this.selection = selection;
        this.shared = shared;
        this.frame = frame;
        this.assembler = assembler;
    }

    static Register resultOf(Instruction instruction) {
        return Register.numbered(instruction.resultRegister());
    }

    Operand first(Instruction instruction) {
        return resolve(instruction, instruction.first());
    }

    Operand second(Instruction instruction) {
        return resolve(instruction, instruction.second());
    }

    /** The register that an input is in, if it is in one. */
    static @Nullable Register registerOf(Instruction instruction, Input input) {
        return input instanceof Input.Held held ? register(instruction, held.operand()) : null;
    }

    private static @Nullable Register register(Instruction instruction, int operand) {
        boolean absent = operand == Input.ABSENT || instruction.register(operand) == NONE;
        return absent ? null : Register.numbered(instruction.register(operand));
    }

    Operand resolve(Instruction instruction, Input input) {
        if (input instanceof Input.Held held) {
            Register register = register(instruction, held.operand());
            return register != null ? register : homeOf(instruction.operand(held.operand()));
        }
        if (input instanceof Input.Literal literal) {
            return literal.immediate();
        }
        Input.Memory memory = (Input.Memory) input;
        Register index = register(instruction, memory.index());
        int displacement = memory.displacement();
        return switch (memory.origin()) {
            case PLAIN, THREAD ->
                new Address(
                        register(instruction, memory.base()),
                        index,
                        memory.scale(),
                        displacement,
                        memory.symbol(),
                        memory.origin() == Input.Origin.THREAD);
            case STACK_SLOTS ->
                new Address(BP, index, memory.scale(), frame.stackSlotOffset(displacement), null, false);
            case OUTGOING -> Address.at(SP, displacement);
        };
    }

    /** Of the constants, only numbers of 64 bits have an address. */
    private Address homeOf(Value value) {
        return switch (value.home()) {
            case SLOT -> frame.slot(value);
            case ARGUMENT -> frame.argument(selection.sourceOf(value).offset());
            case CONSTANT ->
                Address.of(shared.nameOfNumber(selection.sourceOf(value).instr().number()), 0);
        };
    }

    Address mask(long bits) {
        return Address.of(shared.nameOfMask(bits), 0);
    }

    void move(Move move) {
        if (move.to() != NONE) {
            fetch(Register.numbered(move.to()), move.source(), move.from());
            return;
        }
        Register from = Register.numbered(move.from());
        if (from.isSse()) {
            assembler.emit(Opcode.MOVSD_STORE, Size.B32, homeOf(move.target()), from);
        } else {
            assembler.emit(Opcode.MOV, target.word(), homeOf(move.target()), from);
        }
    }

    /** Copies an instruction's first input, which is a value, to its result's register. */
    void copyFirstToResult(Instruction instruction) {
        int operand = ((Input.Held) instruction.first()).operand();
        fetch(resultOf(instruction), instruction.operand(operand), instruction.register(operand));
    }

    private void fetch(Register to, Value value, int from) {
        if (from == to.number()) {
            return;
        }
        if (from == NONE && value.home() == Value.Home.CONSTANT) {
            make(to, value);
        } else if (!to.isSse()) {
            assembler.emit(Opcode.MOV, target.word(), to, from == NONE ? homeOf(value) : Register.numbered(from));
        } else if (from == NONE) {
            assembler.emit(Opcode.MOVSD, Size.B32, to, homeOf(value));
        } else {
            // Unlike movsd, this does not wait for the old contents of its target.
            assembler.emit(Opcode.MOVAPS, Size.B32, to, Register.numbered(from));
        }
    }

    private void make(Register to, Value constant) {
        Selection.Source source = selection.sourceOf(constant);
        Instr instr = source.instr();
        Size word = target.word();
        if (instr.is(Op.STACK_SLOT)) {
            assembler.emit(Opcode.LEA, word, to, Address.at(BP, frame.stackSlotOffset(source.offset())));
        } else if (instr.is(Op.SYMBOL_ADDRESS)) {
            String symbol = instr.attribute(Attribute.Name.class).text();
            if (target.description().positionIndependent() || selection.isForLibrary()) {
                assembler.emit(Opcode.LEA, word, to, Address.of(symbol, Math.toIntExact(instr.number())));
            } else {
                assembler.emit(Opcode.MOV, word, to, new Immediate(instr.number(), symbol));
            }
        } else if (instr.number() == 0 && (to.isSse() || !flagsAreLive)) {
            assembler.emit(to.isSse() ? Opcode.XORPS : Opcode.XOR, Size.B32, to, to);
        } else if (to.isSse()) {
            assembler.emit(Opcode.MOVSD, Size.B32, to, homeOf(constant));
        } else {
            assembler.emit(Opcode.MOV, word, to, Immediate.of(instr.number()));
        }
    }
}
