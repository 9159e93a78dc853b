package stc.optimizer.flow;

import java.util.Arrays;
import stc.ir.ClassSet;

/**
 * What a value may be: its classes, and which blocks and Symbols it is if it is one. Types are immutable, and joining
 * answers the receiver itself if nothing was added, so that {@code ==} detects change.
 */
final class Type {
    private static final Identity[] NO_IDENTITIES = {};
    static final Type NONE = new Type(ClassSet.NONE, NO_IDENTITIES);
    static final Type NIL = of(ClassSet.NIL);
    static final Type BOOLEAN = of(ClassSet.BOOLEAN);
    static final Type SMALL_INTEGER = of(ClassSet.SMALL_INTEGER);

    final ClassSet classes;
    /** By ascending id. */
    final Identity[] identities;

    private Type(ClassSet classes, Identity[] identities) {
        this.classes = classes;
        this.identities = identities;
    }

    static Type of(ClassSet classes) {
        return new Type(classes, NO_IDENTITIES);
    }

    static Type of(Identity identity) {
        return new Type(ClassSet.of(identity.classId()), new Identity[] {identity});
    }

    boolean isEmpty() {
        return classes.isEmpty();
    }

    boolean isSame(Type other) {
        return classes.equals(other.classes) && Arrays.equals(identities, other.identities);
    }

    @SuppressWarnings("ReferenceEquality") // A union that adds nothing is the same object.
    Type join(Type other) {
        if (this == other || other.isEmpty()) {
            return this;
        }
        if (isEmpty()) {
            return other;
        }
        ClassSet allClasses = classes.union(other.classes);
        Identity[] allIdentities = merge(identities, other.identities);
        return allClasses == classes && allIdentities == identities ? this : new Type(allClasses, allIdentities);
    }

    Type within(ClassSet allowed) {
        if (classes.isWithin(allowed)) {
            return this;
        }
        Identity[] kept = new Identity[identities.length];
        int count = 0;
        for (Identity identity : identities) {
            if (allowed.contains(identity.classId())) {
                kept[count++] = identity;
            }
        }
        return new Type(classes.intersection(allowed), Arrays.copyOf(kept, count));
    }

    private static Identity[] merge(Identity[] mine, Identity[] theirs) {
        if (theirs.length == 0) {
            return mine;
        }
        Identity[] all = new Identity[mine.length + theirs.length];
        int count = 0;
        for (int i = 0, j = 0; i < mine.length || j < theirs.length; ) {
            int left = i < mine.length ? mine[i].id() : Integer.MAX_VALUE;
            int right = j < theirs.length ? theirs[j].id() : Integer.MAX_VALUE;
            all[count++] = left <= right ? mine[i] : theirs[j];
            i += left <= right ? 1 : 0;
            j += right <= left ? 1 : 0;
        }
        return count == mine.length ? mine : Arrays.copyOf(all, count);
    }
}
