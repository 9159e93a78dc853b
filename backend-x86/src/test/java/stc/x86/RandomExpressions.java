package stc.x86;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import stc.ir.Access;
import stc.ir.Attribute;
import stc.ir.Block;
import stc.ir.Callee;
import stc.ir.Condition;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.ir.layout.Layout;

/** Appends random expressions to a block, in the shapes that the selector looks for, whose results are all defined. */
final class RandomExpressions {
    private static final long[] NUMBERS = {
        0,
        0,
        1,
        1,
        2,
        3,
        5,
        7,
        8,
        9,
        -1,
        127,
        128,
        -128,
        -129,
        255,
        256,
        65535,
        0x7FFF_FFFFL,
        0x8000_0000L,
        -0x8000_0000L,
        0xFFFF_FFFFL,
        0x1_0000_0000L,
        Long.MAX_VALUE,
        Long.MIN_VALUE,
        0x1234_5678_9ABC_DEF1L
    };
    private static final double[] REALS = {0.0, -0.0, 1.0, -2.5, 1e10, Double.NaN, Double.POSITIVE_INFINITY};
    private static final Op[] BINARY = {Op.ADD, Op.ADD, Op.SUB, Op.MUL, Op.MUL_HIGH, Op.AND, Op.OR, Op.XOR};
    private static final Op[] SHIFTS = {Op.SHL, Op.SHL, Op.SHR, Op.SAR, Op.ROTATE_LEFT};
    private static final Op[] REAL_BINARY = {Op.FADD, Op.FSUB, Op.FMUL, Op.FDIV};
    private static final Op[] REAL_UNARY = {Op.FSQRT, Op.FNEG, Op.FABS};
    private static final Access.Width[] WORD_WIDTHS = {
        Access.Width.U8, Access.Width.U16, Access.Width.U32, Access.Width.WORD, Access.Width.WORD
    };
    /** Doubles have their own part of each area, so that the bits of a NaN never reach a word. */
    private static final int REALS_OFFSET = 128;

    /** The values that an expression may use. */
    final List<Instr> words = new ArrayList<>();

    final List<Instr> reals = new ArrayList<>();
    Block block;
    boolean calls;

    private final Function function;
    private final Layout layout;
    private final Random random;
    private final Instr area;

    RandomExpressions(Function function, Layout layout, Random random) {
        this.function = function;
        this.layout = layout;
        this.random = random;
        block = function.entry();
        area = add(Op.PARAM, Kind.WORD);
        words.add(add(Op.PARAM, Kind.WORD).withNumber(1));
        words.add(add(Op.PARAM, Kind.WORD).withNumber(2));
        reals.add(add(Op.PARAM, Kind.DOUBLE).withNumber(3));
    }

    Instr add(Op op, Kind kind, Instr... args) {
        return block.add(function.newInstr(op, kind, args));
    }

    Instr constant(long number) {
        return add(Op.CONST, Kind.WORD).withNumber(layout.wrap(number));
    }

    Instr word(int depth) {
        if (depth <= 0) {
            return random.nextInt(3) == 0
                    ? constant(NUMBERS[random.nextInt(NUMBERS.length)])
                    : words.get(random.nextInt(words.size()));
        }
        int below = depth - 1 - random.nextInt(2);
        return switch (random.nextInt(12)) {
            case 0, 1 -> add(pick(SHIFTS), Kind.WORD, word(below), shiftCount());
            case 2 -> add(random.nextBoolean() ? Op.DIV : Op.REM, Kind.WORD, word(below), divisor());
            case 3, 4 -> access(Op.LOAD, Kind.WORD, List.of());
            case 5 -> access(Op.THREAD_LOAD, Kind.WORD, List.of());
            case 6 -> block.add(comparison(Op.SELECT, Kind.WORD, word(below), word(0)));
            case 7 ->
                add(Op.CALL, Kind.WORD, word(below), word(0)).with(new Callee("mix", !calls || random.nextBoolean()));
            default -> add(pick(BINARY), Kind.WORD, word(below), word(random.nextInt(depth)));
        };
    }

    Instr real(int depth) {
        if (depth <= 0) {
            long bits = Double.doubleToRawLongBits(REALS[random.nextInt(REALS.length)]);
            return random.nextInt(4) == 0
                    ? add(Op.CONST_DOUBLE, Kind.DOUBLE).withNumber(bits)
                    : reals.get(random.nextInt(reals.size()));
        }
        return switch (random.nextInt(calls ? 8 : 7)) {
            case 0 -> add(pick(REAL_UNARY), Kind.DOUBLE, real(depth - 1));
            case 1 -> add(Op.WORD_TO_DOUBLE, Kind.DOUBLE, word(depth - 1));
            case 2 -> access(Op.LOAD, Kind.DOUBLE, List.of());
            case 3 -> roundTrip();
            case 7 -> add(Op.CALL, Kind.DOUBLE, real(depth - 1)).with(Callee.plain("halve"));
            default -> add(pick(REAL_BINARY), Kind.DOUBLE, real(depth - 1), real(random.nextInt(depth)));
        };
    }

