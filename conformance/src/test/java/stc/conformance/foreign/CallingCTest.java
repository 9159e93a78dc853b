package stc.conformance.foreign;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import stc.conformance.Commands;
import stc.conformance.Result;

/** Calls to C and back, against functions that the C compiler has built, and the packages that rest on such calls. */
class CallingCTest {
    static final Path PROGRAMS = Commands.ROOT.resolve("conformance/src/test/resources/foreign");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"x86-64", "i386"})
    void declaredCallsAgreeWithTheCCompiler(String target) throws IOException, InterruptedException {
        Path partner = partnerFor(target);
        Path program = compile(PROGRAMS.resolve("types.st"), PROGRAMS.resolve("calls.st"), "--target=" + target);
        check(PROGRAMS.resolve("calls.out"), Map.of(), program, partner);
        check(PROGRAMS.resolve("calls.out"), Map.of("STC_GC_STRESS", "1"), program, partner);
    }

    @Test
    void libffiIsOpenedOnFirstUse() throws IOException, InterruptedException {
        Path program = compile(PROGRAMS.resolve("types.st"), PROGRAMS.resolve("libffi.st"));
        assertFalse(Commands.run("readelf", "--dynamic", program).success().contains("libffi"));
        check(PROGRAMS.resolve("libffi.out"), Map.of("STC_GC_STRESS", "1"), program, partnerFor("x86-64"));
    }

    @Test
    void theSQLiteExampleRuns() throws IOException, InterruptedException {
        check(Path.of("examples/sqlite/query.out"), Map.of(), compile("examples/sqlite/query.st"));
    }

    /** The web service covers the other target and level. */
    @Test
    void socketsAndSubprocessesWork() throws IOException, InterruptedException {
        Path program = compile(PROGRAMS.resolve("network.st"), "-O0", "--target=i386");
        check(PROGRAMS.resolve("network.out"), Map.of(), program);
    }

    @Test
    void faultyDeclarationsAreReported() throws IOException {
        List<List<String>> faults = List.of(
                List.of("a [ self ffiCall: #(integer f(void)) ]", "'integer' is not a C type"),
                List.of("b [ self ffiCall: #(f(void)) ]", "needs a result type and a name"),
                List.of("c: x [ self ffiCall: #(int f(int x int x)) ]", "expected ',' or ')'"),
                List.of("d [ self ffiCall: #(int f(int y)) ]", "the variable 'y' is not declared"),
                List.of("e [ self ffiCall: #(int f(int)) ]", "'int' needs the name of a variable"),
                List.of("f: x [ self ffiCall: x ]", "the signature must be a literal"),
                List.of("g [ self ffiCall: #(long double f()) ]", "long double is not supported"),
                List.of("h: x [ <cCall: 'f' returning: #int args: #()> ]", "types for 0 arguments"),
                List.of("i [ <cCall: 'f' returning: #smalltalk args: #()> ]", "#smalltalk is not a type"),
                List.of("Bad class >> fieldsDesc [ ^#(Bad inner;) ]", "is defined in terms of itself"));
        Path source = Files.write(
                folder.resolve("bad.st"),
                faults.stream()
                        .map(fault -> fault.get(0))
                        .map(method -> method.startsWith("Bad")
                                ? "FFIStructure subclass: Bad [ " + method + " ]"
                                : "Object extend [ " + method + " ]")
                        .toList());
        Result result = Commands.stc("compile", source, "-o", folder.resolve("bad"));
        assertEquals(1, result.status());
        for (int i = 0; i < faults.size(); i++) {
            String place = source + ":" + (i + 1) + ":";
            String expected = faults.get(i).get(1);
            assertTrue(
                    result.err().lines().anyMatch(line -> line.startsWith(place) && line.contains(expected)),
                    () -> expected + " is missing from:\n" + result.err());
        }
    }

    private Path partnerFor(String target) throws IOException, InterruptedException {
        Path library = folder.resolve("partner.so");
        String width = target.equals("i386") ? "-m32" : "-m64";
        Commands.run("cc", width, "-O2", "-shared", "-fPIC", "-pthread", PROGRAMS.resolve("partner.c"), "-o", library)
                .success();
        return library;
    }

    private Path compile(Object... words) {
        Path program = folder.resolve("program");
        Commands.stc("compile", List.of(words), "--verify", "-o", program).success();
        return program;
    }

    private void check(Path expected, Map<String, String> environment, Object... words)
            throws IOException, InterruptedException {
        ProcessBuilder command = Commands.command(words).directory(folder.toFile());
        command.environment().putAll(environment);
        assertEquals(Commands.read(expected), Commands.finish(command).success());
    }
}
