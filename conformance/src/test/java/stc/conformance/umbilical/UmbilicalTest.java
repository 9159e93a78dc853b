package stc.conformance.umbilical;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static stc.conformance.Commands.LAUNCHER;
import static stc.conformance.Commands.command;
import static stc.conformance.Commands.finish;
import static stc.conformance.Commands.read;
import static stc.conformance.Commands.run;
import static stc.conformance.Commands.stc;

import java.io.IOException;
import java.nio.channels.ServerSocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import stc.conformance.Commands;
import stc.conformance.Dialogue;
import stc.conformance.Result;

/** An empty i386 target and its servers, real and pretended. */
@Timeout(300)
class UmbilicalTest {
    private static final Path SOURCES = Path.of("conformance/umbilical");
    private static final int FUZZ_CASES = 100;
    private static final List<String> AS_NOBODY =
            List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups");

    /** What each side says of bytes that are no message. */
    private static final Map<String, byte[]> MALFORMED = Map.of(
            "is not in the format of stc", "GET / HTTP/1.1\r\n".getBytes(StandardCharsets.US_ASCII),
            "has version 2, not 1", Wire.header(2, 0),
            "is larger than 64 MB", Wire.header(1, (64 << 20) + 1),
            "is malformed", Wire.message("ok"));

    private static Path empty = Path.of("");

    @BeforeAll
    static void buildTarget(@TempDir Path folder) {
        empty = folder.resolve("empty");
        stc("compile", "--open", "--umbilical", "-O0", "--target=i386", "--strip", "-o", empty)
                .success();
    }

    static Dialogue serve(Path socket, Object... words) throws IOException, InterruptedException {
        Dialogue server = new Dialogue(command(LAUNCHER, "serve", "--socket", socket, List.of(words)));
        server.expect("listening on");
        return server;
    }

    static ProcessBuilder target(Path executable, Path socket) {
        ProcessBuilder target = command(executable);
        target.environment().put("STC_UMBILICAL", socket.toString());
        target.environment().put("STC_UMBILICAL_TIMEOUT", "120");
        return target;
    }

