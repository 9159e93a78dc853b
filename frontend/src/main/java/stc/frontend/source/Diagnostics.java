package stc.frontend.source;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import stc.frontend.source.Diagnostic.Severity;

/** Collects the errors and warnings of one compilation. */
public final class Diagnostics {
    private static final int MOST_PRINTED = 100;

    private final List<Diagnostic> all = new ArrayList<>();
    private int errorCount;

    public void error(@Nullable SourcePosition position, String message) {
        report(Severity.ERROR, position, message);
    }

    public void warning(@Nullable SourcePosition position, String message) {
        report(Severity.WARNING, position, message);
    }

    public synchronized void report(Severity severity, @Nullable SourcePosition position, String message) {
        all.add(new Diagnostic(severity, position, message));
        if (severity == Severity.ERROR) {
            errorCount++;
        }
    }

    public synchronized boolean hasErrors() {
        return errorCount > 0;
    }

    public synchronized void clear() {
        all.clear();
        errorCount = 0;
    }

    /** Everything reported so far, by file and place. */
    public synchronized List<Diagnostic> all() {
        List<Diagnostic> sorted = new ArrayList<>(all);
        if (sorted.size() > 1) {
            sorted.sort(Comparator.comparing(
                    Diagnostic::position,
                    Comparator.nullsFirst(
                            Comparator.comparing(SourcePosition::file).thenComparingInt(SourcePosition::offset))));
        }
        return sorted;
    }

    /** Prints the errors, or the warnings if there are no errors, since errors cause false warnings. */
    public void printOn(PrintWriter out) {
        Severity shown = hasErrors() ? Severity.ERROR : Severity.WARNING;
        int count = 0;
        for (Diagnostic diagnostic : all()) {
            if (diagnostic.severity() == shown && ++count <= MOST_PRINTED) {
                out.println(diagnostic);
            }
        }
        if (count > MOST_PRINTED) {
            out.println("stc: and " + (count - MOST_PRINTED) + " more");
        }
        out.flush();
    }
}
