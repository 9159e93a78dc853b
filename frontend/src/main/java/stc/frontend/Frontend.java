package stc.frontend;

import java.nio.file.Path;
import java.util.List;
import stc.frontend.declaration.Declarations;
import stc.frontend.format.InputReader;
import stc.frontend.format.LibraryReader;
import stc.frontend.model.Globals;
import stc.frontend.model.Program;
import stc.frontend.resolve.Linker;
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
        Declarations declarations = new Declarations();
        LibraryReader.read(options.library(), options.dialect(), declarations, diagnostics);
        InputReader reader = new InputReader(options, declarations, diagnostics);
        for (Path input : inputs) {
            reader.read(input);
        }
        for (String statements : options.statements()) {
            reader.readStatements(statements);
        }
        if (diagnostics.hasErrors()) {
            // Whatever a syntax error made the readers skip would now be reported as missing.
            return new Program(List.of(), new Globals(), List.of(), reader.sources());
        }
        return new Linker(declarations, diagnostics, false).link(options.dialect(), reader.sources());
    }

    /** Parses and checks every method of the library, which {@link #load} does only for those that are used. */
    public static Program checkLibrary(Path library, Dialect dialect, Diagnostics diagnostics) {
        Declarations declarations = new Declarations();
        LibraryReader.read(library, dialect, declarations, diagnostics);
        return new Linker(declarations, diagnostics, true).link(dialect, List.of());
    }
}
