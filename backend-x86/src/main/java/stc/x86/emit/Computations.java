package stc.x86.emit;

import static stc.x86.encode.Register.AX;
import static stc.x86.encode.Register.DX;

import stc.x86.X86Target;
import stc.x86.encode.Address;
import stc.x86.encode.Assembler;
import stc.x86.encode.Flags;
import stc.x86.encode.Immediate;
import stc.x86.encode.Label;
import stc.x86.encode.Opcode;
import stc.x86.encode.Operand;
import stc.x86.encode.Register;
import stc.x86.encode.Size;
import stc.x86.select.Instruction;

/** Emits the instructions that neither call nor jump, in the best form for the registers that they were given. */
final class Computations {
    private final X86Target target;
    private final Places places;
    private final Assembler assembler;

    Computations(X86Target target, Places places, Assembler assembler) {
        this.target = target;
        this.places = places;
        this.assembler = assembler;
    }

    void compute(Instruction instruction) {
        Register result = Places.resultOf(instruction);
        if (instruction.opcode() == Opcode.CVTSI2SD) {
            // The conversion keeps the upper half of its target, and would wait for whatever last wrote it.
            assembler.emit(Opcode.XORPS, Size.B32, result, result);
        }
        assembler.emit(instruction.opcode(), instruction.size(), result, places.first(instruction));
    }

    void scale(Instruction instruction) {
        Immediate factor = (Immediate) places.second(instruction);
        assembler.multiply(instruction.size(), Places.resultOf(instruction), places.first(instruction), factor);
    }

    void update(Instruction instruction) {
        Register result = Places.resultOf(instruction);
        if (instruction.inputCount() == 1) {
            places.copyFirstToResult(instruction);
            if (result.isSse()) {
                assembler.emit(instruction.opcode(), instruction.size(), result, result);
            } else {
                assembler.emit(instruction.opcode(), instruction.size(), result);
            }
        } else if (!updateByLea(instruction, result)) {
            updateInPlace(instruction);
        }
    }

    /** Unlike {@link #update}, this leaves the flags as the opcode sets them. */
    void updateInPlace(Instruction instruction) {
        Register result = Places.resultOf(instruction);
        Operand other = otherThanResult(instruction);
        if (!isExchanged(instruction)) {
            places.copyFirstToResult(instruction);
        }
        if (result.isSse() && other instanceof Immediate bits) {
            other = places.mask(bits.value());
        }
        assembler.emit(instruction.opcode(), instruction.size(), result, other);
    }

    /** Gets back the operand that a checked addition or subtraction overwrote, if it did. */
    void undo(Instruction checked) {
        if (needsUndoing(checked)) {
            Opcode inverse = checked.opcode() == Opcode.ADD ? Opcode.SUB : Opcode.ADD;
            assembler.emit(inverse, checked.size(), Places.resultOf(checked), otherThanResult(checked));
        }
    }

    static boolean needsUndoing(Instruction terminator) {
        return terminator.isReversible()
                && (isExchanged(terminator)
                        || Places.registerOf(terminator, terminator.first()) == Places.resultOf(terminator));
    }

    private static boolean isExchanged(Instruction instruction) {
        Register result = Places.resultOf(instruction);
        return Places.registerOf(instruction, instruction.second()) == result
                && Places.registerOf(instruction, instruction.first()) != result;
    }

    private Operand otherThanResult(Instruction instruction) {
        return isExchanged(instruction) ? places.first(instruction) : places.second(instruction);
    }

    /** Saves the copy to a third register where {@code lea} can do the work. */
    private boolean updateByLea(Instruction instruction, Register result) {
        Register a = Places.registerOf(instruction, instruction.first());
        if (a == null || a == result || isExchanged(instruction)) {
            return false;
        }
        Opcode opcode = instruction.opcode();
        Operand b = places.second(instruction);
        Address sum = null;
        if (opcode == Opcode.ADD && b instanceof Register index) {
            sum = Address.indexed(a, index, 1, 0);
        } else if (b instanceof Immediate immediate && immediate.symbol() == null) {
            int number = (int) immediate.value();
            if (opcode == Opcode.ADD || (opcode == Opcode.SUB && number != Integer.MIN_VALUE)) {
                sum = Address.at(a, opcode == Opcode.ADD ? number : -number);
            } else if (opcode == Opcode.SHL && number <= 3) {
                sum = number == 1 ? Address.indexed(a, a, 1, 0) : Address.indexed(null, a, 1 << number, 0);
            }
        }
        if (sum != null) {
            assembler.emit(Opcode.LEA, instruction.size(), result, sum);
        }
        return sum != null;
    }

    /** A store or a comparison. */
    void effect(Instruction instruction) {
        Opcode opcode = instruction.opcode();
        Operand a = places.first(instruction);
        Operand b = places.second(instruction);
        Size size = instruction.size();
        if (b instanceof Immediate immediate && immediate.symbol() == null) {
            if (opcode == Opcode.CMP && immediate.value() == 0 && a instanceof Register) {
                assembler.emit(Opcode.TEST, size, a, a);
                return;
            } else if (opcode == Opcode.TEST) {
                size = narrowestForTest(a, immediate.value(), size);
            }
        }
        assembler.emit(opcode, size, a, b);
    }

    private Size narrowestForTest(Operand operand, long mask, Size size) {
        boolean hasLowByte = !(operand instanceof Register register) || (target.byteRegisters() & register.bit()) != 0;
        if (mask >>> Byte.SIZE == 0 && hasLowByte) {
            return Size.B8;
        }
        return mask >= 0 && size == Size.B64 ? Size.B32 : size;
    }

    void choose(Instruction instruction) {
        Register result = Places.resultOf(instruction);
        places.copyFirstToResult(instruction);
        assembler.moveIf(instruction.condition().negated(), target.word(), result, places.second(instruction));
        if (instruction.isFalseIfUnordered()) {
            assembler.moveIf(Flags.P, target.word(), result, places.second(instruction));
        }
    }

    void wide(Instruction instruction) {
        Operand operand = places.second(instruction);
        if (instruction.opcode() == Opcode.IMUL_WIDE) {
            assembler.emit(Opcode.IMUL_WIDE, target.word(), operand);
        } else if (target.is64Bit()) {
            divideNarrowlyIfPossible(operand);
        } else {
            divide(operand);
        }
    }

    /** On many processors, 64-bit division takes several times as long as 32-bit, however small the numbers. */
    private void divideNarrowlyIfPossible(Operand divisor) {
        Label narrow = new Label();
        Label done = new Label();
        assembler.emit(Opcode.MOV, Size.B64, DX, AX);
        assembler.emit(Opcode.OR, Size.B64, DX, divisor);
        assembler.emit(Opcode.SHR, Size.B64, DX, Immediate.of(Integer.SIZE));
        assembler.jumpIf(Flags.E, narrow);
        divide(divisor);
        assembler.jump(done);
        assembler.bind(narrow);
        assembler.emit(Opcode.DIV, Size.B32, divisor);
        assembler.bind(done);
    }

    private void divide(Operand divisor) {
        assembler.emit(Opcode.CDQ, target.word());
        assembler.emit(Opcode.IDIV, target.word(), divisor);
    }
}
