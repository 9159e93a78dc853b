package stc.optimizer.lower;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import stc.ir.Access;
import stc.ir.Block;
import stc.ir.ClassSet;
import stc.ir.Condition;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.ir.analysis.Dominators;
import stc.ir.layout.Layout;
import stc.optimizer.graph.Join;

/** Lowers the boxing of floats, and division. */
final class Numbers {
    private static final int MAX_DISTANCE_TO_TEST = 6;
    private static final long QUIET_BIT = 1L << 51;

    private final Map<Instr, Instr> testsBefore = new HashMap<>();
    /** For each of those tests, the double that it leaves, once it is lowered. */
    private final Map<Instr, @Nullable Instr> unboxedBy = new HashMap<>();

    private final Machine code;
    private final Layout layout;
    private final Allocation allocation;

    Numbers(Machine code, Allocation allocation) {
        this.code = code;
        this.layout = code.layout();
        this.allocation = allocation;
    }

    Instr box(Instr rawDouble) {
        if (!layout.hasImmediateFloats()) {
            return allocation.boxedFloat(rawDouble);
        }
        Instr biased =
                code.compute(Op.ADD, Kind.WORD, code.emit(Op.DOUBLE_TO_BITS, Kind.WORD, rawDouble), Layout.FLOAT_BIAS);
        Instr immediate = code.compute(Op.ROTATE_LEFT, Kind.OOP, biased, Layout.FLOAT_ROTATION);
        Block fits = code.newBlock();
        Block extreme = code.newColdBlock();
        Join join = new Join(code, Kind.OOP);
        code.branchOnTag(immediate, Layout.FLOAT_TAG, Layout.TAG_MASK, fits, extreme);
        code.in(fits);
        join.arrive(immediate);
        code.in(extreme);
        return join.finishWith(allocation.boxedFloat(rawDouble));
    }

    Instr boxOrNil(Instr rawDouble) {
        Block isNil = code.newColdBlock();
        Join join = new Join(code, Kind.OOP);
        leaveIfNil(rawDouble, isNil);
        join.arrive(box(rawDouble));
        return join.finishWith(code.in(isNil).nil());
    }

    Instr unboxOrNil(Instr instr) {
        Block isNil = code.newColdBlock();
        Join join = new Join(code, Kind.DOUBLE);
        code.reject(Condition.EQUAL, instr.arg(0), code.nil(), isNil);
        join.arrive(avoidNil(unbox(instr)));
        return join.finishWith(code.in(isNil).emit(Op.CONST_DOUBLE, Kind.DOUBLE).withNumber(Layout.NIL_DOUBLE));
    }

    Instr avoidNil(Instr rawDouble) {
        Block isNil = code.newColdBlock();
        Join join = new Join(code, Kind.DOUBLE);
        leaveIfNil(rawDouble, isNil);
        join.arrive(rawDouble);
        return join.finishWith(
                code.in(isNil).emit(Op.CONST_DOUBLE, Kind.DOUBLE).withNumber(Layout.NIL_DOUBLE | QUIET_BIT));
    }

    private void leaveIfNil(Instr rawDouble, Block isNil) {
        code.reject(
                Condition.EQUAL,
                code.emit(Op.DOUBLE_TO_BITS, Kind.WORD, rawDouble),
                code.word(Layout.NIL_DOUBLE),
                isNil);
    }

    /** Looks a little way back for the test that the unboxed value is a Float, so that the two can share a branch. */
    void findTestBefore(Instr unbox, Dominators dominators) {
        Block block = unbox.block();
        for (int i = 0; i < MAX_DISTANCE_TO_TEST && !block.predecessors().isEmpty(); i++) {
            Block parent = dominators.parent(block);
            Instr test = parent.terminator();
            if (ClassSet.FLOAT.equals(test.attribute()) && test.arg(0).equals(unbox.arg(0))) {
                if (block.predecessors().size() == 1
                        && parent.successor(0).equals(block)
                        && layout.hasImmediateFloats()) {
                    testsBefore.put(unbox, test);
                    unboxedBy.put(test, null);
                }
                return;
            }
            block = parent;
        }
    }

    /** Lowers a class test if it is one that {@link #findTestBefore} found. */
    boolean testAndUnbox(Instr test, ClassSet possible, Block ifFloat, Block otherwise) {
        if (!unboxedBy.containsKey(test)) {
            return false;
        }
        Instr value = test.arg(0);
        Block immediate = code.newBlock();
        Block notImmediate = otherwise.isCold() ? code.newColdBlock() : code.newBlock();
        Block boxed = code.newColdBlock();
        Join join = new Join(code, Kind.DOUBLE);
        code.branchOnImmediateFloat(value, possible, immediate, notImmediate);
        code.in(notImmediate);
        new ClassTests(code).branch(value, ClassSet.FLOAT, possible.without(ClassSet.FLOAT), boxed, otherwise);
        unboxedBy.put(test, unbox(value, immediate, boxed, join));
        code.jump(ifFloat);
        return true;
    }

