package stc.frontend.source;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One message for the user.
 *
 * @param position null if the fault is not in any source text, as with a missing file
 */
public record Diagnostic(Severity severity, @Nullable SourcePosition position, String message) {
    /** How much of a long line is shown on each side of the caret. */
    private static final int CONTEXT = 100;

    /** Only errors stop a compilation. */
    public enum Severity {
        ERROR,
        WARNING
    }

    /** The first line: {@code file:line:column: error: message}. */
    public String headline() {
        String place = position == null ? "stc" : position.toString();
        return place + ": " + severity.name().toLowerCase(Locale.ROOT) + ": " + message;
    }

    /** The headline, then the source line with a caret under the place. */
    @Override
    public String toString() {
        return position == null ? headline() : headline() + "\n" + excerpt(position);
    }

    private static String excerpt(SourcePosition position) {
        String text = position.source().text();
        int offset = position.offset();
        int start = Math.max(position.source().startOfLine(position.line()), offset - CONTEXT);
        int limit = Math.min(text.length(), offset + CONTEXT);
        StringBuilder line = new StringBuilder();
        StringBuilder caret = new StringBuilder();
        for (int i = start; i < limit && text.charAt(i) != '\n'; i++) {
            char c = text.charAt(i);
            line.append(c != '\t' && Character.isISOControl(c) ? '?' : c);
            if (i < offset && !Character.isLowSurrogate(c)) {
                caret.append(c == '\t' ? '\t' : ' ');
            }
        }
        return line + "\n" + caret + "^";
    }
}
