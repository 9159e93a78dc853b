package stc.ir;

/**
 * Every operation. Operands are shown in order; {@code #n} is {@link Instr#number()} and a capitalised word is the
 * {@link Attribute}. A back end sees only the machine operations; lowering removes the rest.
 */
public enum Op {
    // Machine values.
    /** Parameter {@code #n}. Only in the entry block. */
    PARAM(Effect.PINNED),
    /** One operand for each predecessor, in their order. */
    PHI(Effect.PINNED),
    /** The word {@code #n}, sign-extended to 64 bits. */
    CONST(Effect.PURE),
    /** The double whose bits are {@code #n}. */
    CONST_DOUBLE(Effect.PURE),
    /** The address of Name, which the same executable defines, plus {@code #n}. */
    SYMBOL_ADDRESS(Effect.PURE),
    /** The address of {@code #n} bytes in the frame that belong to this instruction alone, aligned to a word. */
    STACK_SLOT(Effect.PINNED),

    // Word arithmetic, which wraps. A shift count is below the word's width.
    ADD(Effect.PURE),
    SUB(Effect.PURE),
    MUL(Effect.PURE),
    /** The upper word of the signed double-word product. */
    MUL_HIGH(Effect.PURE),
    /** Signed and truncating. The code before it has excluded a zero divisor and overflow. */
    DIV(Effect.GUARDED),
    REM(Effect.GUARDED),
    AND(Effect.PURE),
    OR(Effect.PURE),
    XOR(Effect.PURE),
    SHL(Effect.PURE),
    SHR(Effect.PURE),
    SAR(Effect.PURE),
    ROTATE_LEFT(Effect.PURE),
    /** {@code a, b, x, y}: the word x if Condition holds of a and b, otherwise the word y. */
    SELECT(Effect.PURE),

    // IEEE double arithmetic.
    FADD(Effect.PURE),
    FSUB(Effect.PURE),
    FMUL(Effect.PURE),
    FDIV(Effect.PURE),
    FSQRT(Effect.PURE),
    FNEG(Effect.PURE),
    FABS(Effect.PURE),
    WORD_TO_DOUBLE(Effect.PURE),
    /** Truncates. The result means nothing unless it fits a signed word. */
    DOUBLE_TO_WORD(Effect.PURE),
    /** Only where a word has 64 bits, like its inverse. */
    DOUBLE_TO_BITS(Effect.PURE),
    BITS_TO_DOUBLE(Effect.PURE),

    // Memory. The address is base + index * scale + #n, with the width and scale in Access.
    /** {@code base [, index]}. Narrow loads zero-extend. */
    LOAD(Effect.READS),
    /** {@code value, base [, index]}. */
    STORE(Effect.WRITES),
    /** {@code base [, index]}: the address itself. It may not be kept across a poll or a call. */
    ADDRESS(Effect.PINNED),
    /** {@code [index]}: the word at byte {@code #n + index} of this thread's state. */
    THREAD_LOAD(Effect.READS),
    /** {@code value [, index]}. */
    THREAD_STORE(Effect.WRITES),

    /** {@code arguments...}: calls Callee. */
    CALL(Effect.WRITES),
    /** {@code address, arguments...}: calls by the C convention. */
    CALL_INDIRECT(Effect.WRITES),
    /** Calls {@code stc_poll}, preserving every register, if the stack pointer is below the thread's limit. */
    POLL(Effect.WRITES),

    // Machine terminators.
    JUMP(1),
    /** {@code a, b}: to the first successor if Condition holds, otherwise to the second. */
    BRANCH(2),
    /** {@code a, b}: the sum, defined only in the first successor; to the second on signed overflow. */
    ADD_CHECKED(2),
    SUB_CHECKED(2),
    MUL_CHECKED(2),
    /**
     * {@code buffer}: calls {@code _setjmp} and goes to the first successor. A later {@code _longjmp}, out of any call
     * or poll, arrives at the second, so what is live there stays in memory that nothing else shares.
     */
    SET_JUMP(2),
    /** {@code [value]}. */
    RETURN(0),
    /** {@code address, parameters...}: leaves for a function that takes this one's own parameters, unchanged. */
    TAIL_CALL(0),
    /** Control never gets here, as after a call that does not return. */
    UNREACHABLE(0),

    // Smalltalk operations start here.
    /** A static object. */
    OBJECT(Effect.PURE);

    /** What limits the moving, sharing and removal of an instruction. */
    public enum Effect {
        /** Depends on its operands alone, and cannot fail. */
        PURE,
        /** Depends on its operands alone, but is safe only behind the checks that precede it. */
        GUARDED,
        /** Stays where it is and is never shared, but may go if unused. */
        PINNED,
        /** Reads memory that may change. */
        READS,
        /** Changes memory or control, so it stays even if its result is unused. */
        WRITES
    }

    private static final int NOT_A_TERMINATOR = -1;

    private final Effect effect;
    private final int successorCount;

    Op(Effect effect) {
        this.effect = effect;
        this.successorCount = NOT_A_TERMINATOR;
    }

    Op(int successorCount) {
        this.effect = Effect.WRITES;
        this.successorCount = successorCount;
    }

    public Effect effect() {
        return effect;
    }

    public boolean isTerminator() {
        return successorCount != NOT_A_TERMINATOR;
    }

    public int successorCount() {
        return successorCount;
    }

    /** Whether a back end implements this operation. */
    public boolean isMachine() {
        return compareTo(OBJECT) < 0;
    }
}
