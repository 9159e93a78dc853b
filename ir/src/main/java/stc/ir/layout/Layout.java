package stc.ir.layout;

import java.math.BigInteger;
import java.util.OptionalLong;

/**
 * Tags and offsets for one word size. {@code docs/architecture.md} draws them.
 *
 * <p>Offsets count from the start of an object; from a tagged pointer they are {@link #POINTER_TAG} less.
 */
public enum Layout {
    WORD64(8, 3, 1, 2, 6),
    WORD32(4, 1, 3, 3, 7);

    public static final int POINTER_TAG = 1;
    /** Characters, immediate floats and the constants have this many tag bits. */
    public static final int TAG_BITS = 3;

    public static final int TAG_MASK = (1 << TAG_BITS) - 1;
    /** These low bits of an immediate decide its class. */
    public static final int IMMEDIATE_CLASS_MASK = 31;

    public static final int FLOAT_TAG = 4;
    /**
     * An immediate float is its bits plus this, rotated left. The sum turns three exponent bits into the tag exactly
     * for zero, the infinities, NaN and magnitudes from 2^-63 to 2^65, so that no case needs a test of its own.
     */
    public static final long FLOAT_BIAS = (2L * FLOAT_TAG + 1) << 58;

    public static final int FLOAT_ROTATION = 5;

    /** What a raw field holds for nil: a signalling NaN, which arithmetic never makes and no Float is made from. */
    public static final long NIL_DOUBLE = 0x7FF5_7C00_0000_0006L;
    /** The most raw fields of a class. */
    public static final int MAX_RAW_FIELDS = 127;

    /** 32 bits of class number, 8 of collector state and 24 of identity hash, which is zero until asked for. */
    public static final int HEADER_SIZE = 8;

    public static final int STATE_OFFSET = 4;
    /** Where the hash starts in the header's second half. */
    public static final int HASH_SHIFT = 8;
    /** The state bit that sends stores of pointers into this object to {@code stc_remember}. The barrier needs it to be their tag. */
    public static final int STATE_WATCHED = POINTER_TAG;
    /** The state bit of objects that lie in the executable. They also start out watched. */
    public static final int STATE_STATIC = 2;

    /** Objects are aligned to this, and each multiple of it up to {@link #MAX_SMALL_SIZE} is a size class. */
    public static final int GRANULE = 8;

    public static final int MIN_OBJECT_SIZE = 16;
    public static final int MAX_SMALL_SIZE = 256;

    /** A closure's shape is its argument count, plus its count of captured values shifted by this. */
    public static final int CLOSURE_ARITY_BITS = 8;

    /** The words of a {@code struct stc_frame}; the first links it to the frame outside it. */
    public static final int FRAME_WORDS = 5;
    /** Room for a {@code jmp_buf}, which follows the frame of a home. The runtime asserts that it is enough. */
    public static final int JUMP_BUFFER_SIZE = 200;

    private final int wordSize;
    private final int integerShift;
    private final int pointerMask;
    private final int characterTag;
    private final int constantTag;

    Layout(int wordSize, int integerShift, int pointerMask, int characterTag, int constantTag) {
        this.wordSize = wordSize;
        this.integerShift = integerShift;
        this.pointerMask = pointerMask;
        this.characterTag = characterTag;
        this.constantTag = constantTag;
    }

    public int wordSize() {
        return wordSize;
    }

    public int wordBits() {
        return wordSize * Byte.SIZE;
    }

    /** The low word of {@code value}, sign-extended as the IR keeps its constants. */
    public long wrap(long value) {
        int spare = Long.SIZE - wordBits();
        return value << spare >> spare;
    }

    public long maxWord() {
        return Long.MAX_VALUE >> (Long.SIZE - wordBits());
    }

    public long minWord() {
        return ~maxWord();
    }

    /** A SmallInteger is its value shifted left by this. */
    public int integerShift() {
        return integerShift;
    }

    public int integerMask() {
        return (1 << integerShift) - 1;
    }

    /** A value is a pointer if these bits of it are {@link #POINTER_TAG}. */
    public int pointerMask() {
        return pointerMask;
    }

    public int characterTag() {
        return characterTag;
    }

    public boolean isSmallInteger(BigInteger value) {
        return value.bitLength() < wordBits() - integerShift;
    }

    public long maxSmallInteger() {
        return maxWord() >> integerShift;
    }

    public long smallInteger(long value) {
        return value << integerShift;
    }

    public long character(int codePoint) {
        return (long) codePoint << TAG_BITS | characterTag;
    }

    public long nil() {
        return constant(0);
    }

    public long bool(boolean value) {
        return constant(value ? 2 : 1);
    }

    /** What a C primitive answers to make its method's Smalltalk code run. No program ever sees it. */
    public long failed() {
        return constant(3);
    }

    private long constant(int index) {
        return (long) index << TAG_BITS | constantTag;
    }

    public boolean hasImmediateFloats() {
        return wordSize == Double.BYTES;
    }

    /** The immediate form of the double with these bits, if it has one. */
    public OptionalLong immediateFloat(long bits) {
        long word = Long.rotateLeft(bits + FLOAT_BIAS, FLOAT_ROTATION);
        return hasImmediateFloats() && (word & TAG_MASK) == FLOAT_TAG ? OptionalLong.of(word) : OptionalLong.empty();
    }

    /** The class of a value that is not a pointer. */
    public KernelClass classOfImmediate(long value) {
        if ((value & integerMask()) == 0) {
            return KernelClass.SMALL_INTEGER;
        }
        if ((value & TAG_MASK) == characterTag) {
            return KernelClass.CHARACTER;
        }
        if ((value & TAG_MASK) != constantTag) {
            return KernelClass.FLOAT;
        }
        if (value == bool(true)) {
            return KernelClass.TRUE;
        }
        return value == bool(false) ? KernelClass.FALSE : KernelClass.UNDEFINED_OBJECT;
    }

    public int fieldOffset(int index) {
        return HEADER_SIZE + index * wordSize;
    }

    /** The length follows the named fields, so that they lie alike in indexed and fixed classes. */
    public int lengthOffset(int fieldCount) {
        return fieldOffset(fieldCount);
    }

    public int elementsOffset(int fieldCount) {
        return fieldOffset(fieldCount + 1);
    }

    public int elementSize(Format format) {
        return switch (format) {
            case BYTES -> Byte.BYTES;
            case WORDS -> Integer.BYTES;
            case DOUBLES, BOXED_FLOAT -> Double.BYTES;
            case FIXED, EPHEMERON, POINTERS, WEAK, CLOSURE -> wordSize;
        };
    }

    public int closureCodeOffset() {
        return fieldOffset(0);
    }

    public int closureShapeOffset() {
        return fieldOffset(1);
    }

    public int capturedOffset(int index) {
        return fieldOffset(2 + index);
    }

    /** The room that an object of this many bytes takes. */
    public static int allocationSize(int bytes) {
        return Math.max(MIN_OBJECT_SIZE, (bytes + GRANULE - 1) & -GRANULE);
    }

    public int threadOffset(ThreadField field) {
        return field.index() * wordSize;
    }

    /** Where the thread keeps the address of its next free cell of {@code size} bytes. */
    public int cursorOffset(int size) {
        return (ThreadField.COUNT + size / GRANULE * 2) * wordSize;
    }

    /** Where the thread keeps the end of the run of free cells that its cursor is in. */
    public int limitOffset(int size) {
        return cursorOffset(size) + wordSize;
    }
}
