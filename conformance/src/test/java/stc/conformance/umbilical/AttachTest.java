package stc.conformance.umbilical;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static stc.conformance.Commands.LAUNCHER;
import static stc.conformance.Commands.command;
import static stc.conformance.Commands.read;
import static stc.conformance.Commands.stc;

import java.io.IOException;
import java.io.InputStream;
import java.net.Proxy;
import java.net.URI;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import stc.conformance.Dialogue;

/** Working on a running program: an optimised web service through {@code stc attach}, and the REPL on a terminal. */
@Timeout(400)
class AttachTest {
    @Test
    void worksOnARunningWebService(@TempDir Path folder) throws Exception {
        Path source = Files.copy(Path.of("conformance/umbilical/service.st"), folder.resolve("service.st"));
        Path executable = folder.resolve("service");
        Path socket = folder.resolve("socket");
        edit(source, "'page'", "'stale'");
        stc("compile", "--open", "--umbilical", "--strip", source, "-o", executable)
                .success();
        edit(source, "'stale'", "'page'");
        try (Dialogue server = UmbilicalTest.serve(socket, source);
                Dialogue service = new Dialogue(UmbilicalTest.target(executable, socket));
                Dialogue console = new Dialogue(command(LAUNCHER, "attach", socket))) {
            URL url = URI.create(service.expect("\n")).toURL();
            evaluatesAndBrowses(console);
            replacesTheHandlerUnderLoad(console, source, url);
            refusesWhatCannotChange(console, source, url);
            compilesForTheTarget(console, source);
            debugs(console, service);

            console.ask("[1 / 0] fork", "error 3 waits");
            server.process.destroyForcibly().waitFor();
            assertEquals("new hi!", get(url));
            console.ask("3", "stc: error: the server has gone");
            assertEquals(1, console.finish());
        }
    }

    private static void evaluatesAndBrowses(Dialogue console) throws Exception {
        console.ask("n := 20", "20\n");
        console.ask("{n + 1.\n 'é€'}", "#(21 'é€')");
        console.ask("n foo", "MessageNotUnderstood", "UndefinedObject>>doIt (input:1)");
        console.ask("m", "input:1:1: error: the variable 'm' is not declared");
        console.ask(":inspect TheService", "a Service", "class: Service", "gate: a Semaphore");
        console.ask(":inspect {#a -> 1} asDictionary", "[#a]: 1");
        console.ask(":classes", "Page\nService\n");
        console.ask(":methods Page", "Page>>greeting\nPage>>title\n");
        console.ask(":senders greeting", "Service>>greeting (", "service.st:11)", "Service>>handleRequest: (");
        console.ask(":implementors #title", "Page>>title (", "Service>>title (");
        console.ask(":source Service>>title", "^'service'");
        console.ask(
                ":processes",
                "process main, in a call to the system",
                "UndefinedObject>>executeStatements (",
                "Socket");
    }

    private static void replacesTheHandlerUnderLoad(Dialogue console, Path source, URL url) throws Exception {
        console.ask("old := [TheService linger] promise", "a Promise");
        assertEquals("old hello!", get(url));
        CountDownLatch isBusy = new CountDownLatch(20);
        FutureTask<List<String>> client = new FutureTask<>(() -> {
            List<String> answers = new ArrayList<>();
            while (answers.size() < 20 || !answers.get(answers.size() - 20).startsWith("new")) {
                answers.add(get(url));
                isBusy.countDown();
                Thread.sleep(1);
            }
            return answers.stream().distinct().toList();
        });
        new Thread(client).start();
        isBusy.await();
        edit(source, "'old ", "'new ", "'hello'", "'hi'", "title [ ^'service' ]", "printOn: s [ s << 'served' ]");
        List<String> answers = new ArrayList<>(client.get());
        // A request that is under way may have the old handler call the new method.
        answers.remove("old hi!");
        assertEquals(List.of("old hello!", "new hi!"), answers);
        console.expect("replaced Service>>handleRequest:");
        console.expect("removed Service>>title");
        console.ask("TheService open; open. {old value. TheService linger}", "#('old frame' 'new frame')");
        console.ask(
                "{TheService title. TheService printString. Service includesSelector: #title}",
                "#('page' 'served' false)");
    }

