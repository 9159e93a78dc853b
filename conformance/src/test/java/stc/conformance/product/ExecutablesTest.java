package stc.conformance.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static stc.conformance.Commands.LAUNCHER;
import static stc.conformance.Commands.run;
import static stc.conformance.Commands.stc;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import stc.conformance.Result;

/** What the system and its tools make of compiled programs. Each executable is named for its options. */
class ExecutablesTest {
    private static final String TOUR = "conformance/src/test/resources/stc/conformance/tour.st";
    private static final String OUTPUT = """
            1000
            1000
            unwound
            265252859812191058636308480000000
            #overflow
            """;
    private static final String SORTED = "#[1 2 3]\n";
    private static final String USUAL = "-O2";
    private static final String I386 = "-O2 --target i386";
    private static final String STATIC = "-O0 --static";
    private static final String STATIC_I386 = "-O0 --static --target i386";

    @SuppressWarnings("NullAway.Init") // JUnit sets it.
    @TempDir
    static Path folder;

    @BeforeAll
    static void compile() {
        for (String options : List.of(USUAL, I386, STATIC, STATIC_I386)) {
            stc("compile", TOUR, List.of(options.split(" ", -1)), "-o", folder.resolve(options))
                    .success();
        }
    }

    /** The program has made a callback by the time that it reads its own map. */
    @ParameterizedTest
    @ValueSource(strings = {USUAL, I386, STATIC, STATIC_I386})
    void noMemoryIsWritableAndExecutable(String name) throws Exception {
        Result result = withSmallStacks(folder.resolve(name), "/proc/self/maps");
        assertEquals(OUTPUT + SORTED, result.success());
        assertTrue(result.err().contains(" r-xp ") && !result.err().contains("wx"), result.err());
    }

    @ParameterizedTest
    @ValueSource(strings = {USUAL, I386, STATIC, STATIC_I386})
    void toolsHaveNoComplaint(String name) throws Exception {
        assertWellFormed(folder.resolve(name));
    }

    @ParameterizedTest
    @ValueSource(strings = {"--shared --exports-only", "--library"})
    void librariesAreAsWellFormed(String options) throws Exception {
        Path library = folder.resolve("lib" + options.length() + ".so");
        stc("compile", "examples/hello.st", List.of(options.split(" ", -1)), "-o", library)
                .success();
        assertWellFormed(library);
    }

    /** For i386 it would need the debugging symbols of that C library. */
    @Test
    void valgrindHasNoComplaint() throws Exception {
        assertEquals(
                new Result(0, OUTPUT + SORTED, ""),
                withSmallStacks("valgrind", "--quiet", folder.resolve(USUAL), "/dev/null"));
    }

    @ParameterizedTest
    @ValueSource(strings = {STATIC, STATIC_I386})
    void aStaticOneRunsInAnEmptyRoot(String name, @TempDir Path root) throws Exception {
        assertFalse(run("readelf", "-l", folder.resolve(name)).success().contains("INTERP"));
        assumeTrue(run("unshare", "-r", "true").status() == 0, "changing the root needs a user namespace");
        Files.copy(folder.resolve(name), root.resolve("tour"));
        assertEquals(new Result(0, OUTPUT, ""), withSmallStacks("unshare", "-r", "--root", root, "/tour"));
    }

    @Test
    void anotherJvmMakesTheSameBytes() throws Exception {
        stc("compile", "examples/hello.st", "-o", folder.resolve("once")).success();
        run(LAUNCHER, "compile", "examples/hello.st", "-o", folder.resolve("again"))
                .success();
        assertEquals(-1, Files.mismatch(folder.resolve("once"), folder.resolve("again")));
    }

    private static void assertWellFormed(Path file) throws IOException, InterruptedException {
        String headers =
                run("readelf", "--wide", "--segments", "--dynamic", file).success();
        assertTrue(headers.contains("GNU_RELRO") && headers.contains("GNU_STACK"), headers);
        assertTrue(headers.contains("BIND_NOW") || headers.contains("no dynamic section"), headers);
        assertFalse(headers.contains("RWE") || headers.contains("TEXTREL"), headers);
        assertEquals(
                "",
                run("readelf", "--all", "--debug-dump", "--enable-checks", file).err());
        run("llvm-dwarfdump", "--verify", "--quiet", file).success();
    }

    private static Result withSmallStacks(Object... words) throws IOException, InterruptedException {
        return run("env", "STC_STACK_SIZE=1m", List.of(words));
    }
}
