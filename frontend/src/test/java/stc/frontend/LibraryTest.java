package stc.frontend;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import stc.frontend.source.Diagnostic;
import stc.frontend.source.Diagnostics;

class LibraryTest {
    @ParameterizedTest
    @EnumSource(Dialect.class)
    void everyMethodParsesAndNamesOnlyWhatExists(Dialect dialect) {
        assertEquals(List.of(), check(Sources.LIBRARY, dialect));
    }

    @Test
    void theCheckFindsWhatLoadingLeavesUnread(@TempDir Path library) {
        new Sources(library).file("P/A.st", """
                nil subclass: A [
                    one [ ^( ]
                    two [ ^missing ]
                    three [ ^Missing four ]
                    five [ ]
                    five [ ]
                ]
                """);
        assertEquals(
                List.of(
                        "library/P/A.st:2:13: error: expected an expression, but the code ends here",
                        "library/P/A.st:3:12: error: the variable 'missing' is not declared",
                        "library/P/A.st:4:14: warning: the global 'Missing' is not defined",
                        "library/P/A.st:4:22: warning: no class implements #four",
                        "library/P/A.st:6:5: error: A>>five is already defined at library/P/A.st:5:5"),
                check(library, Dialect.PHARO));
    }

    private static List<String> check(Path library, Dialect dialect) {
        Diagnostics diagnostics = new Diagnostics();
        Frontend.checkLibrary(library, dialect, diagnostics);
        return diagnostics.all().stream().map(Diagnostic::headline).toList();
    }
}
