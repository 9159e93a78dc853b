package stc.conformance.foreign;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static stc.conformance.Commands.command;
import static stc.conformance.Commands.finish;
import static stc.conformance.Commands.run;
import static stc.conformance.Commands.stc;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import stc.conformance.Commands;
import stc.conformance.Result;

/** Smalltalk in C programs. Most of the checks are in {@code conformance/embedding/host.c}. */
class EmbeddingTest {
    private static final Path SOURCES = Commands.ROOT.resolve("conformance/embedding");
    private static final List<String> STRICT = List.of("-Wall", "-Wextra", "-Werror", "-pedantic");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "x86-64, -O2, -c,       o,  true,  cc -std=gnu99",
        "x86-64, -O0, --shared, so, false, c++ -x c++",
        "i386,   -O2, --shared, so, true,  cc",
        "i386,   -O0, -c,       o,  false, cc"
    })
    void aHostUsesTwoWorlds(String target, String level, String kind, String extension, boolean sends, String compiler)
            throws IOException, InterruptedException {
        List<Path> worlds = new ArrayList<>();
        for (String name : List.of("world", "other")) {
            Path world = folder.resolve(name + "." + extension);
            Path source = SOURCES.resolve(name + ".st");
            List<String> limit = sends && name.equals("world") ? List.of() : List.of("--exports-only");
            stc("compile", source, "--target=" + target, level, "--verify", limit, kind, "-o", world)
                    .success();
            worlds.add(world);
        }
        Path host = folder.resolve("host");
        List<Object> sources = List.of(STRICT, "-I", folder, SOURCES.resolve("host.c"), "-x", "none", worlds);
        Result linking = run(words(compiler), sources, configFor(target), "-o", host);
        assertEquals(new Result(0, "", ""), linking);

        Path file = folder.resolve("file");
        for (String stress : List.of("0", "1")) {
            Result result = run(
                    "env",
                    "STC_GC_STRESS=" + stress,
                    "STC_STACK_SIZE=1m",
                    host,
                    file,
                    sends ? List.of("send") : List.of());
            assertEquals(new Result(0, "one\ntwo\nthree\n", ""), result);
            assertEquals("closed at exit", Files.readString(file));
            Files.delete(file);
        }
        assertEquals(
                "0 Error: no way\n".repeat(2),
                run("env", "FAIL_TO_START=no way", host).success());
    }

    @ParameterizedTest
    @ValueSource(strings = {"x86-64", "i386"})
    void manySharedLibrariesLoadAndExportOnlyTheirFunctions(String target) throws IOException, InterruptedException {
        Path library = folder.resolve("libother.so");
        stc(
                        "compile",
                        SOURCES.resolve("other.st"),
                        "--target=" + target,
                        "--shared",
                        "--exports-only",
                        "--strip",
                        "-o",
                        library)
                .success();
        assertEquals(
                "libother_state\nother_next\n",
                run("nm", "-D", "--defined-only", "-j", library).success());
        assertTrue(Files.size(library) < 300_000, "it has " + Files.size(library) + " bytes");
        assertFalse(run("nm", "-D", library).success().contains("tls_get_addr"));
        assertFalse(run("readelf", "-d", library).success().contains("TEXTREL"));
        assertEquals(new Result(0, "", ""), run("cc", STRICT, "-fsyntax-only", folder.resolve("libother.h")));

        List<Path> copies = new ArrayList<>();
        for (int i = 0; i < 10; i++) {
            copies.add(Files.copy(library, folder.resolve("copy" + i + ".so")));
        }
        Path loader = folder.resolve("loader");
        run("cc", SOURCES.resolve("loader.c"), configFor(target), "-o", loader).success();
        assertEquals("2".repeat(copies.size()), run(loader, copies).success());
    }

    @Test
    void theExampleBuildsWithMakeAndRuns() throws IOException, InterruptedException {
        Path example = Commands.ROOT.resolve("examples/embedding");
        finish(command("make", "-f", example.resolve("Makefile")).directory(folder.toFile()))
                .success();
        assertEquals(
                Commands.read(example.resolve("expected.txt")),
                run(folder.resolve("concordance")).success());
    }

    @Test
    void wrongExportsAreErrorsAtTheirPragmas() throws IOException {
        Path source = Files.writeString(folder.resolve("wrong.st"), """
                Object subclass: Wrong [
                    a [ <export: #(void a(void))> ]
                    Wrong class >> b [ <export: #(void b(int extra))> ]
                    Wrong class >> c: x [ <export: #(void c(Point p))> ]
                    Wrong class >> d: x [ <export: #(void d(int x, ...))> ]
                    Wrong class >> e [ <export: #(void delete(void))> ]
                    Wrong class >> f [ <export: #(void f(void))> <export: #(int f(void))> ]
                    Wrong class >> g [ <export: #(void stc_poll(void))> ]
                    Wrong class >> h: x [ <export: #(void h(int 3))> ]
                    Wrong class >> i [ <export: 42> ]
                ]
                """);
        Result result = stc("compile", source, "-c", "-o", folder.resolve("wrong.o"));
        List<String> expected = List.of(
                "only a class-side method",
                "b has 1 parameter, but #b takes 0",
                "'Point' is not a C type",
                "variadic",
                "reserves the name delete",
                "already exported by Wrong class>>f",
                "stc_",
                "a type, and perhaps a name",
                "expected a type");
        List<String> errors =
                result.err().lines().filter(line -> line.contains("error:")).toList();
        assertEquals(expected.size(), errors.size(), result.err());
        for (int i = 0; i < errors.size(); i++) {
            String error = errors.get(i);
            assertTrue(error.contains("wrong.st:" + (i + 2) + ":") && error.contains(expected.get(i)), error);
        }
        assertEquals(1, result.status());
        assertFalse(Files.exists(folder.resolve("wrong.h")));
    }

    @Test
    void anExportCannotReplaceAFunctionThatTheRuntimeCalls() throws IOException {
        Path source = Files.writeString(
                folder.resolve("a.st"), "Object subclass: A [ A class >> free [ <export: #(void free(void))> ] ]");
        Result result = stc("compile", source, "--exports-only", "-c", "-o", folder.resolve("a.o"));
        assertEquals(1, result.status());
        assertTrue(result.err().contains("cannot export free"), result.err());
        assertFalse(Files.exists(folder.resolve("a.o")));
    }

    private static List<String> configFor(String target) {
        return words(stc("config", "--target=" + target, "--cflags", "--libs").success());
    }

    private static List<String> words(String line) {
        return List.of(line.strip().split(" ", -1));
    }
}
