package stc.ir;

import java.util.Arrays;
import java.util.BitSet;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import stc.ir.layout.KernelClass;

/**
 * An immutable set of classes: a few listed ones, or all but a few. Classes go by the compiler's own ids, which are not
 * the numbers in object headers, except for the kernel classes.
 */
public final class ClassSet implements Attribute {
    public static final ClassSet NONE = new ClassSet(new long[0], false);
    public static final ClassSet ALL = new ClassSet(new long[0], true);

    public static final ClassSet SMALL_INTEGER = of(KernelClass.SMALL_INTEGER);
    public static final ClassSet CHARACTER = of(KernelClass.CHARACTER);
    public static final ClassSet NIL = of(KernelClass.UNDEFINED_OBJECT);
    public static final ClassSet TRUE = of(KernelClass.TRUE);
    public static final ClassSet FALSE = of(KernelClass.FALSE);
    public static final ClassSet BOOLEAN = TRUE.union(FALSE);
    public static final ClassSet FLOAT = of(KernelClass.FLOAT);
    public static final ClassSet LARGE_INTEGER =
            of(KernelClass.LARGE_POSITIVE_INTEGER).union(of(KernelClass.LARGE_NEGATIVE_INTEGER));
    public static final ClassSet ARRAY = of(KernelClass.ARRAY);
    public static final ClassSet SYMBOL = of(KernelClass.SYMBOL);
    public static final ClassSet CLOSURE = of(KernelClass.BLOCK_CLOSURE);
    public static final ClassSet CELL = of(KernelClass.CELL);
    /** The classes whose instances are never pointers. */
    public static final ClassSet IMMEDIATE =
            SMALL_INTEGER.union(CHARACTER).union(NIL).union(BOOLEAN);

    /** A bit for each listed id. The last word is not zero. */
    private final long[] listed;

    private final boolean inverted;
    private final int count;
    private int @Nullable [] ids;

    private ClassSet(long[] listed, boolean inverted) {
        this.listed = listed;
        this.inverted = inverted;
        int bits = 0;
        for (long word : listed) {
            bits += Long.bitCount(word);
        }
        count = bits;
    }

    public static ClassSet of(int... ids) {
        BitSet bits = new BitSet();
        for (int id : ids) {
            bits.set(id);
        }
        return of(bits);
    }

    public static ClassSet of(BitSet ids) {
        return new ClassSet(ids.toLongArray(), false);
    }

    public static ClassSet of(KernelClass kernelClass) {
        return of(kernelClass.number());
    }

    public boolean isEmpty() {
        return !inverted && count == 0;
    }

    /** Whether the members are listed, so that {@link #size} and {@link #get} apply. */
    public boolean isFinite() {
        return !inverted;
    }

    public boolean isSingle() {
        return !inverted && count == 1;
    }

    public int size() {
        return inverted ? Integer.MAX_VALUE : count;
    }

    /** The members of a finite set, in ascending order. */
    public int get(int index) {
        return ids()[index];
    }

    /** The members of a finite set. */
    public BitSet toBitSet() {
        return BitSet.valueOf(listed);
    }

    public boolean contains(int id) {
        return (word(id / Long.SIZE) >>> id & 1) != 0;
    }

    public boolean intersects(ClassSet other) {
        if (inverted && other.inverted) {
            return true;
        }
        for (int i = (inverted ? other : this).listed.length - 1; i >= 0; i--) {
            if ((word(i) & other.word(i)) != 0) {
                return true;
            }
        }
        return false;
    }

    public boolean isWithin(ClassSet other) {
        if (other.inverted && other.count == 0) {
            return true;
        }
        if (size() > other.size()) {
            return false;
        }
        for (int i = (inverted ? other : this).listed.length - 1; i >= 0; i--) {
            if ((word(i) & ~other.word(i)) != 0) {
                return false;
            }
        }
        return true;
    }

    public ClassSet complement() {
        return new ClassSet(listed, !inverted);
    }

    /** Answers this very set if the other adds nothing. */
    public ClassSet union(ClassSet other) {
        if (other.isWithin(this)) {
            return this;
        }
        return isWithin(other) ? other : meet(-1, other, -1, -1);
    }

    public ClassSet intersection(ClassSet other) {
        if (isWithin(other)) {
            return this;
        }
        return other.isWithin(this) ? other : meet(0, other, 0, 0);
    }

    public ClassSet without(ClassSet other) {
        return intersects(other) ? meet(0, other, -1, 0) : this;
    }

    /** The intersection, with either operand or the result complemented where its mask is all ones. */
    private ClassSet meet(long myMask, ClassSet other, long otherMask, long resultMask) {
        int length = Math.max(listed.length, other.listed.length);
        long rest = (word(length) ^ myMask) & (other.word(length) ^ otherMask);
        while (length > 0 && ((word(length - 1) ^ myMask) & (other.word(length - 1) ^ otherMask)) == rest) {
            length--;
        }
        long[] result = new long[length];
        for (int i = 0; i < length; i++) {
            result[i] = ((word(i) ^ myMask) & (other.word(i) ^ otherMask)) ^ rest;
        }
        return new ClassSet(result, rest != resultMask);
    }

    /** The members among 64 ids. */
    private long word(int index) {
        long bits = index < listed.length ? listed[index] : 0;
        return inverted ? ~bits : bits;
    }

    private int[] ids() {
        if (ids == null) {
            ids = new int[count];
            for (int i = 0, found = 0; i < listed.length; i++) {
                for (long bits = listed[i]; bits != 0; bits &= bits - 1) {
                    ids[found++] = i * Long.SIZE + Long.numberOfTrailingZeros(bits);
                }
            }
        }
        return ids;
    }

    @Override
    public String text() {
        StringJoiner text = new StringJoiner(" ", inverted ? "not {" : "{", "}");
        for (int id : ids()) {
            text.add(id < KernelClass.LIMIT ? KernelClass.numbered(id).className() : Integer.toString(id));
        }
        return text.toString();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ClassSet set && inverted == set.inverted && Arrays.equals(listed, set.listed);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(listed) * 2 + (inverted ? 1 : 0);
    }

    @Override
    public String toString() {
        return text();
    }
}
