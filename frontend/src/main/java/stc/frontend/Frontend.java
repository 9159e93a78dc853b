package stc.frontend;

import java.nio.file.Path;
import java.util.List;
import stc.frontend.model.Program;
import stc.frontend.source.Diagnostics;

/** Reads a program. */
public final class Frontend {
    private Frontend() {}

    /**
     * Loads the library and {@code inputs}, which are files and folders in any format, and checks all of the user's
     * code. The answer may be compiled only if {@code diagnostics} then has no errors. A fault in a library method is
     * reported there later, when its body is first asked for.
     */
    public static Program load(List<Path> inputs, LoadOptions options, Diagnostics diagnostics) {
        throw new UnsupportedOperationException("the source readers are not written yet");
    }
}
