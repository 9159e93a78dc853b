package stc.conformance.command;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static stc.conformance.Commands.filesIn;
import static stc.conformance.Commands.run;
import static stc.conformance.Commands.stc;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import stc.conformance.Commands;
import stc.conformance.Result;

class CompileCommandTest {
    private static final String HELLO = "examples/hello.st";

    private Path folder;
    private Path app;

    @BeforeEach
    void useFolder(@TempDir Path empty) {
        folder = empty;
        app = folder.resolve("my 'app'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            compil x.st                           | Did you mean: stc compile
            compile -o app                        | name a file or folder
            compile x.st                          | -o FILE
            compile x.st -o app -O3               | -O0 and -O2
            compile x.st -o app --target=arm      | 'arm' is not one of x86-64, i386
            compile x.st -o app --encoding=morse  | 'morse' is no known encoding
            compile x.st -o app --only Foo>>bar   | --only needs --emit
            compile x.st -o app --stripp          | --strip
            run -- x                              | name a file or folder
            """)
    void wrongUsageExitsWithTwo(String line, String advice) {
        Result result = stc(List.of(line.split(" ", -1)));
        assertEquals(2, result.status());
        assertTrue(result.err().contains(advice), result.err());
        assertEquals("", result.out());
    }

    @Test
    void explainsItself() {
        assertTrue(stc("--version").success().matches("stc \\d+\\.\\d+\\.\\d+\n"));
        assertTrue(stc("--help").success().contains("compile"));
        assertTrue(stc("compile", "--help").success().contains("--target"));
        assertEquals(2, stc().status());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            3 + .                                                     | bad.st:1:5: error:
            Object subclass: A [ f: count [ ^cuont ] ]                | count
            Missing subclass: A [ ]                                   | Missing
            B subclass: A [ ] A subclass: B [ ]                       | bad.st:1:
            Object subclass: A [ f [ ^1 ] f [ ^2 ] ]                  | bad.st:1:
            """)
    void aFaultyProgramLeavesTheOutputAlone(String source, String message) throws IOException {
        Path bad = Files.writeString(folder.resolve("bad.st"), source);
        Files.writeString(app, "old");
        assertFails(message, stc("compile", bad, "-o", app));
        assertEquals("old", Files.readString(app));
        assertEquals(List.of(bad, app), filesIn(folder));
    }

    @Test
    void refusesPathsThatCannotWork() throws IOException {
        Path source = Files.copy(Path.of(HELLO), folder.resolve("script"));
        assertFails("missing.st", stc("compile", folder.resolve("missing.st"), "-o", app));
        assertFails("it is a folder", stc("compile", source, "-o", folder));
        assertFails("there is no folder", stc("compile", source, "-o", folder.resolve("a/b")));
        assertFails("it is one of the inputs", stc("compile", source, "-o", source));
        assertEquals(List.of(source), filesIn(folder));
        assertEquals(-1, Files.mismatch(Path.of(HELLO), source));
    }

    @Test
    void aMissingOrBrokenRuntimeLeavesTheOutputAlone(@TempDir Path installation) throws IOException {
        Files.createSymbolicLink(installation.resolve("library"), Commands.ROOT.resolve("library"));
        Files.writeString(app, "old");
        assertFails("gcc-multilib", Commands.stcAt(installation, "compile", HELLO, "--target=i386", "-o", app));
        Path runtime = Files.createDirectories(installation.resolve("runtime-c/build/x86-64"));
        Files.writeString(runtime.resolve("libstc.a"), "!<arch>\n");
        assertFails("could not link", Commands.stcAt(installation, "compile", HELLO, "-o", app));
        assertEquals("old", Files.readString(app));
        assertEquals(List.of(app), filesIn(folder));
    }

    @Test
    void aWarningDoesNotStopTheCompilation() throws Exception {
        Result result = stc("compile", "-e", "-3 abs printNl. 1 > 2 ifTrue: [3 frobnicate]", "-o", app);
        assertTrue(result.err().matches("(?s).*warning: .*frobnicate.*"), result.err());
        assertEquals("3\n", run(app).success());
    }

    @Test
    void statementsRunAfterInputsInTheirEncoding() throws Exception {
        Path latin = Files.writeString(folder.resolve("a.st"), "'café' displayNl", StandardCharsets.ISO_8859_1);
        assertFails("--encoding", stc("compile", latin, "-o", app));
        stc("compile", "-e", "'→' displayNl", latin, "--encoding=latin1", "-o", app)
                .success();
        assertEquals("café\n→\n", run(app).success());
    }

    @Test
    void compilesTheSameBytesAgainThroughALink() throws IOException {
        stc("compile", HELLO, "-o", app).success();
        byte[] first = Files.readAllBytes(app);
        Files.writeString(app, "old");
        Path link = Files.createSymbolicLink(folder.resolve("link"), app);
        stc("compile", HELLO, "-o", link).success();
        assertTrue(Files.isSymbolicLink(link));
        assertArrayEquals(first, Files.readAllBytes(app));
    }

    @Test
    void helloWorldIsSmall() throws IOException {
        stc("compile", HELLO, "--strip", "-o", app).success();
        assertTrue(Files.size(app) < 100_000, Files.size(app) + " bytes");
    }

    @ParameterizedTest
    @CsvSource({"ast, +", "ir, send", "lowered, call", "asm, ret"})
    void printsAStageOfOneMethod(String stage, String expected) throws IOException {
        Path source = Files.writeString(
                folder.resolve("a.st"),
                "Object subclass: A [ twice: x [ ^x + x ] other [ ^1 ] ] A new twice: A new other");
        String text = stc("compile", source, "-O0", "--emit", stage, "--only", "A>>twice:")
                .success();
        assertTrue(text.contains("twice:") && text.contains(expected) && !text.contains("A>>other"), text);
        assertEquals(List.of(source), filesIn(folder));
    }

    @Test
    void saysWhenThereIsNothingToPrint() {
        assertFails("A>>b", stc("compile", HELLO, "--emit=ir", "--only", "A>>b"));
    }

    private static void assertFails(String message, Result result) {
        assertEquals(1, result.status(), result.err());
        assertTrue(result.err().contains(message), result.err());
        assertFalse(result.err().contains("internal error") || result.err().contains("java."), result.err());
    }
}
