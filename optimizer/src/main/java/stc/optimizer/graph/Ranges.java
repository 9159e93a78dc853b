package stc.optimizer.graph;

import org.jspecify.annotations.Nullable;
import stc.ir.Block;
import stc.ir.Condition;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.ir.analysis.Dominators;
import stc.ir.layout.Format;
import stc.ir.layout.Layout;
import stc.optimizer.model.Shape;

/**
 * Bounds on words and tagged SmallIntegers, from how they are computed and from the comparisons on the way to a block.
 * A loop variable that moves one way keeps the bound that it starts with.
 */
public final class Ranges {
    /** Both ends are included. */
    public record Range(long low, long high) {
        Range meet(Range other) {
            return new Range(Math.max(low, other.low), Math.min(high, other.high));
        }

        Range join(Range other) {
            return new Range(Math.min(low, other.low), Math.max(high, other.high));
        }
    }

    /** In the blocks that {@code from} dominates, a comparison of the value came out as {@code holds} says. */
    private record Fact(
            Block from,
            Instr comparison,
            boolean holds,
            @Nullable Fact next) {}

    private static final int MAX_DEPTH = 2;
    /** No address space has room for more elements. */
    private static final long MAX_LENGTH = (1L << 47) - 1;

    private final Layout layout;
    private final Dominators dominators;
    private final Range any;
    private final @Nullable Range[] ranges;
    private final @Nullable Fact[] facts;

    public Ranges(Function function, Dominators dominators, Layout layout) {
        this.layout = layout;
        this.dominators = dominators;
        any = new Range(layout.minWord(), layout.maxWord());
        ranges = new Range[function.instrLimit()];
        facts = new Fact[function.instrLimit()];
        for (Block block : function.blocks()) {
            noteComparisonBefore(block);
            for (Instr instr : block.instructions()) {
                Range range = instr.kind() == Kind.OOP || instr.kind() == Kind.WORD ? compute(instr) : null;
                ranges[instr.id()] = range;
            }
        }
    }

    public Range in(Instr value, Block block) {
        return in(value, block, 0);
    }

    /** Whether an upper bound comes from comparing with the length of an object. */
    public boolean isLengthBound(long high) {
        return high == maxLength(layout) || high == maxLength(layout) - layout.smallInteger(1);
    }

    /** Whether a left shift cannot lose bits. */
    public boolean fitsAfter(Instr shift) {
        return shiftedLeft(shift) != null;
    }

    /** The upper bound of every length, as a SmallInteger. */
    public static long maxLength(Layout layout) {
        return layout.smallInteger(Math.min(MAX_LENGTH, layout.maxSmallInteger()));
    }

    /** The range of a sum, difference or product, or null if it might overflow. */
    public @Nullable Range exactResultOf(Instr instr) {
        Range a = in(instr.arg(0), instr.block());
        Range b = in(instr.arg(1), instr.block());
        Range result =
                switch (instr.op()) {
                    case ADD, ADD_CHECKED -> new Range(sum(a.low, b.low), sum(a.high, b.high));
                    case SUB, SUB_CHECKED ->
                        b.low == Long.MIN_VALUE ? any : new Range(sum(a.low, -b.high), sum(a.high, -b.low));
                    default -> scaled(a, b.low).join(scaled(a, b.high));
                };
        return result.low > any.low && result.high < any.high ? result : null;
    }

    /** Whether a comparison on the way to the block showed that {@code a <= b}. */
    public boolean isAtMost(Instr a, Instr b, Block block) {
        for (Fact fact = factsOf(a); fact != null; fact = fact.next) {
            Instr lesser = fact.comparison.arg(fact.holds ? 0 : 1);
            Instr greater = fact.comparison.arg(fact.holds ? 1 : 0);
            boolean isSigned = fact.comparison.attribute() == Condition.LESS
                    || fact.comparison.attribute() == Condition.LESS_EQUAL;
            if (isSigned && lesser.equals(a) && greater.equals(b) && dominators.dominates(fact.from, block)) {
                return true;
            }
        }
        return in(a, block).high <= in(b, block).low;
    }

