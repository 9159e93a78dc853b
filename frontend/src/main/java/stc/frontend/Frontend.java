package stc.frontend;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import stc.frontend.declaration.Declarations;
import stc.frontend.format.InputReader;
import stc.frontend.format.LibraryReader;
import stc.frontend.model.Boundary;
import stc.frontend.model.Globals;
import stc.frontend.model.Openness;
import stc.frontend.model.Program;
import stc.frontend.resolve.ProgramBuilder;
import stc.frontend.source.Diagnostics;
import stc.frontend.source.SourceFile;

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
        LibraryReader.read(options, declarations, diagnostics);
        InputReader reader = new InputReader(options, declarations, diagnostics);
        for (Path input : options.against()) {
            reader.read(input);
        }
        declarations.scripts().clear();
        Set<String> foreignFiles = new HashSet<>();
        for (SourceFile source : reader.sources()) {
            foreignFiles.add(source.name());
        }
        for (Path input : inputs) {
            reader.read(input);
        }
        for (String statements : options.statements()) {
            reader.readStatements(statements);
        }
        if (diagnostics.hasErrors()) {
            // Whatever a syntax error made the readers skip would now be reported as missing.
            return new Program(List.of(), new Globals(), List.of(), reader.sources(), Boundary.SEALED);
        }
        Boundary boundary = new Boundary(
                options.openness(), foreignFiles, new HashSet<>(), reader.needs(), options.hasUmbilical(), null);
        return new ProgramBuilder(declarations, diagnostics, false, boundary).build(options, reader.sources());
    }

    /** Parses and checks every method of the library, which {@link #load} does only for those that are used. */
    public static Program checkLibrary(Path library, Dialect dialect, Diagnostics diagnostics) {
        Declarations declarations = new Declarations();
        LoadOptions everything = new LoadOptions(
                library, dialect, StandardCharsets.UTF_8, List.of(), List.of(), Openness.OPEN, List.of(), true, false);
        LibraryReader.read(everything, declarations, diagnostics);
        Boundary boundary = new Boundary(Openness.SEALED, Set.of(), new HashSet<>(), List.of(), false, null);
        return new ProgramBuilder(declarations, diagnostics, true, boundary).build(everything, List.of());
    }
}
