package stc.frontend.ast;

import stc.frontend.source.SourcePosition;

/** An argument or temporary of a method or block. There is one object for each, compared by identity. */
public final class Local implements Binding {
    private final String name;
    private final boolean isArgument;
    private final SourcePosition position;

    public Local(String name, boolean isArgument, SourcePosition position) {
        this.name = name;
        this.isArgument = isArgument;
        this.position = position;
    }

    @Override
    public String identifier() {
        return name;
    }

    /** Arguments are never assigned. */
    public boolean isArgument() {
        return isArgument;
    }

    public SourcePosition position() {
        return position;
    }

    @Override
    public String toString() {
        return name;
    }
}
