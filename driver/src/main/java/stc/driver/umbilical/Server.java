package stc.driver.umbilical;

import java.io.IOException;
import java.nio.channels.ClosedChannelException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import stc.driver.system.Failure;
import stc.driver.system.Threads;

/** Serves any number of targets and consoles on one socket. A console works on the target that connected last. */
public final class Server implements AutoCloseable {
    private static final long WATCH_INTERVAL = TimeUnit.MILLISECONDS.toNanos(200);

    /** How long a console's line waits for a target that may still be starting. */
    private static final long PATIENCE = TimeUnit.SECONDS.toNanos(5);

    private final Sources sources;
    private final @Nullable FetchedProfile profile;
    private final boolean runsStatements;
    private final Consumer<String> log;
    private final int timeout = Connection.chosenTimeout();
    private final OwnedSocket socket;
    private final List<Session> sessions = new ArrayList<>();
    private final Set<Connection> consoles = ConcurrentHashMap.newKeySet();
    private int targetsConnecting;

    /** @param runsStatements whether an empty target is to run the sources' top-level statements */
    public Server(
            Path path, Sources sources, @Nullable FetchedProfile profile, boolean runsStatements, Consumer<String> log)
            throws IOException {
        this.sources = sources;
        this.profile = profile;
        this.runsStatements = runsStatements;
        this.log = log;
        socket = new OwnedSocket(path);
    }

    /** Returns once the server is closed. */
    public void run() throws IOException {
        try {
            while (true) {
                Peer peer = new Peer(new Connection(socket.accept(), timeout));
                Threads.withLargeStack(peer::serve).start();
            }
        } catch (ClosedChannelException closed) {
            log.accept("stopped");
        }
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }

    private void announce(String notice) {
        log.accept(notice);
        consoles.forEach(console -> console.tell("notice", notice));
    }

    private synchronized Session newestSession() {
        long deadline = System.nanoTime() + PATIENCE;
        try {
            while (sessions.isEmpty() && (targetsConnecting > 0 || deadline - System.nanoTime() > 0)) {
                TimeUnit.NANOSECONDS.timedWait(this, WATCH_INTERVAL);
            }
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
        }
        if (sessions.isEmpty()) {
            throw new Failure("no target is connected: start one that is built --umbilical, with STC_UMBILICAL set");
        }
        return sessions.get(sessions.size() - 1);
    }

    private synchronized void change(Runnable action) {
        action.run();
        notifyAll();
    }

    /** The other end of one connection, which says in its first request whether it is a target or a console. */
    private final class Peer {
        private final Connection connection;
        private final CompletableFuture<Void> introduction = new CompletableFuture<>();
        private final String evaluationName = Long.toString(System.nanoTime());
        private volatile @Nullable Session ownSession;

        Peer(Connection connection) {
            this.connection = connection;
        }

        void serve() {
            connection.closeUnlessInTime(introduction, "the other side did not introduce itself in time");
            String reason = connection.serve(this::handle);
            if (consoles.remove(connection)) {
                interrupt();
            } else if (ownSession == null) {
                log.accept("a connection has ended: " + reason);
            } else {
                change(() -> sessions.remove(ownSession));
                announce("the connection to a target has ended: " + reason);
            }
        }

        private List<String> handle(Message request) {
            Session session = ownSession;
            if (session != null) {
                return handleForTarget(request, session);
            } else if (consoles.contains(connection)) {
                return handleForConsole(request);
            } else if (request.kind().equals("attach") && introduction.complete(null)) {
                consoles.add(connection);
                return List.of();
            } else if (request.kind().equals("hello") && introduction.complete(null)) {
                return admit(request);
            }
            throw new Failure("the server has not accepted this program");
        }

        private List<String> admit(Message hello) {
            Watcher watcher = new Watcher(sources);
            change(() -> targetsConnecting++);
            try {
                return greet(hello);
            } catch (Failure fault) {
                announce("cannot serve a target:\n" + fault.getMessage());
                Threads.withLargeStack(() -> dismissAfterChange(watcher)).start();
                throw fault;
            } finally {
                change(() -> targetsConnecting--);
            }
        }

        private List<String> greet(Message hello) {
            if (!hello.text(0).matches("\\d")) {
                throw new Failure("the target's word size is not a number");
            }
            boolean isEmpty = hello.text(1).equals("empty");
            Session session =
                    new Session(connection, sources, Integer.parseInt(hello.text(0)), profile, Server.this::announce);
            boolean runs = isEmpty && runsStatements && session.hasStatements();
            String patch = session.greet(hello.text(2), runs).patch();
            ownSession = session;
            change(() -> sessions.add(session));
            Threads.withLargeStack(() -> watch(session)).start();
            log.accept("a target has connected");
            String order = isEmpty && !runs ? "wait" : "go";
            return patch == null ? List.of(order) : List.of(order, patch);
        }

        /** A target that was refused will then connect again. */
        private void dismissAfterChange(Watcher watcher) {
            while (connection.isOpen() && !watcher.hasChanged()) {
                LockSupport.parkNanos(WATCH_INTERVAL);
            }
            connection.close("the target was refused");
        }

        private void watch(Session session) {
            while (connection.isOpen()) {
                session.refresh();
                LockSupport.parkNanos(WATCH_INTERVAL);
            }
            change(() -> sessions.remove(session));
        }

        private List<String> handleForTarget(Message request, Session session) {
            switch (request.kind()) {
                case "fetch" -> session.fetch(request.text(0), request.text(1));
                case "refresh" -> session.refresh();
                case "halted" -> {
                    announce(request.text(0));
                    return consoles.isEmpty() ? List.of() : List.of("shown");
                }
                case "compile" -> {
                    session.refresh();
                    return List.of(session.compile(request.text(0), request.text(1), request.text(2)));
                }
                case "evaluate" -> {
                    session.refresh();
                    String patch = session.accept(request.text(0), false).patch();
                    return patch == null ? List.of() : List.of(patch);
                }
                default -> throw new Failure("there is no request " + request.kind());
            }
            return List.of();
        }

        private List<String> handleForConsole(Message request) {
            return switch (request.kind()) {
                case "line" -> List.of(new Tools(newestSession(), evaluationName).perform(request.text(0)));
                case "complete" -> {
                    Session session = newestSession();
                    yield new Browser(session.program()).completions(request.text(0), session.variables());
                }
                case "interrupt" -> {
                    interrupt();
                    yield List.of();
                }
                default -> throw new Failure("there is no request " + request.kind());
            };
        }

        private void interrupt() {
            List<Session> all;
            synchronized (Server.this) {
                all = List.copyOf(sessions);
            }
            all.forEach(session -> session.target.tell("interrupt", evaluationName));
        }
    }
}
