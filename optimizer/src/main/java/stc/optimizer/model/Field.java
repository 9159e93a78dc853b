package stc.optimizer.model;

import stc.ir.Attribute;

/** A named field. Subclasses share it, so two accesses can meet in memory only if they name the same one. */
public final class Field implements Attribute {
    private final String name;
    private final int index;
    private final RuntimeClass declarer;

    Field(String name, int index, RuntimeClass declarer) {
        this.name = name;
        this.index = index;
        this.declarer = declarer;
    }

    public String name() {
        return name;
    }

    /** Counts from zero. */
    public int index() {
        return index;
    }

    public RuntimeClass declarer() {
        return declarer;
    }

    /** Whether its place is known only once its library is loaded, so that {@link #index} means nothing. */
    public boolean isFloating() {
        return declarer.isFloating();
    }

    @Override
    public String text() {
        return name;
    }
}
