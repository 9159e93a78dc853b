package stc.conformance.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static stc.conformance.Commands.command;
import static stc.conformance.Commands.filesIn;
import static stc.conformance.Commands.finish;
import static stc.conformance.Commands.read;
import static stc.conformance.Commands.run;
import static stc.conformance.Commands.stc;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import stc.conformance.Result;

/** Snapshots, the arena and {@code stc size}. */
class DeploymentTest {
    private static final String RESOURCES = "conformance/src/test/resources/stc/conformance/";
    private static final String SNAPSHOTS = RESOURCES + "snapshots.st";

    @TempDir
    Path folder;

    /** Few records are moved to random addresses, and many are left where they are. */
    @ParameterizedTest
    @ValueSource(strings = {"--strip", "--target=i386 -O0", "--static --gc=none -O0"})
    void snapshotsResume(String options) throws Exception {
        stc("compile", SNAPSHOTS, List.of(options.split(" ", -1)), "-o", folder.resolve("first"))
                .success();
        resumeTwice("STC_GC_STRESS=1", 100);
        resumeTwice("", 50_000);
        assertFalse(
                read(folder.resolve("second")).contains("kcats eht no ylno"), "what only a stack holds is left out");
        failuresLoseNothing();
    }

    private void resumeTwice(String environment, int records) throws Exception {
        assertEquals(
                "first\n",
                shell("echo old input | ./first " + records + " second").success());
        assertEquals(
                "second again\n",
                shell("printf 'new input' | " + environment + " ./second again").success());
        Result third = shell(environment + " ./third");
        assertEquals("third\n", third.out());
        assertEquals(1, third.status());
        assertTrue(third.err().contains("World>>third: (" + SNAPSHOTS), third.err());
        assertEquals("once", read(folder.resolve("output")));
    }

    private void failuresLoseNothing() throws Exception {
        Files.writeString(folder.resolve("second"), "earlier");
        Result result = shell("mkfifo pipe; ulimit -f 100; echo | ./first 1 no/folder . pipe second");
        assertEquals("""
                cannot write the snapshot no/folder: No such file or directory
                cannot write the snapshot .: Is a directory
                cannot write the snapshot pipe: it is not a regular file
                cannot write the snapshot second: File too large
                first
                """, result.success());
        assertEquals("earlier", read(folder.resolve("second")));
        assertEquals(List.of("first", "input", "output", "pipe", "second", "third"), fileNames());
    }

    @Test
    void cPointersComeBackNull() throws Exception {
        stc("compile", RESOURCES + "snapshot-of-c.st", "-O0", "-o", folder.resolve("first"))
                .success();
        assertEquals("""
                old
                there is no memory at a NULL pointer
                there is no function at a NULL pointer
                the callback has been freed
                1.0
                true
                #[1 2 3]
                """, shell("./first && ./second").success());
    }

    @ParameterizedTest
    @ValueSource(strings = {"x86-64", "i386"})
    void theArenaHasNoCollectorAndRunsOut(String target) throws Exception {
        String statements = "| all | all := (1 to: 1000) collect: [:each | each printString]. Smalltalk garbageCollect."
                + " [all last displayNl] fork join. [all := Array new: 1000] repeat";
        Path app = folder.resolve("app");
        stc("compile", "--gc=none", "--target", target, "-e", statements, "-o", app)
                .success();
        assertFalse(run("nm", app).success().contains("stc_mark_some"));
        Result result = shell("STC_HEAP_MAX=16m ./app");
        assertEquals("1000\n", result.out());
        assertEquals(1, result.status());
        assertTrue(result.err().startsWith("OutOfMemory: the arena is full"), result.err());
    }

    @ParameterizedTest
    @ValueSource(strings = {"x86-64", "i386"})
    void sizeAccountsForEveryByte(String target) throws Exception {
        Path source = Files.writeString(
                folder.resolve("a.st"),
                "Object subclass: Used [ run [ ^#(1 2) collect: [:each | each + 1] ] ] Object subclass: Idle [ run [ ^1 ] ]"
                        + " Used new run");
        List<Object> program = List.of(source, "-O0", "--target", target);
        String report = stc("size", program).success();
        stc("compile", program, "-o", folder.resolve("app")).success();
        assertEquals(Files.size(folder.resolve("app")), bytesOf("Total bytes", report));
        long used = run("nm", "--print-size", folder.resolve("app"))
                .success()
                .lines()
                .filter(line -> line.contains("Used>>"))
                .mapToLong(line -> Long.parseLong(line.split(" ", -1)[1], 16))
                .sum();
        assertEquals(used, bytesOf("Used", report));
        assertEquals(bytesOf("Methods, by class", report), bytesOf("Methods, by package", report));
        assertTrue(bytesOf("Exceptions", report) > 0 && bytesOf("heap/mark", report) > 0, report);
        assertFalse(report.contains("Idle") || report.contains("snapshot/") || report.contains("system/file"), report);
    }

    private static long bytesOf(String name, String report) {
        Matcher row = Pattern.compile("(\\d+) +" + name + "\n").matcher(report);
        assertTrue(row.find(), report);
        return Long.parseLong(row.group(1));
    }

    private Result shell(String line) throws Exception {
        return finish(command("sh", "-c", line).directory(folder.toFile()));
    }

    private List<String> fileNames() throws IOException {
        return filesIn(folder).stream()
                .map(file -> file.getFileName().toString())
                .toList();
    }
}
