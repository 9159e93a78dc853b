package stc.x86.select;

import stc.ir.Condition;
import stc.ir.Instr;
import stc.ir.Op;
import stc.regalloc.Operation.Shape;
import stc.x86.encode.Flags;
import stc.x86.encode.Immediate;
import stc.x86.encode.Opcode;
import stc.x86.encode.Size;
import stc.x86.select.Instruction.Form;

/** Selects the instruction that sets the flags for a branch or a conditional move. */
final class Comparisons {
    private final Context context;
    private final Memory memory;
    private final Size word;

    Comparisons(Context context, Memory memory) {
        this.context = context;
        this.memory = memory;
        word = context.target.word();
    }

    void branch(Instr instr) {
        compare(instr, Form.BRANCH);
    }

    void select(Instr instr) {
        Instruction compare = compare(instr, Form.COMPARE);
        Instruction choose = context.add(Form.CHOOSE).when(compare.condition(), compare.isFalseIfUnordered());
        choose.with(context.anywhere(choose, instr.arg(2))).with(context.inRegisterOrSlot(choose, instr.arg(3)));
        context.define(choose, instr, Shape.IN_PLACE);
    }

    private Instruction compare(Instr instr, Form form) {
        Instr a = instr.arg(0);
        Instr b = instr.arg(1);
        return switch (instr.attribute(Condition.class)) {
            case EQUAL -> a.is(Op.CONST) ? equal(form, b, a) : equal(form, a, b);
            case LESS -> words(form, a, b, Flags.L);
            case LESS_EQUAL -> words(form, a, b, Flags.LE);
            case BELOW -> words(form, a, b, Flags.B);
            case BELOW_EQUAL -> words(form, a, b, Flags.BE);
            case DISJOINT -> disjoint(form, a, b);
            case FLOAT_EQUAL -> doubles(form, a, b).when(Flags.E, true);
            // A NaN sets the flags as "below" does, so only "above" is false for it.
            case FLOAT_LESS -> doubles(form, b, a).when(Flags.A, false);
            case FLOAT_LESS_EQUAL -> doubles(form, b, a).when(Flags.AE, false);
        };
    }

    private Instruction equal(Form form, Instr a, Instr b) {
        if (!context.canFold(a, Op.AND) || !b.is(Op.CONST)) {
            return words(form, a, b, Flags.E);
        }
        Instr mask = a.arg(1);
        if (b.number() == 0) {
            return disjoint(form, a.arg(0), mask);
        }
        if (Long.bitCount(b.number()) == 1 && Context.isConstant(mask, b.number())) {
            return disjoint(form, a.arg(0), mask).when(Flags.NE, false);
        }
        return words(form, a, b, Flags.E);
    }

    private Instruction words(Form form, Instr a, Instr b, Flags flags) {
        if (context.immediate(a) != null && context.immediate(b) == null) {
            return words(form, b, a, flags.swapped());
        }
        Instruction compare = context.add(form).doing(Opcode.CMP, word).when(flags, false);
        Immediate immediate = context.immediate(b);
        if (immediate != null && fitsNarrowLoad(a, b)) {
            compare.doing(Opcode.CMP, memory.sizeOf(a)).when(unsigned(flags), false);
            return compare.with(memory.addressOf(compare, a, 0)).with(new Input.Literal(immediate));
        } else if (immediate != null) {
            return compare.with(memory.inRegisterOrMemory(compare, a)).with(new Input.Literal(immediate));
        } else if (memory.canFoldWholeLoad(a)) {
            return compare.with(memory.inRegisterOrMemory(compare, a)).with(context.inRegister(compare, b));
        }
        return compare.with(context.inRegister(compare, a)).with(memory.inRegisterOrMemory(compare, b));
    }

    /** Whether {@code load} is narrower than a word, and can be compared with {@code constant} where it lies. */
    private boolean fitsNarrowLoad(Instr load, Instr constant) {
        if (!memory.canFoldLoad(load) || memory.sizeOf(load) == word || !constant.is(Op.CONST)) {
            return false;
        }
        return constant.number() >>> (memory.sizeOf(load).bytes() * Byte.SIZE) == 0;
    }

    private static Flags unsigned(Flags flags) {
        return switch (flags) {
            case L -> Flags.B;
            case LE -> Flags.BE;
            case G -> Flags.A;
            case GE -> Flags.AE;
            default -> flags;
        };
    }

    private Instruction disjoint(Form form, Instr a, Instr b) {
        if (Context.isSmallConstant(a) && !Context.isSmallConstant(b)) {
            return disjoint(form, b, a);
        }
        Instruction test = context.add(form).doing(Opcode.TEST, word);
        if (!Context.isSmallConstant(b)) {
            return test.with(memory.inRegisterOrMemory(test, a)).with(context.inRegister(test, b));
        }
        if (fitsNarrowLoad(a, b)) {
            test.doing(Opcode.TEST, memory.sizeOf(a)).with(memory.addressOf(test, a, 0));
        } else {
            test.with(memory.inRegisterOrMemory(test, a));
        }
        return test.with(new Input.Literal(Immediate.of(b.number())));
    }

    private Instruction doubles(Form form, Instr a, Instr b) {
        Instruction compare = context.add(form).doing(Opcode.UCOMISD, Size.B32);
        return compare.with(context.inRegister(compare, a)).with(memory.inRegisterOrMemory(compare, b));
    }
}
