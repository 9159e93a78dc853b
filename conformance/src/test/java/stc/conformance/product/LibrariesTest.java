package stc.conformance.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static stc.conformance.Commands.LAUNCHER;
import static stc.conformance.Commands.commandIn;
import static stc.conformance.Commands.finish;
import static stc.conformance.Commands.read;
import static stc.conformance.Commands.run;
import static stc.conformance.Commands.stc;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import stc.conformance.Result;

/** Binary libraries, open programs, and the kernel that {@code stc run -O0} uses. */
class LibrariesTest {
    private static final Path SOURCES = Path.of("conformance/libraries");
    private static final Path MODEL = SOURCES.resolve("model.st");

    @TempDir
    Path folder;

    @Test
    void optimisedProgramsLoadLibraries() throws Exception {
        buildHost("-O2");
        runHost("-O2", "--verify");
        runHost("-O0");
        assertFalse(run("readelf", "-lW", folder.resolve("host"), folder.resolve("apart.stlib"))
                .success()
                .contains("RWE"));
        refusalsChangeNothing();
    }

    @Test
    void plainProgramsLoadLibrariesOnI386() throws Exception {
        buildHost("-O0", "--target=i386", "--strip");
        runHost("-O2", "--target=i386", "--strip");
        runHost("-O0", "--target=i386");
    }

    private void buildHost(String... options) {
        stc("compile", "--open", List.of(options), MODEL, SOURCES.resolve("host.st"), "-o", folder.resolve("host"))
                .success();
    }

    private void runHost(String... options) throws Exception {
        List<String> given = List.of(options);
        library("apart", given, SOURCES.resolve("apart.st"));
        library("dependent", given, SOURCES.resolve("dependent.st"), folder.resolve("apart.stlib"));
        library("against", given, SOURCES.resolve("against.st"), "--against", MODEL);
        library("plugin", given, SOURCES.resolve("plugin.st"));
        ProcessBuilder host = commandIn(folder, "./host");
        if (given.contains("-O0")) {
            host.environment().put("STC_GC_STRESS", "1");
        }
        Result result = finish(host);
        assertEquals(read(SOURCES.resolve("host.out")), result.out(), result.err());
        assertEquals(1, result.status());
        assertTrue(result.err().matches("(?s).*Savings>>fail \\(\\S*apart.st:10\\).*host.st:\\d+\\)\n"), result.err());
    }

    private void refusalsChangeNothing() throws Exception {
        library("superclass", "-e", "Lost subclass: A [ ]");
        library("global", "-e", "Object subclass: A [ a [ ^Lost ] ]", folder.resolve("plugin.stlib"));
        library("variable", "-e", "Account subclass: A [ a [ ^lost ] ]");
        library("layout", "-e", "Account subclass: A [ ]", "--against", SOURCES.resolve("former-model.st"));
        library("twice", MODEL);
        library("replace", "-e", "Account extend [ fee [ ^0 ] ]");
        library("inlined", "-e", "Current class extend [ basicNew [ ^nil ] ]");
        library("control", "-e", "Object subclass: A [ ifNil: aBlock [ ^0 ] ]");
        library("target", "-e", "3", "--target=i386");
        library("needy", "-e", "3", Files.createFile(folder.resolve("gone.stlib")));
        Files.delete(folder.resolve("gone.stlib"));
        library("cycle", "-e", "3", Files.createFile(folder.resolve("cycle.stlib")));

        byte[] whole = Files.readAllBytes(folder.resolve("plugin.stlib"));
        Files.write(folder.resolve("empty.stlib"), new byte[0]);
        Files.write(folder.resolve("half.stlib"), Arrays.copyOf(whole, whole.length / 2));
        Files.write(folder.resolve("most.stlib"), Arrays.copyOf(whole, whole.length - 1));
        whole[new String(whole, StandardCharsets.ISO_8859_1).indexOf("stc\0") + 4] = 9;
        Files.write(folder.resolve("version.stlib"), whole);
        Files.writeString(folder.resolve("text.stlib"), "3 printNl");

        List<String> names = Stream.of(
                        "superclass global variable layout twice replace inlined control target needy cycle empty half most version text"
                                .split(" ", -1))
                .map(name -> name + ".stlib")
                .toList();
        assertEquals(
                read(SOURCES.resolve("refusals.out")),
                finish(commandIn(folder, "./host", names, "host", ".")).success());
    }

    @Test
    void theCompilerRefusesWhatCouldNeverLoad() {
        Path output = folder.resolve("a.stlib");
        assertFails(
                "Object>>printString is compiled elsewhere",
                "--library",
                "-e",
                "Object extend [ printString [ ^'' ] ]",
                "-o",
                output);
        assertFails(
                "cannot change its definition",
                "--library",
                "--against",
                MODEL,
                "-e",
                "Account extend [ | more | ]",
                "-o",
                output);
        assertFails("--static is only for sealed programs", "--open", "--static", "-e", "3", "-o", output);
    }

    private static void assertFails(String message, Object... words) {
        Result result = stc("compile", List.of(words));
        assertEquals(1, result.status());
        assertTrue(result.err().contains(message), result.err());
    }

    @Test
    void theKernelRunsItsLibraries() throws Exception {
        stc("kernel", "-O0", "--strip", "-o", folder.resolve("st")).success();
        library("plugin", SOURCES.resolve("plugin.st"));
        library("main", "-e", "Plugin new answer printNl. Smalltalk arguments printNl. Smalltalk exit: 3");
        assertEquals(
                new Result(3, "42\n#('x.stlib' 'y')\n", ""),
                finish(commandIn(folder, "./st", "plugin.stlib", "main.stlib", "--", "x.stlib", "y")));
        Result alone = finish(commandIn(folder, "./st", "main.stlib"));
        assertEquals(1, alone.status());
        assertTrue(alone.err().contains("it needs the global Plugin"), alone.err());
        assertEquals(2, finish(commandIn(folder, "./st")).status());
    }

    @Test
    void plainRunsShareAKernelAndCannotTell() throws Exception {
        Path program = SOURCES.resolve("guest.st").toAbsolutePath();
        stc("compile", "-O0", program, "-o", folder.resolve("sealed")).success();
        Result sealed = finish(commandIn(folder, "./sealed", "an argument"));
        assertTrue(sealed.err().contains("guest.st"), sealed.err());
        assertEquals(sealed, runPlainly(program, "--", "an argument"));
        assertEquals("3\n", runPlainly("-e", "3 printNl").success());
        assertEquals(1, cachedFilesOver(1_000_000), "the class library is compiled once");

        assertEquals(
                "new\n",
                runPlainly("-e", "Integer extend [ even [ ^'new' ] ] 3 even displayNl")
                        .success());
    }

    private Result runPlainly(Object... words) throws Exception {
        return finish(commandIn(folder, LAUNCHER, "run", "-O0", List.of(words)));
    }

    private long cachedFilesOver(int size) throws IOException {
        try (Stream<Path> files = Files.walk(folder.resolve("cache"))) {
            return files.filter(file -> file.toFile().length() > size).count();
        }
    }

    private void library(String name, Object... words) {
        assertEquals(
                new Result(0, "", ""),
                stc("compile", "--library", List.of(words), "-o", folder.resolve(name + ".stlib")));
    }
}
