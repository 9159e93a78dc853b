package stc.regalloc;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A machine instruction as the allocator sees it: what it reads, writes and destroys. A back end subclasses it to add
 * what it does. Unless its {@link Shape} says otherwise, it reads every operand before it writes any register.
 */
public class Operation {
    /** How the result's register relates to the operands'. */
    public enum Shape {
        /** It may be any operand's. */
        FREE,
        /** The result starts as a copy of the first operand, so it is best in that one's register and in no other's. */
        IN_PLACE,
        /** Like {@link #IN_PLACE}, but the back end can exchange the first two operands. */
        COMMUTATIVE
    }

    private static final Value[] NO_VALUES = {};
    private static final long[] NO_MASKS = {};
    private static final int[] NO_NUMBERS = {};

    Value[] operands = NO_VALUES;
    long[] allowed = NO_MASKS;

    @Nullable
    Value result;

    long resultAllowed;
    Shape shape = Shape.FREE;
    long clobbered;
    boolean call;
    boolean reversible;
    boolean returnsTwice;

    /** Its distance from the start of its block. */
    int position;

    /** For each operand, and for the result, the position of the next use after this operation. */
    int[] nextUses = NO_NUMBERS;

    int resultNextUse = Value.DEAD;

    int[] registers = NO_NUMBERS;
    int resultRegister = RegisterFile.NONE;

    /** Adds an operand that must be in one of {@code places}, and answers its index. */
    public final int use(Value value, long places) {
        int index = operands.length;
        operands = Arrays.copyOf(operands, index + 1);
        allowed = Arrays.copyOf(allowed, index + 1);
        operands[index] = value;
        allowed[index] = places;
        return index;
    }

    /** Sets the result. That of a terminator exists only in the first successor. */
    public final void define(Value value, long places, Shape relation) {
        result = value;
        resultAllowed = places;
        shape = relation;
    }

    /** Declares registers that lose their contents. Operands and the result may still be in them. */
    public final void clobber(long lost) {
        clobbered |= lost;
    }

    /** Declares this a call, across which values are better kept in preserved registers. */
    public final void markAsCall() {
        call = true;
    }

    /**
     * Promises that if this terminator overwrites an operand with its result, the back end restores the operand on the
     * way to the second successor.
     */
    public final void markAsReversible() {
        reversible = true;
    }

    /** Declares that this terminator's second successor may be entered from any later call, with no register kept. */
    public final void markAsReturningTwice() {
        returnsTwice = true;
        clobbered = ~RegisterFile.HOME;
    }

    public final boolean isCall() {
        return call;
    }

    public final boolean isReversible() {
        return reversible;
    }

    public final int operandCount() {
        return operands.length;
    }

    public final Value operand(int index) {
        return operands[index];
    }

    public final @Nullable Value result() {
        return result;
    }

    /** After allocation, the register of an operand, or {@link RegisterFile#NONE} if it is to be taken from home. */
    public final int register(int index) {
        return registers[index];
    }

    public final int resultRegister() {
        return resultRegister;
    }

    /** How many of the first operands may share the result's register in an operation that works in place. */
    final int overwritableOperands() {
        return switch (shape) {
            case FREE -> 0;
            case IN_PLACE -> 1;
            case COMMUTATIVE -> 2;
        };
    }

    /** The one register that an operand must be in, or {@link RegisterFile#NONE} if there is a choice. */
    final int fixedRegister(int index) {
        long places = allowed[index];
        return places > 0 && Long.bitCount(places) == 1 ? RegisterFile.first(places) : RegisterFile.NONE;
    }
}
