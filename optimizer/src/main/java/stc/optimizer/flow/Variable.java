package stc.optimizer.flow;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import stc.ir.ClassSet;

/**
 * A type that only grows: that of a parameter, result, field or captured value. So that it cannot grow for long, it
 * gives up on following many identities, and then on listing many classes.
 */
final class Variable {
    private static final int MAX_CLASSES = 40;
    private static final int MAX_IDENTITIES = 8;
    /** For a variable that holds Symbols alone, which are likely to be performed. */
    private static final int MAX_SELECTORS = 32;

    private final Identities identities;
    private final @Nullable ClassSet saturation;
    private final Readers readers = new Readers();
    private List<Variable> followers = List.of();
    private Type type = Type.NONE;
    private boolean followsIdentities = true;

    /** Too many classes become {@code saturation}; if that is null, they are always listed. */
    Variable(Identities identities, @Nullable ClassSet saturation) {
        this.identities = identities;
        this.saturation = saturation;
    }

    Type type() {
        return type;
    }

    Type readBy(Activation reader) {
        readers.add(reader);
        return type;
    }

    void wakeReaders() {
        readers.wake();
    }

    /** From now on, {@code other} includes this. */
    void flowInto(Variable other) {
        if (followers.isEmpty()) {
            followers = new ArrayList<>();
        }
        followers.add(other);
        other.add(type);
    }

    @SuppressWarnings("ReferenceEquality") // A join that adds nothing is the same object.
    void add(Type added) {
        Type joined = type.join(followsIdentities ? added : identities.forget(added));
        if (joined == type) {
            return;
        }
        if (saturation != null) {
            joined = joined.join(Type.of(
                    identities.generalisationOf(joined.classes, MAX_CLASSES).intersection(saturation)));
        }
        followsIdentities &=
                joined.identities.length <= (joined.classes.equals(ClassSet.SYMBOL) ? MAX_SELECTORS : MAX_IDENTITIES);
        type = followsIdentities ? joined : identities.forget(joined);
        readers.wake();
        for (Variable follower : followers) {
            follower.add(type);
        }
    }
}