    private Instr roundTrip() {
        if (layout == Layout.WORD64 && random.nextBoolean()) {
            return add(Op.BITS_TO_DOUBLE, Kind.DOUBLE, add(Op.DOUBLE_TO_BITS, Kind.WORD, real(0)));
        }
        Instr small = add(Op.WORD_TO_DOUBLE, Kind.DOUBLE, masked(0xFFFF));
        Instr root = add(Op.DOUBLE_TO_WORD, Kind.WORD, add(Op.FSQRT, Kind.DOUBLE, small));
        return add(Op.WORD_TO_DOUBLE, Kind.DOUBLE, root);
    }

    void store() {
        Instr value = random.nextInt(4) == 0 ? real(1) : word(1);
        boolean thread = value.kind() == Kind.WORD && random.nextInt(4) == 0;
        access(thread ? Op.THREAD_STORE : Op.STORE, Kind.VOID, List.of(value));
    }

    /** A branch or a select, which is in no block yet. */
    Instr comparison(Op op, Kind kind, Instr... rest) {
        Condition condition = pick(Condition.values());
        List<Instr> args = new ArrayList<>();
        if (condition.comparesDoubles()) {
            args.addAll(List.of(real(0), real(random.nextInt(2))));
        } else if (condition == Condition.EQUAL && random.nextBoolean()) {
            args.addAll(List.of(masked(random.nextInt(8)), constant(random.nextInt(4))));
        } else {
            args.addAll(List.of(word(random.nextInt(2)), word(random.nextInt(3) / 2)));
        }
        args.addAll(List.of(rest));
        return function.newInstr(op, kind, args.toArray(Instr[]::new)).with(condition);
    }

    private Instr access(Op op, Kind kind, List<Instr> stored) {
        boolean thread = op == Op.THREAD_LOAD || op == Op.THREAD_STORE;
        List<Instr> args = new ArrayList<>(stored);
        if (!thread) {
            args.add(base());
        }
        if (random.nextBoolean()) {
            args.add(index());
        }
        if (thread) {
            return add(op, kind, args.toArray(Instr[]::new)).withNumber(16);
        }
        if (kind == Kind.DOUBLE || (!stored.isEmpty() && stored.get(0).kind() == Kind.DOUBLE)) {
            args.subList(stored.size(), args.size()).clear();
            args.addAll(List.of(area, masked(3)));
            Access access = new Access(Access.Width.DOUBLE, Double.BYTES);
            return add(op, kind, args.toArray(Instr[]::new)).with(access).withNumber(REALS_OFFSET);
        }
        Access access = new Access(pick(WORD_WIDTHS), 1 << random.nextInt(4));
        return add(op, kind, args.toArray(Instr[]::new)).with(access).withNumber(random.nextInt(3));
    }

    private Instr base() {
        return switch (random.nextInt(6)) {
            case 0, 1 ->
                add(Op.SYMBOL_ADDRESS, Kind.WORD)
                        .with(new Attribute.Name("global_area"))
                        .withNumber(random.nextInt(2));
            case 2 -> add(Op.ADD, Kind.WORD, area, random.nextBoolean() ? constant(4) : index());
            default -> area;
        };
    }

    private Instr index() {
        return switch (random.nextInt(4)) {
            case 0 -> constant(2);
            case 1 -> add(Op.ADD, Kind.WORD, masked(3), constant(1));
            case 2 -> add(Op.SHL, Kind.WORD, masked(1), constant(1 + random.nextInt(2)));
            default -> masked(3);
        };
    }

    private Instr shiftCount() {
        return random.nextBoolean() ? constant(random.nextInt(5)) : masked(layout.wordBits() - 1);
    }

    /** Never 0 or -1. */
    private Instr divisor() {
        return add(Op.OR, Kind.WORD, masked(random.nextBoolean() ? 0xFE : -2), constant(2));
    }

    private Instr masked(long mask) {
        return add(Op.AND, Kind.WORD, word(0), constant(mask));
    }

    private <T> T pick(T[] choices) {
        return choices[random.nextInt(choices.length)];
    }
}
