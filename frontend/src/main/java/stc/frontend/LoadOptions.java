package stc.frontend;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import stc.frontend.model.Openness;

/**
 * How a program's sources are read.
 *
 * @param library the folder of the class library
 * @param encoding that of the inputs; the library is always UTF-8
 * @param excludes globs for the packages, folders and files to leave out
 * @param statements the arguments of {@code -e}, in order
 * @param against the sources of the program that a library is for
 * @param runsTests whether the program goes on, to its tests, after a class has failed to initialise
 */
public record LoadOptions(
        Path library,
        Dialect dialect,
        Charset encoding,
        List<String> excludes,
        List<String> statements,
        Openness openness,
        List<Path> against,
        boolean hasUmbilical,
        boolean runsTests) {
    public LoadOptions(
            Path library, Dialect dialect, Charset encoding, List<String> excludes, List<String> statements) {
        this(library, dialect, encoding, excludes, statements, Openness.SEALED, List.of(), false, false);
    }

    public LoadOptions as(Openness newOpenness, List<Path> newAgainst) {
        return new LoadOptions(
                library, dialect, encoding, excludes, statements, newOpenness, newAgainst, hasUmbilical, runsTests);
    }

    public static LoadOptions defaults(Path library) {
        return new LoadOptions(library, Dialect.PHARO, StandardCharsets.UTF_8, List.of(), List.of());
    }
}
