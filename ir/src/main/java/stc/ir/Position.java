package stc.ir;

import org.jspecify.annotations.Nullable;

/**
 * Where an instruction comes from.
 *
 * @param method the name that a backtrace shows, such as {@code Foo>>bar:} or {@code [] in Foo>>bar:}
 * @param caller where the method was inlined, or null if it is the function's own
 */
public record Position(
        String method, String file, int line, @Nullable Position caller) {
    /** For code that the compiler made up, which backtraces leave out. */
    public static final Position NONE = new Position("", "", 0, null);

    /** This position in a copy of its function that was inlined at {@code site}. */
    public Position inlinedAt(Position site) {
        if (line == 0) {
            return site;
        }
        return new Position(method, file, line, caller == null ? site : caller.inlinedAt(site));
    }

    /** The position in the function that all the rest was inlined into. */
    public Position outermost() {
        return caller == null ? this : caller.outermost();
    }
}