    private static void refusesWhatCannotChange(Dialogue console, Path source, URL url) throws Exception {
        String good = read(source);
        edit(source, "| gate |", "| gate count |", "'hi'", "'lost'");
        console.expect(
                "the instance variables of Service cannot change from (gate) to (gate count)\nnothing has changed");
        Files.writeString(source, good + "]");
        console.expect("error: ");
        console.expect("nothing has changed");
        Files.writeString(source, "");
        console.expect("the class Service cannot be removed");
        Files.writeString(source, good);
        console.ask(
                "Object extend [ printString [ ^'' ] ]",
                "Object>>printString would replace a method of the class library");
        console.ask("Page extend [ title [ ^'lost' ] ] Array extend [ size [ ^0 ] ]", "cannot take the change");
        console.ask("Page new title", "'page'");
        assertEquals("new hi!", get(url));
    }

    private static void compilesForTheTarget(Dialogue console, Path source) throws Exception {
        console.ask("Compiler evaluate: '| t | t := 6. t * 7'", "42\n");
        console.ask("Page compile: 'title ^#typed'. TheService title", "#typed");
        edit(source, "'page'", "'saved'");
        console.ask("TheService title", "'saved'");
        console.ask("Page class compile: 'new ^#own' classified: 'making'", "#new");
        console.ask("{Page new. (Page class >> #new) protocol}", "#(#own #making)");
        console.ask("[Page compile: 'bad ^('] on: Error do: [:e | e messageText]", "input:1:7: error: expected");
    }

    private static void debugs(Dialogue console, Dialogue service) throws Exception {
        console.ask(
                "[Transcript showCr: 'got ' , (TheService missing) printString; flush] forkNamed: 'one'",
                "error 1 waits in process one");
        console.ask("[[1 / 0] ensure: [Transcript showCr: 'unwound'; flush]] forkNamed: 'two'", "error 2 waits");
        console.ask(":errors", "1 process one: MessageNotUnderstood", "2 process two: ZeroDivide");
        console.ask(":debug 1", "[] in UndefinedObject>>doIt (input:1)", "receiver: served", "gate: a Semaphore");
        console.ask("error message selector", "#missing\n");
        console.ask(":resume 1 n + 1", "resumed");
        service.expect("got 21");
        assertFalse(service.all().contains("unwound"));
        console.ask(":end 2", "ended");
        service.expect("unwound");
        console.ask(":end 2", "no process waits at error 2");
    }

    @Test
    void theReplEditsLinesOnATerminal(@TempDir Path folder) throws Exception {
        // A test command that runs in the background inherits an order to ignore Ctrl-C.
        ProcessBuilder terminal = command(
                "env", "--default-signal", "script", "-qfec", "stty cols 200 rows 50; exec \"$STC\" repl", "/dev/null");
        terminal.environment().putAll(Map.of("STC", LAUNCHER.toString(), "TERM", "xterm", "SHELL", "/bin/sh"));
        terminal.environment().putAll(Map.of("XDG_CACHE_HOME", folder.toString(), "XDG_STATE_HOME", folder.toString()));
        try (Dialogue repl = new Dialogue(terminal)) {
            enter(repl, "total := 1000 + 234", "1234\r\n");
            enter(repl, "total := total * 2", "2468\r\n");
            enter(repl, "\033OA", "4936\r\n");
            enter(repl, "OrderedCollec\tnew isEmptyOrN\t", "true\r\n");
            enter(repl, "Object subclass: Greeter [", "..> ");
            repl.type("greet [ ^'hel' , 'lo!' ] ]\r").expect("added Greeter");
            enter(repl, "Greete\tnew greet", "'hello!'");
            enter(repl, "(111 * 7) printNl. Transcript flush. [] repeat", "777\r\n");
            repl.type("\003").expect("the evaluation was interrupted");
            enter(repl, "Smalltalk exit: total // 1000", "");
            assertEquals(4, repl.process.waitFor());
        }
        assertTrue(read(folder.resolve("stc/history")).contains("total := total * 2"));
    }

    private static void enter(Dialogue repl, String keys, String answer) throws Exception {
        repl.expect("st> ");
        repl.type(keys + "\r").expect(answer);
    }

    /** Saves the file as an editor does, in place. */
    private static void edit(Path file, String... oldAndNew) throws IOException {
        String text = read(file);
        for (int i = 0; i < oldAndNew.length; i += 2) {
            text = text.replace(oldAndNew[i], oldAndNew[i + 1]);
        }
        Files.writeString(file, text);
    }

    private static String get(URL url) throws IOException {
        try (InputStream body = url.openConnection(Proxy.NO_PROXY).getInputStream()) {
            return new String(body.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