    @Test
    void anEmptyTargetRunsAProgramAndLeavesAProfile(@TempDir Path folder) throws Exception {
        Path source = SOURCES.resolve("shapes.st");
        Path socket = folder.resolve("socket");
        Path profile = folder.resolve("profile");
        String expected = read(SOURCES.resolve("shapes.out"));
        try (Dialogue server = serve(socket, source, "--profile", profile)) {
            assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(socket)));
            assertEquals(new Result(0, expected, ""), finish(target(empty, socket)));
            assertTrue(stc("serve", "--socket", socket).err().contains("another server is listening there"));
            server.process.destroy();
            server.finish();
            assertFalse(Files.exists(socket));
        }
        assertTrue(read(profile).contains("1 Dot>>performed\n") && read(profile).contains("1 TLabelled>>label\n"));
        assertFalse(read(profile).contains("neverSent") || read(profile).contains("Dot>>area"));

        Path standalone = folder.resolve("standalone");
        Result build = stc("compile", "-O0", source, "--profile", profile, "--shrink", "--strip", "-o", standalone);
        assertEquals(new Result(0, "", ""), build);
        Files.delete(folder.resolve("standalone.stlib"));
        assertEquals(expected, run(standalone).success());
    }

    @Test
    void aServerKilledInMidTransferIsAnErrorAndAnotherTakesOver(@TempDir Path folder) throws Exception {
        Path socket = folder.resolve("socket");
        Path relayed = folder.resolve("relayed");
        Path source = Files.copy(SOURCES.resolve("patient.st"), folder.resolve("patient.st"));
        try (Dialogue doomed = serve(socket, source);
                ServerSocketChannel relay = Wire.listenAt(relayed);
                Dialogue target = new Dialogue(target(empty, relayed))) {
            try (Wire toTarget = new Wire(relay.accept());
                    Wire toServer = Wire.to(socket)) {
                relayRequest(toTarget, toServer);
                target.expect("ready");
                target.type("first\n");
                relayRequest(toTarget, toServer);
                target.expect("first: 1");

                target.type("second\n");
                toServer.send(toTarget.receive());
                byte[] patch = toServer.receive();
                toTarget.send(Arrays.copyOf(patch, patch.length / 2));
                doomed.process.destroyForcibly().waitFor();
            }
            relay.close();
            target.expect("second: UmbilicalError: cannot fetch Patient>>second: the connection to the server is lost");
            target.ask("first", "first: 1");
            target.ask("third", "third: MessageNotUnderstood");

            try (Dialogue successor = serve(relayed, source)) {
                successor.expect("a target has connected");
                target.ask("second", "second: 2");
                usesWhatHasJustBeenSaved(target, source);
                waitsForTheInitialisers(target, source);
                goesOnIfAnInitialiserNeedsIt(target, source);

                target.ask("halt", "error 1 waits in process main");
                target.process.destroy();
                assertEquals(128 + 15, target.process.waitFor());
            }
        }
    }

    private static void usesWhatHasJustBeenSaved(Dialogue target, Path source) throws Exception {
        Files.writeString(source, """
                Object subclass: Newcomer [ Count := 4. count [ ^Count ] ]
                Patient extend [ fourth [ ^Newcomer new count ] ]
                """ + read(source));
        target.ask("fourth", "fourth: 4");
    }

    /** The question is put while they run. The process that they start must not wait as the asker does. */
    private static void waitsForTheInitialisers(Dialogue target, Path source) throws Exception {
        Files.writeString(source, """
                Object subclass: Latecomer [
                    Count := [
                        Transcript showCr: 'under way'; flush.
                        (Delay forMilliseconds: 500) wait.
                        [Latecomer new five] promise value] value.
                    five [ ^5 ]
                    count [ ^Count ]
                ]
                """ + read(source).replace("^1", "^Latecomer new count"));
        target.expect("under way");
        target.ask("first", "first: ");
        assertEquals("5", target.expect("\n"));
    }

    /** Only the gate's timeout is shortened: a busy machine needs the long one for everything else. */
    private static void goesOnIfAnInitialiserNeedsIt(Dialogue target, Path source) throws Exception {
        Files.writeString(source, """
                Object subclass: Dependent [
                    Turn := Semaphore new.
                    Waited := [
                        Umbilical current gate instVarNamed: 'timeout' put: 1.
                        Transcript showCr: 'under way'; flush.
                        Turn wait] value.
                    proceed [ Turn signal. ^6 ]
                ]
                """ + read(source).replace("^2", "^Dependent new proceed"));
        target.expect("under way");
        target.ask("second", "second: 6");
    }

    /** The target's request, the patch that it brings, and the reply to each. */
    private static void relayRequest(Wire target, Wire server) throws IOException {
        for (int i = 0; i < 2; i++) {
            server.send(target.receive());
            target.send(server.receive());
        }
    }

    @Test
    void theTargetRefusesMalformedMessages(@TempDir Path folder) throws Exception {
        Path socket = folder.resolve("socket");
        try (ServerSocketChannel server = Wire.listenAt(socket)) {
            for (Map.Entry<String, byte[]> each : MALFORMED.entrySet()) {
                try (Dialogue target = new Dialogue(target(empty, socket));
                        Wire wire = new Wire(server.accept())) {
                    wire.receive();
                    wire.send(each.getValue());
                    target.expect("a message " + each.getKey());
                    assertEquals(1, target.finish());
                }
            }
            ProcessBuilder impatient = target(empty, socket);
            impatient.environment().put("STC_UMBILICAL_TIMEOUT", "1");
            try (Dialogue target = new Dialogue(impatient);
                    Wire wire = new Wire(server.accept())) {
                assertTrue(wire.receiveText().contains("hello"));
                target.expect("the server did not answer in time");
            }
            fuzzTarget(server, socket);
        }
    }

    /** Whatever the first message does to it, the target either answers a sound one or gives the connection up. */
    private static void fuzzTarget(ServerSocketChannel server, Path socket) throws Exception {
        List<byte[]> samples = List.of(
                Wire.message("install", "1", "\177ELF", ""),
                Wire.message("print", "1", "1", ""),
                Wire.message("debug", "1", "1"),
                Wire.message("processes", "1"),
                Wire.message("error", "1", "no"),
                Wire.message("ok", "1"));
        Random random = new Random(1);
        for (int i = 0; i < FUZZ_CASES; i++) {
            byte[] bytes = Wire.damaged(samples.get(i % samples.size()), random);
            try (Dialogue target = new Dialogue(target(empty, socket));
                    Wire wire = new Wire(server.accept())) {
                wire.receive();
                wire.send(bytes);
                wire.channel().shutdownOutput();
                target.expect("UmbilicalError: ");
                assertEquals(1, target.finish(), () -> Arrays.toString(bytes) + target.all());
            }
        }
    }

    @Test
    void theServerRefusesMalformedMessages(@TempDir Path folder) throws Exception {
        Path socket = folder.resolve("socket");
        Wire.listenAt(socket).close();
        ProcessBuilder command = command(LAUNCHER, "serve", "--socket", socket);
        command.environment().put("STC_UMBILICAL_TIMEOUT", "4");
        try (Dialogue server = new Dialogue(command)) {
            server.expect("listening on");
            for (Map.Entry<String, byte[]> each : MALFORMED.entrySet()) {
                try (Wire wire = Wire.to(socket)) {
                    wire.send(each.getValue());
                    assertEquals("", wire.receiveText());
                    server.expect("a message " + each.getKey());
                }
            }
            try (Wire silent = Wire.to(socket);
                    Wire stalled = Wire.to(socket)) {
                stalled.send(Wire.message("attach", "1"));
                assertArrayEquals(Wire.message("ok", "1"), stalled.receive());
                stalled.send(Wire.header(1, 100));
                assertEquals("", silent.receiveText() + stalled.receiveText());
            }
            fuzzServer(socket);
            try (Wire wire = Wire.to(socket)) {
                wire.send(Wire.message("hello", "7", "8"));
                assertArrayEquals(
                        Wire.message("error", "7", "the message 'hello' has too few arguments"), wire.receive());
            }
            assertFalse(server.all().contains("Exception"), server::all);
        }
    }

    private static void fuzzServer(Path socket) throws IOException {
        List<byte[]> samples = List.of(
                Wire.message("hello", "1", "x"),
                Wire.message("attach", "1"),
                Wire.message("fetch", "1", "a", "b"),
                Wire.message("ok", "1"));
        Random random = new Random(1);
        for (int i = 0; i < FUZZ_CASES; i++) {
            try (Wire wire = Wire.to(socket)) {
                wire.send(Wire.damaged(samples.get(i % samples.size()), random));
                wire.channel().shutdownOutput();
                assertFalse(wire.receiveText().contains("internal error"));
            }
        }
    }

    @Test
    void theServerRefusesAnotherUser(@TempDir Path folder) throws Exception {
        assumeTrue(run(AS_NOBODY, "true").status() == 0, "only root can be another user");
        Path socket = folder.resolve("socket");
        try (Dialogue server = serve(socket, SOURCES.resolve("shapes.st"))) {
            // As in the moment before the server has set the socket's permissions.
            run("chmod", "a+rwx", socket).success();
            run("chmod", "a+rx", folder, empty.resolveSibling(""), empty).success();
            ProcessBuilder stranger = target(empty, socket);
            stranger.command().addAll(0, AS_NOBODY);
            Result refused = finish(stranger.directory(folder.toFile()));
            assertEquals("", refused.out());
            assertTrue(refused.err().contains("the connection to the server is lost"), refused.err() + server.all());
            assertEquals(
                    read(SOURCES.resolve("shapes.out")),
                    finish(target(empty, socket)).success());
        }
    }

    @Test
    void theTargetRefusesAnotherUsersServer(@TempDir Path folder) throws Exception {
        assumeTrue(run(AS_NOBODY, "true").status() == 0, "only root can be another user");
        Path socket = folder.resolve("socket");
        run("cc", SOURCES.resolve("stranger.c"), "-o", folder.resolve("stranger"))
                .success();
        try (Dialogue stranger = new Dialogue(command(folder.resolve("stranger"), socket))) {
            stranger.expect("listening");
            ProcessBuilder impatient = target(empty, socket);
            impatient.environment().put("STC_UMBILICAL_TIMEOUT", "1");
            Result result = finish(impatient);
            assertEquals(1, result.status());
            assertTrue(result.err().contains(socket + " belongs to another user"), result.err());
            stranger.expect("got ");
            assertEquals("0", stranger.expect(" bytes"));
        }
    }

    @Test
    void aServerReplacesNoOtherFile(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("notes"), "mine");
        assertTrue(stc("serve", "--socket", file).err().contains("it exists, and is not a socket"));
        assertTrue(stc("serve", "--socket", folder.resolve("socket"), "--profile", file)
                .err()
                .contains("not a profile"));
        assertEquals("mine", read(file));
    }

    @Test
    void aSealedProgramIsTheSameWithoutAnyOfIt(@TempDir Path folder) throws Exception {
        Path without = Files.createDirectory(folder.resolve("without"));
        run("cp", "-r", "--parents", "library", "runtime-c/build/x86-64/libstc.a", without)
                .success();
        run("rm", "-r", without.resolve("library/Umbilical")).success();
        List<String> program = List.of("compile", "-O0", "--strip", "-e", "[Compiler evaluate: '1'] fork", "-o");
        stc(program, folder.resolve("usual")).success();
        Commands.stcAt(without, program, folder.resolve("other")).success();
        assertEquals(-1, Files.mismatch(folder.resolve("usual"), folder.resolve("other")));
        assertFalse(read(folder.resolve("usual")).contains("mbilical"));
        assertTrue(read(empty).contains("mbilical"));
        assertFalse(run("ar", "t", "runtime-c/build/x86-64/libstc.a").success().contains("open/"));
    }
}
