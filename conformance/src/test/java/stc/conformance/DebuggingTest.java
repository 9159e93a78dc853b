package stc.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static stc.conformance.Commands.run;
import static stc.conformance.Commands.stc;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Backtraces, both gdb's and the program's own, know methods and lines whatever was inlined. */
class DebuggingTest {
    private static final String SOURCE = """
            Object subclass: Till [
                ring: prices [
                    prices do: [:price |
                        self add: price ] ]
                add: price [
                    price printNl.
                    price > 1 ifTrue: [ self error: 'too dear' ] ]
            ]
            Till new ring: #(1 2)
            """;

    @TempDir
    Path folder;

    @Test
    void gdbStopsInHelloWorld() throws Exception {
        stc("compile", "examples/hello.st", "-o", folder.resolve("app")).success();
        assertInOrder(gdb("break hello.st:2", "run", "backtrace"), "Breakpoint 1(\\.\\d+)?, .*hello.st:2", "#1 .*>>");
    }

    @ParameterizedTest
    @CsvSource({"-O0, x86-64", "-O2, x86-64", "-O0, i386", "-O2, i386"})
    void gdbStopsAtALineAndShowsTheSenders(String level, String target) throws Exception {
        compile(level, "--target", target);
        String session = gdb("break café.st:6", "run", "backtrace");
        assertInOrder(
                session,
                "6\\s+price printNl",
                "#0 .*Till>>add: .*café.st:6",
                "#1 .*\\[] in Till>>ring: .*café.st:4",
                ">>do: .*library/",
                "Till>>ring: .*café.st:3",
                "café.st:9",
                "stc_entry_main",
                "main.c");
    }

    @ParameterizedTest
    @CsvSource({"-O0, x86-64", "-O2, x86-64", "-O0, i386", "-O2, i386"})
    void aStrippedProgramKeepsItsBacktraces(String level, String target) throws Exception {
        Path app = compile(level, "--target", target, "--strip");
        assertFalse(run("readelf", "-S", app).success().matches("(?s).*\\.(symtab|debug).*"));
        Result result = run(app);
        assertEquals(1, result.status());
        assertInOrder(
                result.err(),
                "too dear",
                "Till>>add:.*café.st:7",
                "\\[] in Till>>ring:.*café.st:4",
                ">>do:.*library/",
                "Till>>ring:.*café.st:3",
                "café.st:9");
    }

    private Path compile(String... options) throws Exception {
        Path source = Files.writeString(folder.resolve("café.st"), SOURCE);
        stc("compile", source, List.of(options), "-o", folder.resolve("app")).success();
        return folder.resolve("app");
    }

    private String gdb(String... commands) throws Exception {
        List<String> script = Stream.of(commands).map(line -> "-ex=" + line).toList();
        return run("gdb", "-nx", "-batch", "-iex=set debuginfod enabled off", script, folder.resolve("app"))
                .success();
    }

    private static void assertInOrder(String text, String... patterns) {
        assertTrue(
                Pattern.compile(String.join("(?s:.*)", patterns)).matcher(text).find(), text);
    }
}
