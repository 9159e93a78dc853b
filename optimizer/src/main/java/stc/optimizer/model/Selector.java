package stc.optimizer.model;

import org.jspecify.annotations.Nullable;

/** A message name. There is one object for each, from {@link Universe#selector}. */
public final class Selector {
    private final String name;
    private final int arity;

    private final @Nullable RuntimeClass above;

    Selector(String name, int arity, @Nullable RuntimeClass above) {
        this.above = above;
        this.name = name;
        this.arity = arity;
    }

    public String name() {
        return name;
    }

    /** The number of arguments, without the receiver. */
    public int arity() {
        return arity;
    }

    /** The class above which lookup starts, or null if it starts at the receiver's. */
    public @Nullable RuntimeClass above() {
        return above;
    }

    @Override
    public String toString() {
        return above == null ? "#" + name : "#" + name + " above " + above + "." + above.id();
    }
}
