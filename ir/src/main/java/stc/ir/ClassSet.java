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
    public static final ClassSet NONE = new ClassSet(new int[0], false);
    public static final ClassSet ALL = new ClassSet(new int[0], true);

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
    public static final ClassSet IMMEDIATE = SMALL_INTEGER.union(CHARACTER).union(NIL).union(BOOLEAN);

    private final int[] listed;
    private final boolean inverted;

    private ClassSet(int[] listed, boolean inverted) {
        this.listed = listed;
        this.inverted = inverted;
    }

    /** The set of these different ids. */
    public static ClassSet of(int... ids) {
        int[] sorted = ids.clone();
        Arrays.sort(sorted);
        return new ClassSet(sorted, false);
    }

    public static ClassSet of(BitSet ids) {
        int[] listed = new int[ids.cardinality()];
        for (int i = 0, id = -1; i < listed.length; i++) {
            id = ids.nextSetBit(id + 1);
            listed[i] = id;
        }
        return new ClassSet(listed, false);
    }

    public static ClassSet of(KernelClass kernelClass) {
        return of(kernelClass.number());
    }

    public boolean isEmpty() {
        return !inverted && listed.length == 0;
    }

    /** Whether the members are listed, so that {@link #size} and {@link #get} apply. */
    public boolean isFinite() {
        return !inverted;
    }

    public boolean isSingle() {
        return !inverted && listed.length == 1;
    }

    public int size() {
        return inverted ? Integer.MAX_VALUE : listed.length;
    }

    /** The members of a finite set, in ascending order. */
    public int get(int index) {
        return listed[index];
    }

    public boolean contains(int id) {
        return (Arrays.binarySearch(listed, id) >= 0) != inverted;
    }

    public boolean intersects(ClassSet other) {
        if (size() > other.size()) {
            return other.intersects(this);
        }
        for (int id : listed) {
            if (other.contains(id)) {
                return true;
            }
        }
        return inverted;
    }

    public boolean isWithin(ClassSet other) {
        if (inverted) {
            return other.inverted && other.complement().isWithin(complement());
        }
        for (int id : listed) {
            if (!other.contains(id)) {
                return false;
            }
        }
        return true;
    }

    public ClassSet complement() {
        return new ClassSet(listed, !inverted);
    }

    public ClassSet union(ClassSet other) {
        if (other.isWithin(this)) {
            return this;
        }
        return isWithin(other) ? other : complement().meet(other.complement()).complement();
    }

    public ClassSet intersection(ClassSet other) {
        if (isWithin(other)) {
            return this;
        }
        return other.isWithin(this) ? other : meet(other);
    }

    public ClassSet without(ClassSet other) {
        return intersects(other) ? meet(other.complement()) : this;
    }

    private ClassSet meet(ClassSet other) {
        int[] result = new int[listed.length + other.listed.length];
        int count = 0;
        boolean resultInverted = inverted && other.inverted;
        for (int i = 0, j = 0; i < listed.length || j < other.listed.length; ) {
            int mine = i < listed.length ? listed[i] : Integer.MAX_VALUE;
            int theirs = j < other.listed.length ? other.listed[j] : Integer.MAX_VALUE;
            int id = Math.min(mine, theirs);
            boolean member = (mine == id) != inverted && (theirs == id) != other.inverted;
            if (member != resultInverted) {
                result[count++] = id;
            }
            i += mine == id ? 1 : 0;
            j += theirs == id ? 1 : 0;
        }
        return new ClassSet(Arrays.copyOf(result, count), resultInverted);
    }

    @Override
    public String text() {
        StringJoiner text = new StringJoiner(" ", inverted ? "not {" : "{", "}");
        for (int id : listed) {
            text.add(id < KernelClass.LIMIT ? KernelClass.values()[id - 1].className() : Integer.toString(id));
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
