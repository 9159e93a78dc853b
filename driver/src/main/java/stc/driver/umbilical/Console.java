package stc.driver.umbilical;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import stc.driver.system.Failure;
import stc.driver.system.Threads;
import stc.frontend.syntax.Skimmer;

/** Sends what the user types to a server, and prints the replies. Without a terminal it reads plain lines. */
public final class Console {
    /** Where the entries come from. */
    interface Input {
        /** Null at the end. */
        @Nullable
        String next() throws IOException;
    }

    private final Connection server;
    private final PrintWriter out;
    private final PrintWriter err;
    private volatile Consumer<String> notices;

    public Console(Path socket, PrintWriter out, PrintWriter err) throws IOException {
        this.out = out;
        this.err = err;
        notices = notice -> print(notice, err);
        server = new Connection(SocketChannel.open(UnixDomainSocketAddress.of(socket)), Connection.chosenTimeout());
    }

    /**
     * Goes on to the end of the input, or until {@code end} comes. Answers whether all went well; on a terminal,
     * an entry that fails does not count against that.
     */
    public boolean run(CompletableFuture<?> end) throws IOException {
        Threads.withLargeStack(() -> server.serve(this::notice)).start();
        try {
            server.askBriefly("attach", List.of());
            if (!isOnTerminal()) {
                BufferedReader lines = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
                return performAll(() -> nextEntry(lines), end);
            }
            try (LineEditor editor = new LineEditor(this::completions, () -> server.tell("interrupt", ""))) {
                notices = editor::printAbove;
                performAll(editor, end);
                return server.isOpen();
            }
        } finally {
            server.close("the console has ended");
        }
    }

    private boolean performAll(Input input, CompletableFuture<?> end) throws IOException {
        boolean isWell = true;
        while (server.isOpen() && !end.isDone()) {
            String entry = input.next();
            if (entry == null || entry.strip().equals(":quit")) {
                return isWell;
            }
            isWell &= entry.isBlank() || perform(entry, end);
        }
        if (!server.isOpen()) {
            print("stc: error: the server has gone", err);
        }
        return isWell && server.isOpen();
    }

    private boolean perform(String entry, CompletableFuture<?> end) {
        try {
            print(
                    entry.strip().equals(":help")
                            ? Tools.HELP
                            : server.ask("line", entry).text(0),
                    out);
            return true;
        } catch (Failure fault) {
            // A target that exits closes its socket just before it ends.
            if (!Failure.explain(fault).startsWith(Connection.LOST)
                    || !end.thenApply(unused -> true)
                            .completeOnTimeout(false, 1, TimeUnit.SECONDS)
                            .join()) {
                print(Failure.explain(fault), err);
            }
            return false;
        }
    }

    private List<String> completions(String prefix) {
        try {
            if (prefix.startsWith(":")) {
                return Tools.COMMANDS;
            }
            Message reply = server.ask("complete", prefix);
            return IntStream.range(0, reply.arguments().size())
                    .mapToObj(reply::text)
                    .toList();
        } catch (Failure noTarget) {
            return List.of();
        }
    }

    private List<String> notice(Message message) {
        notices.accept(message.text(0));
        return List.of();
    }

    /** Unless told otherwise, JDK 22 to 24 have a console even where there is no terminal. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean isOnTerminal() {
        System.setProperty("jdk.console", "java.base");
        return System.console() != null;
    }

    private static @Nullable String nextEntry(BufferedReader lines) throws IOException {
        String entry = lines.readLine();
        while (entry != null && Skimmer.isUnfinished(entry)) {
            String more = lines.readLine();
            if (more == null) {
                break;
            }
            entry += "\n" + more;
        }
        return entry;
    }

    private static void print(String text, PrintWriter stream) {
        if (!text.isEmpty()) {
            stream.println(text);
            stream.flush();
        }
    }
}
