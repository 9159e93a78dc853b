package stc.optimizer.model;

/** A message name. There is one object for each, from {@link Universe#selector}. */
public final class Selector {
    private final String name;
    private final int arity;

    Selector(String name, int arity) {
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

    @Override
    public String toString() {
        return "#" + name;
    }
}
