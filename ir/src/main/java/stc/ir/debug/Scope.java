package stc.ir.debug;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The variables of a method or block, with what holds each at one place in the code. */
public final class Scope {
    private final List<Variable> variables;
    private final List<Holder> holders;
    private final @Nullable Scope outer;

    public Scope(List<Variable> variables, List<Holder> holders, @Nullable Scope outer) {
        this.variables = variables;
        this.holders = holders;
        this.outer = outer;
    }

    public List<Variable> variables() {
        return variables;
    }

    /** One for each variable. */
    public List<Holder> holders() {
        return holders;
    }

    /** For a block that was translated in place, the scope around it. */
    public @Nullable Scope outer() {
        return outer;
    }

    public Scope outermost() {
        return outer == null ? this : outer.outermost();
    }
}
