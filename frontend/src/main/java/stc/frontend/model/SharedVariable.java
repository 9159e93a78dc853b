package stc.frontend.model;

import org.jspecify.annotations.Nullable;

/** A variable of which the program has just one. There is one object for each, compared by identity. */
public final class SharedVariable {
    /** Decides a variable's first value, and who can see it. */
    public enum Kind {
        /** A class variable or pool variable of {@link #owner}. It starts as nil. */
        CLASS_VARIABLE,
        /** A variable of top-level statements. It starts as nil, and reflection does not see it. */
        TOP_LEVEL,
        /** The constant instance of {@link #owner} that {@code <global:>} asks for. */
        GLOBAL_INSTANCE,
        /** A global that no source defines, though {@code Smalltalk at:put:} or an assignment may. */
        UNDEFINED_GLOBAL
    }

    private final String name;
    private final Kind kind;
    private final @Nullable ClassDef owner;

    public SharedVariable(String name, Kind kind, @Nullable ClassDef owner) {
        this.name = name;
        this.kind = kind;
        this.owner = owner;
    }

    public String name() {
        return name;
    }

    public Kind kind() {
        return kind;
    }

    /** The declaring class of a class variable, or the class of a global instance; otherwise null. */
    public @Nullable ClassDef owner() {
        return owner;
    }

    @Override
    public String toString() {
        return name;
    }
}