    Instr unbox(Instr instr) {
        Instr value = instr.arg(0);
        Instr known = unboxedBy.get(testsBefore.get(instr));
        if (known != null || !layout.hasImmediateFloats()) {
            return known != null ? known : code.load(Kind.DOUBLE, Access.DOUBLE, Layout.HEADER_SIZE, value);
        }
        Block immediate = code.newBlock();
        Block boxed = code.newColdBlock();
        Join join = new Join(code, Kind.DOUBLE);
        code.branchOnPointer(value, ClassSet.FLOAT, boxed, immediate);
        return unbox(value, immediate, boxed, join);
    }

    private Instr unbox(Instr value, Block immediate, Block boxed, Join join) {
        Instr biased = code.in(immediate).compute(Op.ROTATE_LEFT, Kind.WORD, value, Long.SIZE - Layout.FLOAT_ROTATION);
        join.arrive(
                code.emit(Op.BITS_TO_DOUBLE, Kind.DOUBLE, code.compute(Op.ADD, Kind.WORD, biased, -Layout.FLOAT_BIAS)));
        code.in(boxed);
        return join.finishWith(code.load(Kind.DOUBLE, Access.DOUBLE, Layout.HEADER_SIZE, value));
    }

    /** Any of the four divisions of two SmallIntegers, or null if the machine's own instruction will do. */
    @Nullable
    Instr divide(Op op, Instr dividend, Instr divisor, boolean unsigned) {
        if (divisor.is(Op.CONST) && divisor.number() > 0) {
            return divideByConstant(op, dividend, divisor, unsigned);
        }
        if (unsigned) {
            return op == Op.FLOOR_MODULO
                    ? code.value(Op.REM, null, dividend, divisor)
                    : code.compute(
                            Op.SHL, Kind.OOP, code.emit(Op.DIV, Kind.WORD, dividend, divisor), layout.integerShift());
        }
        if (op == Op.DIV || op == Op.REM) {
            return null;
        }
        Instr quotient = op == Op.FLOOR_DIVIDE ? code.emit(Op.DIV, Kind.WORD, dividend, divisor) : null;
        Instr remainder = quotient == null
                ? code.value(Op.REM, null, dividend, divisor)
                : code.emit(Op.SUB, Kind.WORD, dividend, code.emit(Op.MUL, Kind.WORD, quotient, divisor));
        Instr zero = code.word(0);
        Instr signsDiffer = code.compute(
                Op.SAR, Kind.WORD, code.emit(Op.XOR, Kind.WORD, remainder, divisor), layout.wordBits() - 1);
        Instr roundedUp = code.emit(Op.SELECT, Kind.WORD, remainder, zero, zero, signsDiffer)
                .with(Condition.EQUAL);
        if (quotient == null) {
            return code.value(Op.ADD, null, remainder, code.emit(Op.AND, Kind.WORD, roundedUp, divisor));
        }
        return code.compute(Op.SHL, Kind.OOP, code.emit(Op.ADD, Kind.WORD, quotient, roundedUp), layout.integerShift());
    }

    private Instr divideByConstant(Op op, Instr dividend, Instr divisor, boolean unsigned) {
        long tagged = divisor.number();
        if (op == Op.FLOOR_MODULO && Long.bitCount(tagged) == 1) {
            return code.compute(Op.AND, Kind.OOP, dividend, tagged - layout.smallInteger(1));
        }
        Instr floored = dividend;
        if (op == Op.DIV || op == Op.REM) {
            Instr bias = code.compute(Op.AND, Kind.WORD, signOf(dividend), tagged - layout.smallInteger(1));
            floored = code.emit(Op.ADD, Kind.WORD, dividend, bias);
        }
        Instr quotient = floorQuotient(floored, tagged, unsigned);
        return switch (op) {
            case DIV -> quotient;
            case FLOOR_DIVIDE -> code.compute(Op.SHL, Kind.OOP, quotient, layout.integerShift());
            default -> code.value(Op.SUB, null, dividend, code.emit(Op.MUL, Kind.WORD, quotient, divisor));
        };
    }

    /**
     * The untagged quotient, by Granlund and Montgomery's multiplication. The tag leaves room for the multiplier in a
     * signed word, and a negative n is divided as ~n, since floor(n / d) = ~(~n / d).
     */
    private Instr floorQuotient(Instr dividend, long taggedDivisor, boolean unsigned) {
        if (Long.bitCount(taggedDivisor) == 1) {
            return code.compute(Op.SAR, Kind.WORD, dividend, Long.numberOfTrailingZeros(taggedDivisor));
        }
        BigInteger divisor = BigInteger.valueOf(taggedDivisor >> layout.integerShift());
        int precision = layout.wordBits() - 1 - layout.integerShift() + divisor.bitLength();
        long multiplier = BigInteger.ONE.shiftLeft(precision).divide(divisor).longValue() + 1;
        Instr sign = unsigned ? code.word(0) : signOf(dividend);
        Instr magnitude = unsigned
                ? dividend
                : code.compute(Op.AND, Kind.WORD, code.emit(Op.XOR, Kind.WORD, dividend, sign), ~layout.integerMask());
        Instr product = code.compute(Op.MUL_HIGH, Kind.WORD, magnitude, multiplier);
        return code.emit(Op.XOR, Kind.WORD, code.compute(Op.SAR, Kind.WORD, product, divisor.bitLength() - 1), sign);
    }

    private Instr signOf(Instr word) {
        return code.compute(Op.SAR, Kind.WORD, word, layout.wordBits() - 1);
    }
}