    private Range in(Instr value, Block block, int depth) {
        Range range = value.id() < ranges.length ? ranges[value.id()] : null;
        range = range == null ? any : range;
        for (Fact fact = factsOf(value); fact != null && depth < MAX_DEPTH; fact = fact.next) {
            if (dominators.dominates(fact.from, block)) {
                range = range.meet(allowedBy(fact, value, block, depth + 1));
            }
        }
        return range;
    }

    private Range allowedBy(Fact fact, Instr value, Block block, int depth) {
        Instr comparison = fact.comparison;
        boolean isOffset = !comparison.uses(value);
        boolean isLeft = isOffset || comparison.arg(0).equals(value);
        Range other = in(comparison.arg(isLeft ? 1 : 0), block, depth);
        Condition condition = comparison.attribute(Condition.class);
        if (condition == Condition.BELOW || condition == Condition.BELOW_EQUAL) {
            if (!fact.holds || !isLeft || other.low < 0) {
                return any;
            }
            return isOffset ? new Range(layout.smallInteger(1), other.high) : new Range(0, other.high);
        }
        long step = value.kind() == Kind.OOP ? layout.smallInteger(1) : 1;
        long gap = (condition == Condition.LESS) == fact.holds ? step : 0;
        return isLeft == fact.holds
                ? new Range(any.low, sum(other.high, -gap))
                : new Range(sum(other.low, gap), any.high);
    }

    private void noteComparisonBefore(Block block) {
        if (block.predecessors().size() != 1) {
            return;
        }
        Instr test = block.predecessors().get(0).terminator();
        if (!(test.attribute() instanceof Condition condition)
                || condition.comparesDoubles()
                || condition == Condition.EQUAL
                || condition == Condition.DISJOINT) {
            return;
        }
        boolean holds = test.block().successor(0).equals(block);
        Instr index = indexCheckedBy(test, layout);
        for (Instr value : index == null ? test.args() : new Instr[] {index}) {
            if (!value.is(Op.CONST)) {
                facts[value.id()] = new Fact(block, test, holds, facts[value.id()]);
            }
        }
    }

    /** The index, if the branch is a bounds check: whether the index less one is below a length, unsigned. */
    public static @Nullable Instr indexCheckedBy(Instr branch, Layout layout) {
        Instr offset = branch.attribute() == Condition.BELOW ? branch.arg(0) : branch;
        boolean isOffset =
                offset.is(Op.SUB) && offset.arg(1).is(Op.CONST) && offset.arg(1).number() == layout.smallInteger(1);
        return isOffset ? offset.arg(0) : null;
    }

    private @Nullable Fact factsOf(Instr value) {
        return value.id() < facts.length ? facts[value.id()] : null;
    }

    private @Nullable Range compute(Instr instr) {
        return switch (instr.op()) {
            case CONST -> new Range(instr.number(), instr.number());
            case LENGTH -> new Range(0, maxLength(layout));
            case CODE_POINT -> new Range(0, Character.MAX_CODE_POINT);
            case ELEMENT_GET -> instr.attribute(Shape.class).format() == Format.BYTES ? new Range(0, 0xFF) : null;
            case TAG -> scaled(operand(instr, 0), layout.smallInteger(1)).meet(any);
            case UNTAG -> shiftedRight(operand(instr, 0), layout.integerShift());
            case SAR ->
                instr.arg(1).is(Op.CONST)
                        ? shiftedRight(operand(instr, 0), instr.arg(1).number())
                        : null;
            case SHL -> shiftedLeft(instr);
            case AND, OR, XOR -> bitwise(instr.op(), operand(instr, 0), operand(instr, 1));
            case FLOOR_MODULO ->
                operand(instr, 1).low > 0 ? new Range(0, operand(instr, 1).high - layout.smallInteger(1)) : null;
            case FLOOR_DIVIDE, REM ->
                operand(instr, 0).low >= 0 && operand(instr, 1).low > 0 ? new Range(0, operand(instr, 0).high) : null;
            case ADD, SUB, MUL -> exactResultOf(instr);
            case ADD_CHECKED ->
                new Range(
                                sum(operand(instr, 0).low, operand(instr, 1).low),
                                sum(operand(instr, 0).high, operand(instr, 1).high))
                        .meet(any);
            case SUB_CHECKED, MUL_CHECKED -> exactResultOf(instr);
            case PHI -> merged(instr);
            default -> null;
        };
    }

