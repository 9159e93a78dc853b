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
    public static final ClassSet NONE = new ClassSet(0, new long[0], false);
    public static final ClassSet ALL = new ClassSet(0, new long[0], true);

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

    /** How many words of zeros are left out before {@link #listed}, so that a small set is cheap in a large program. */
    private final int start;

    /** A bit for each listed id. Neither the first word nor the last is zero. */
    private final long[] listed;

    private final boolean inverted;
    private final int count;
    private int @Nullable [] ids;

    private ClassSet(int offset, long[] words, boolean inverted) {
        int from = 0;
        int to = words.length;
        while (to > 0 && words[to - 1] == 0) {
            to--;
        }
        while (from < to && words[from] == 0) {
            from++;
        }
        start = to == 0 ? 0 : offset + from;
        listed = to - from == words.length ? words : Arrays.copyOfRange(words, from, to);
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
        return new ClassSet(0, ids.toLongArray(), false);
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
        long[] words = new long[end()];
        System.arraycopy(listed, 0, words, start, listed.length);
        return BitSet.valueOf(words);
    }

    public boolean contains(int id) {
        return (word(id / Long.SIZE) >>> id & 1) != 0;
    }

    public boolean intersects(ClassSet other) {
        if (inverted && other.inverted) {
            return true;
        }
        ClassSet shorter = inverted || (!other.inverted && other.listed.length < listed.length) ? other : this;
        for (int i = shorter.start; i < shorter.end(); i++) {
            if ((word(i) & other.word(i)) != 0) {
                return true;
            }
        }
        return false;
    }

    @SuppressWarnings("ReferenceEquality") // Only a short cut.
    public boolean isWithin(ClassSet other) {
        if (this == other || (other.inverted && other.count == 0)) {
            return true;
        }
        if (size() > other.size()) {
            return false;
        }
        ClassSet bound = inverted ? other : this;
        for (int i = bound.start; i < bound.end(); i++) {
            if ((word(i) & ~other.word(i)) != 0) {
                return false;
            }
        }
        return true;
    }

    public ClassSet complement() {
        return new ClassSet(start, listed, !inverted);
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
        int from = Math.min(start, other.start);
        int to = Math.max(end(), other.end());
        long rest = (word(to) ^ myMask) & (other.word(to) ^ otherMask);
        long[] result = new long[to - from];
        for (int i = from; i < to; i++) {
            result[i - from] = ((word(i) ^ myMask) & (other.word(i) ^ otherMask)) ^ rest;
        }
        return new ClassSet(from, result, rest != resultMask);
    }

    private int end() {
        return start + listed.length;
    }

    /** The members among 64 ids. */
    private long word(int index) {
        long bits = index >= start && index < end() ? listed[index - start] : 0;
        return inverted ? ~bits : bits;
    }

    private int[] ids() {
        if (ids == null) {
            ids = new int[count];
            for (int i = 0, found = 0; i < listed.length; i++) {
                for (long bits = listed[i]; bits != 0; bits &= bits - 1) {
                    ids[found++] = (start + i) * Long.SIZE + Long.numberOfTrailingZeros(bits);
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
        return other instanceof ClassSet set
                && inverted == set.inverted
                && start == set.start
                && Arrays.equals(listed, set.listed);
    }

    @Override
    public int hashCode() {
        return (Arrays.hashCode(listed) * 31 + start) * 2 + (inverted ? 1 : 0);
    }

    @Override
    public String toString() {
        return text();
    }
}
