package stc.frontend.source;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The decoded text of one input, in which every line ends with a line feed. */
public final class SourceFile {
    private final String name;
    private final String text;
    private volatile int @Nullable [] lineStarts;

    /** @param name the path as the user gave it, which diagnostics and backtraces show */
    public SourceFile(String name, String text) {
        this.name = name;
        this.text = text.indexOf('\r') < 0 ? text : text.replace("\r\n", "\n").replace('\r', '\n');
    }

    public String name() {
        return name;
    }

    public String text() {
        return text;
    }

    public SourcePosition at(int offset) {
        return new SourcePosition(this, offset);
    }

    /** The line that holds {@code offset}, counted from 1. */
    int lineOf(int offset) {
        int found = Arrays.binarySearch(lineStarts(), offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    int startOfLine(int line) {
        return lineStarts()[line - 1];
    }

    private int[] lineStarts() {
        int[] starts = lineStarts;
        if (starts == null) {
            starts = new int[64];
            int count = 1;
            for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) {
                if (count == starts.length) {
                    starts = Arrays.copyOf(starts, count * 2);
                }
                starts[count++] = end + 1;
            }
            starts = Arrays.copyOf(starts, count);
            lineStarts = starts;
        }
        return starts;
    }

    @Override
    public String toString() {
        return name;
    }
}
