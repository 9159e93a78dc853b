package stc.ir;

import org.jspecify.annotations.Nullable;
import stc.ir.debug.Scope;

/**
 * Where an instruction comes from.
 *
 * @param method the name that a backtrace shows, such as {@code Foo>>bar:} or {@code [] in Foo>>bar:}
 * @param scope the method's variables just before the instruction runs, or null if they are not described
 * @param caller where the method was inlined, or null if it is the function's own
 */
public record Position(
        String method,
        String file,
        int line,
        @Nullable Scope scope,
        @Nullable Position caller) {
    /** For code that the compiler made up, which backtraces leave out. */
    public static final Position NONE = new Position("", "", 0, null);

    public Position(String method, String file, int line, @Nullable Position caller) {
        this(method, file, line, null, caller);
    }

    public Position onLine(int newLine) {
        return new Position(method, file, newLine, scope, caller);
    }

    public Position in(@Nullable Scope newScope) {
        return new Position(method, file, line, newScope, caller);
    }

    /** This position in a copy of its function that was inlined at {@code site}. */
    public Position inlinedAt(Position site) {
        if (line == 0) {
            return site;
        }
        return new Position(method, file, line, scope, caller == null ? site : caller.inlinedAt(site));
    }

    /** The position in the function that all the rest was inlined into. */
    public Position outermost() {
        return caller == null ? this : caller.outermost();
    }

    /** Whether it, or any call that it was inlined at, has a scope. */
    public boolean hasVariables() {
        return scope != null || (caller != null && caller.hasVariables());
    }
}
