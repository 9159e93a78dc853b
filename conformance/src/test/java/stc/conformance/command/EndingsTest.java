package stc.conformance.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static stc.conformance.Commands.LAUNCHER;
import static stc.conformance.Commands.ROOT;
import static stc.conformance.Commands.filesIn;
import static stc.conformance.Commands.read;
import static stc.conformance.Commands.run;
import static stc.conformance.Commands.stc;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import stc.conformance.Commands;
import stc.conformance.Result;

/** Signals, closed pipes and full disks end programs and the compiler cleanly, and lose nothing. */
class EndingsTest {
    private static final Path HELLO = ROOT.resolve("examples/hello.st");
    private static final List<Path> programs = new ArrayList<>();

    private final List<Process> started = new ArrayList<>();

    @TempDir
    Path folder;

    @BeforeAll
    static void compile(@TempDir Path shared) {
        for (List<String> options : List.of(List.of("-O2"), List.of("-O0", "--target=i386"))) {
            Path program = shared.resolve("endings" + options.get(0));
            stc("compile", "conformance/src/test/resources/stc/conformance/endings.st", options, "-o", program)
                    .success();
            programs.add(program);
        }
    }

    @AfterEach
    void leaveNothingRunning() {
        for (Process process : started) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "computing, INT, 130, true unwound",
        "computing, TERM, 143, true unwound",
        "handling, INT, 130, unwound",
        "sleeping, HUP, 129, unwound",
        "reading, INT, 130, unwound",
        "inC, INT, 130, unwound",
        "forked, INT, 130, unwound worker worker worker",
        "outlived, TERM, 143, unwound worker worker worker"
    })
    void aSignalUnwindsEveryProcess(String scenario, String signal, int status, String lines) throws Exception {
        for (Path program : programs) {
            Process running = whenReady(program, scenario);
            send(signal, running);
            assertEquals(new Result(status, lines.replace(' ', '\n') + "\n", ""), resultOf(running));
            assertEquals("kept whole", read(folder.resolve("log")));
        }
    }

    @Test
    void aSignalEndsWhatCannotUnwind() throws Exception {
        Process stuck = whenReady(programs.get(0), "stuckInC");
        // While system() waits, it ignores SIGINT.
        send("TERM", stuck);
        Process unread = whenReady(programs.get(0), "printing");
        send("TERM", unread);
        Process slow = whenReady(programs.get(0), "neverDone");
        do {
            run("sh", "-c", "kill -INT " + slow.pid());
        } while (!slow.waitFor(700, TimeUnit.MILLISECONDS));
        assertEquals(List.of(143, 143, 130), List.of(statusOf(stuck), statusOf(unread), statusOf(slow)));
        stuck.getOutputStream().close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"printing", "printingElsewhere"})
    void aClosedPipeUnwindsInSilence(String scenario) throws Exception {
        for (Path program : programs) {
            assertEquals(new Result(141, "more\n", "ready\n"), shell("$0 $1 | head -1", program, scenario));
            assertEquals("kept whole", read(folder.resolve("log")));
        }
    }

    @ParameterizedTest
    @CsvSource({"$0 printing >/dev/full, No space left", "trap \"\" PIPE; $0 printing | true, Broken pipe"})
    void outputThatFailsIsAnError(String line, String cause) throws Exception {
        Result result = shell(line, programs.get(0));
        assertEquals(1, result.status());
        assertTrue(result.err().contains("cannot write to the console: " + cause), result.err());
        assertEquals("kept whole", read(folder.resolve("log")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"fullInBlock", "fullEncoded", "fullAtClose", "fullAtReturn", "fullAndOpen", "fullAtExit"})
    void aFullDiskIsReportedOnce(String scenario) throws Exception {
        for (Path program : programs) {
            Result result = shell("$0 $1", program, scenario);
            assertEquals(1, result.status());
            assertEquals(
                    1,
                    result.err()
                            .lines()
                            .filter(line -> line.contains("No space left"))
                            .count(),
                    result.err());
        }
    }

    @Test
    void aFileGoesOnWhenThereIsRoomAgain() throws Exception {
        Process running = whenReady("prlimit", "--fsize=50000:unlimited", programs.get(0), "filling");
        run("prlimit", "--fsize=unlimited", "--pid", running.pid()).success();
        running.getOutputStream().close();
        String out = resultOf(running).success();
        assertTrue(out.matches(".*big.*File too large\ntrue\ntrue\nunwound\n"), out);
    }

    @Test
    void runsAtOnceShareACacheAndWaitForTheirProgramsToUnwind() throws Exception {
        String statements = "[Stdio stderr showCr: 'ready'. (Delay forSeconds: 1000) wait]"
                + " ensure: [(Delay forMilliseconds: 300) wait. Transcript show: 'done']";
        List<String> quickly = List.of("-O0", "--gc=none", "--strip");
        Process first = start("setsid", LAUNCHER, "run", quickly, "-e", statements);
        Process second = whenReady(LAUNCHER, "run", quickly, "-e", statements);
        awaitReady(first);
        assertEquals(1, filesIn(folder.resolve("cache/stc/executables-1")).size());
        run("sh", "-c", "kill -INT -" + first.pid()).success();
        send("TERM", second);
        assertEquals(new Result(130, "done", ""), resultOf(first));
        assertEquals(new Result(143, "done", ""), resultOf(second));
    }

    @Test
    void anInterruptedCompilerLeavesTheOutputAlone(@TempDir Path tools) throws Exception {
        Files.writeString(tools.resolve("cc"), "#!/bin/sh\nkill -INT 0\n");
        assertTrue(tools.resolve("cc").toFile().setExecutable(true));
        Files.writeString(folder.resolve("app"), "old");
        Result result = shell("PATH=$0:$PATH setsid -w $1 compile $2 -o app", tools, LAUNCHER, HELLO);
        assertEquals(new Result(130, "", ""), result);
        assertEquals("old", read(folder.resolve("app")));
        assertEquals(List.of(folder.resolve("app")), filesIn(folder));
    }

    @Test
    void theCompilerSaysWhyOnlyIfItsReaderIsStillThere() throws Exception {
        assertEquals(
                new Result(1, "", "stc: error: cannot write to standard output: No space left on device\n"),
                shell("$0 --help >/dev/full", LAUNCHER));
        assertEquals(new Result(1, "", ""), shell("exec 3> >(true); wait $!; $0 --help >&3", LAUNCHER));
    }

    @Test
    void aFullDiskLeavesTheOutputAlone() throws Exception {
        String mount = "mount -t tmpfs -o size=$0 none $PWD && cd $PWD";
        assumeTrue(inFolder("unshare", "-rm", "sh", "-c", mount, "4k").start().waitFor() == 0);
        String line = mount + " && echo old >app; $1 compile $2 -o app; echo $?; ls -A; cat app";
        Result result = Commands.finish(inFolder("unshare", "-rm", "sh", "-c", line, "100k", LAUNCHER, HELLO));
        assertEquals("1\napp\nold\n", result.out());
        assertTrue(result.err().matches("(?s)stc: error: .*No space left on device.*"), result.err());
    }

    /** Whoever started the tests may ignore signals, which children would inherit. */
    private ProcessBuilder inFolder(Object... words) {
        return Commands.commandIn(folder, "env", "--default-signal", List.of(words));
    }

    private Result shell(String line, Object... arguments) throws IOException, InterruptedException {
        return Commands.finish(inFolder("bash", "-o", "pipefail", "-c", line, List.of(arguments)));
    }

    private Process start(Object... words) throws IOException {
        Process process = inFolder(words).start();
        started.add(process);
        return process;
    }

    private Process whenReady(Object... words) throws IOException {
        Process process = start(words);
        awaitReady(process);
        return process;
    }

    private static void awaitReady(Process process) throws IOException {
        assertEquals("ready\n", new String(process.getErrorStream().readNBytes(6), StandardCharsets.UTF_8));
    }

    private static void send(String signal, Process process) throws IOException, InterruptedException {
        run("sh", "-c", "kill -" + signal + " " + process.pid()).success();
    }

    private static int statusOf(Process process) throws InterruptedException {
        assertTrue(process.waitFor(60, TimeUnit.SECONDS), "it did not end");
        return process.exitValue();
    }

    /** Once a process has ended, Java keeps only what its pipes held by then. */
    private static Result resultOf(Process process) throws IOException, InterruptedException {
        return new Result(
                statusOf(process),
                new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8),
                new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8));
    }
}