    private Range merged(Instr phi) {
        Range range = null;
        for (int i = 0; i < phi.argCount(); i++) {
            Block from = phi.block().predecessors().get(i);
            Instr value = phi.arg(i);
            Range arriving;
            if (dominators.order(from) < dominators.order(phi.block())) {
                arriving = in(value, from);
            } else {
                int step = directionOf(value, phi);
                arriving = step == 0 ? any : step > 0 ? new Range(any.high, any.high) : new Range(any.low, any.low);
            }
            range = range == null ? arriving : range.join(arriving);
        }
        return range == null ? any : range;
    }

    /** The sign of what {@code next} adds to a loop's variable without overflow, or zero if that is not known. */
    public int directionOf(Instr next, Instr variable) {
        if (!isStep(next, variable)) {
            return 0;
        }
        Instr step = next.arg(1);
        Range range = step.is(Op.CONST) ? new Range(step.number(), step.number()) : in(step, variable.block());
        int sign = range.low > 0 ? 1 : range.high < 0 ? -1 : 0;
        return adds(next) ? sign : -sign;
    }

    /** Whether {@code next} is the variable plus or minus its second operand, and has not overflowed. */
    public static boolean isStep(Instr next, Instr variable) {
        boolean isExact = next.is(Op.ADD_CHECKED)
                || next.is(Op.SUB_CHECKED)
                || ((next.is(Op.ADD) || next.is(Op.SUB)) && next.kind() == Kind.OOP);
        return isExact && next.arg(0).equals(variable);
    }

    public static boolean adds(Instr step) {
        return step.is(Op.ADD) || step.is(Op.ADD_CHECKED);
    }

    private Range operand(Instr instr, int index) {
        return in(instr.arg(index), instr.block());
    }

    private @Nullable Range shiftedLeft(Instr instr) {
        boolean isSmall = instr.arg(1).is(Op.CONST) && instr.arg(1).number() < Long.SIZE - 2;
        Range result = isSmall ? scaled(operand(instr, 0), 1L << instr.arg(1).number()) : any;
        return result.low > any.low && result.high < any.high ? result : null;
    }

    private static Range shiftedRight(Range range, long count) {
        return new Range(range.low >> count, range.high >> count);
    }

    private static @Nullable Range bitwise(Op op, Range a, Range b) {
        if (op == Op.AND && (a.low >= 0 || b.low >= 0)) {
            return new Range(0, Math.min(a.low < 0 ? b.high : a.high, b.low < 0 ? a.high : b.high));
        }
        return a.low >= 0 && b.low >= 0 ? new Range(0, 2 * Long.highestOneBit(a.high | b.high | 1) - 1) : null;
    }

    private static Range scaled(Range range, long factor) {
        long first = product(range.low, factor);
        long second = product(range.high, factor);
        return new Range(Math.min(first, second), Math.max(first, second));
    }

    /** Saturates, like {@link #product}. */
    private static long sum(long a, long b) {
        long sum = a + b;
        return ((a ^ sum) & (b ^ sum)) >= 0 ? sum : a < 0 ? Long.MIN_VALUE : Long.MAX_VALUE;
    }

    private static long product(long a, long b) {
        long product = a * b;
        return Math.multiplyHigh(a, b) == product >> (Long.SIZE - 1)
                ? product
                : (a ^ b) < 0 ? Long.MIN_VALUE : Long.MAX_VALUE;
    }
}
