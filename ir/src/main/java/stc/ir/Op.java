package stc.ir;

/**
 * Every operation. Operands are shown in order; {@code #n} is {@link Instr#number()} and a capitalised word is the
 * {@link Attribute}. A back end sees only the machine operations; lowering removes the rest.
 */
public enum Op {
    // Machine values.
    /** Parameter {@code #n}, with its block Routine if it is a closure of only that. Only in the entry block. */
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
    /** {@code [address,] [slot for the result,] arguments...}: calls any C function, as its Prototype says. */
    CALL_FOREIGN(Effect.WRITES),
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
    /** {@code [value [, upper word]]}. The latter makes a C integer that is two words wide. */
    RETURN(0),
    /** {@code address, parameters...}: leaves for a function that takes this one's own parameters, unchanged. */
    TAIL_CALL(0),
    /** Control never gets here, as after a call that does not return. */
    UNREACHABLE(0),

    // Smalltalk operations start here.
    /** The StaticObject. */
    OBJECT(Effect.PURE),
    /** Variable {@code #n}. Variables exist only between a pass and the SSA construction that ends it. */
    VARIABLE_GET(Effect.READS),
    /** {@code value}. */
    VARIABLE_SET(Effect.WRITES),

    /** {@code receiver, arguments...}: looks up the Selector and runs the method. {@code #n} is as for {@link #INVOKE}. */
    SEND(Effect.WRITES),
    /** {@code receiver, arguments...}: runs the Routine. {@code #n} is the optimiser's Expectation of it. */
    INVOKE(Effect.WRITES),
    /** {@code arguments...}: calls the Primitive, which cannot fail. */
    PRIMITIVE(Effect.WRITES),

    /** {@code captured values...}: a closure of the block Routine. */
    CLOSURE(Effect.PINNED),
    /** {@code closure}: its captured value {@code #n}. */
    CAPTURED(Effect.GUARDED),
    /** {@code closure}: how many arguments it takes. */
    ARGUMENT_COUNT(Effect.GUARDED),
    /** {@code closure, arguments...}: runs a closure that takes that many. */
    CALL_BLOCK(Effect.WRITES),
    /** {@code value}: a new home for the Cell, a variable that closures share. */
    NEW_CELL(Effect.PINNED),
    /** {@code cell}. */
    CELL_GET(Effect.READS),
    /** {@code cell, value}. */
    CELL_SET(Effect.WRITES),

    /** {@code fields...}: an instance of the fixed RuntimeClass. */
    NEW(Effect.PINNED),
    /** {@code length}: an instance of the indexed RuntimeClass. It may signal OutOfMemory. */
    NEW_INDEXED(Effect.WRITES),
    /** {@code elements...}: an Array. */
    NEW_ARRAY(Effect.PINNED),
    /** {@code object}: its Field. */
    FIELD_GET(Effect.READS),
    /** {@code object, value}. */
    FIELD_SET(Effect.WRITES),
    /** The value of the binding StaticObject. */
    GLOBAL_GET(Effect.READS),
    /** {@code value}. */
    GLOBAL_SET(Effect.WRITES),
    /** The thread's value in the ThreadSlot. */
    SLOT_GET(Effect.READS),
    /** {@code value}. */
    SLOT_SET(Effect.WRITES),
    /** {@code object}: the number of elements of an object of the Shape, as a SmallInteger. */
    LENGTH(Effect.GUARDED),
    /** {@code object, index}, with a SmallInteger index in range: a value, a word or a double, as the Shape says. */
    ELEMENT_GET(Effect.READS),
    /** {@code object, index, element}. */
    ELEMENT_SET(Effect.WRITES),
    /** {@code value}: its class. */
    CLASS_OF(Effect.PURE),

    /** {@code word}: the SmallInteger of a word that is known to fit. */
    TAG(Effect.PURE),
    UNTAG(Effect.PURE),
    /** {@code word}: the Character of a code point. */
    CHARACTER(Effect.PURE),
    CODE_POINT(Effect.PURE),
    /** {@code double}: a Float. */
    BOX(Effect.PURE),
    UNBOX(Effect.GUARDED),
    /** {@code double}: the Float or nil that a raw field holds. */
    BOX_OR_NIL(Effect.PURE),
    UNBOX_OR_NIL(Effect.GUARDED),
    /** {@code double}: the same, unless it is the signalling NaN that stands for nil, which is made quiet. */
    AVOID_NIL(Effect.PURE),
    /** {@code a, b}: SmallInteger {@code //}, behind the same checks as {@link #DIV}. {@code #n} is 1 if neither is negative. */
    FLOOR_DIVIDE(Effect.GUARDED),
    FLOOR_MODULO(Effect.GUARDED),
    /** {@code doubles...}: the C library's function Name. */
    MATH(Effect.GUARDED),

    /** Adds one to the profile's counter {@code #n}. */
    COUNT(Effect.WRITES),
    /** Does nothing, but says that a profile saw control hardly ever come here. */
    RARE(Effect.WRITES),

    /** What a non-local return brought. It opens the second successor of {@link #ENTER_HOME}. */
    LANDED(Effect.PINNED),
    /** {@code block}: opens an unwind frame that runs the block if it is unwound. */
    ENTER_CLEANUP(Effect.WRITES),
    /** {@code frame}: closes the innermost unwind frame, which is that home or clean-up. */
    LEAVE_FRAME(Effect.WRITES),
    /** {@code home, value}: a non-local return. Control goes on from here only if the home is gone. */
    RETURN_TO_HOME(Effect.WRITES),

    /** Opens an unwind frame, which is its value in the first successor. Non-local returns go to the second. */
    ENTER_HOME(2),
    /** {@code value}: to the first successor if its class is in the ClassSet. */
    IS_CLASS(2),
    /** {@code value, class}: the same for a class that is known only at run time, with its subclasses. */
    IS_KIND_OF(2),
    /** {@code closure}: to the first successor if it takes {@code #n} arguments. */
    TAKES_ARGUMENTS(2),
    /** {@code closure}: to the first successor if it is one of the block Routine. */
    IS_BLOCK(2),
    /** {@code arguments...}: the Primitive's result, in the first successor; to the second if it fails. */
    TRY_PRIMITIVE(2);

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
