package stc.driver.umbilical;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.ProtocolException;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import stc.driver.system.Failure;
import stc.driver.system.Threads;

/** One socket, over which each side may ask the other at any time. Whatever goes wrong is a {@link Failure}. */
final class Connection {
    static final String LOST = "the connection is lost: ";

    private static final int USUAL_TIMEOUT = 30;

    private final SocketChannel channel;
    private final int timeout;
    private final Map<String, CompletableFuture<Message>> awaited = new ConcurrentHashMap<>();
    private final AtomicLong lastSerial = new AtomicLong();
    private final CompletableFuture<String> closing = new CompletableFuture<>();

    /** @param timeout in seconds */
    Connection(SocketChannel channel, int timeout) {
        this.channel = channel;
        this.timeout = timeout;
    }

    static int chosenTimeout() {
        String seconds = System.getenv().getOrDefault("STC_UMBILICAL_TIMEOUT", String.valueOf(USUAL_TIMEOUT));
        if (!seconds.matches("\\d{1,6}") || Integer.parseInt(seconds) == 0) {
            throw new Failure("STC_UMBILICAL_TIMEOUT must be a number of seconds, from 1 to 999999");
        }
        return Integer.parseInt(seconds);
    }

    /** Receives until the connection ends, and answers why it did. Each request is handled on a thread of its own. */
    String serve(Function<Message, List<String>> handler) {
        try {
            while (true) {
                CompletableFuture<Void> arrival = new CompletableFuture<>();
                Message message =
                        Message.readFrom(channel, () -> closeUnlessInTime(arrival, "a message did not arrive in time"));
                arrival.complete(null);
                if (!message.kind().equals("ok") && !message.kind().equals("error")) {
                    Threads.withLargeStack(() -> reply(message, handler)).start();
                } else {
                    Optional.ofNullable(awaited.get(message.serial())).ifPresent(reply -> reply.complete(message));
                }
            }
        } catch (IOException fault) {
            close(fault instanceof ProtocolException ? String.valueOf(fault.getMessage()) : "the other side has gone");
            return closing.join();
        }
    }

    /** For what takes the other side a moment. If it does not answer, its state is unknown, so the connection ends. */
    Message askBriefly(String kind, List<byte[]> arguments) {
        CompletableFuture<Message> reply = new CompletableFuture<>();
        closeUnlessInTime(reply, "the other side did not answer in time");
        return ask(kind, arguments, reply);
    }

    /** For what runs the user's code, and so may take any time. */
    Message ask(String kind, String... arguments) {
        return ask(kind, Message.encode(List.of(arguments)), new CompletableFuture<>());
    }

    /** Sends a request whose reply is of no interest. */
    void tell(String kind, String argument) {
        send(new Message(kind, "", Message.encode(List.of(argument))));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Neither action has a result.
    void closeUnlessInTime(CompletableFuture<?> event, String reason) {
        CompletableFuture<Boolean> isInTime =
                new CompletableFuture<Boolean>().completeOnTimeout(false, timeout, TimeUnit.SECONDS);
        event.whenComplete((value, fault) -> isInTime.complete(true));
        isInTime.thenAccept(outcome -> {
            if (!outcome) {
                close(reason);
            }
        });
    }

    boolean isOpen() {
        return !closing.isDone();
    }

    void close(String reason) {
        closing.complete(reason);
        awaited.values().forEach(reply -> reply.cancel(false));
        try {
            channel.close();
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }

    private Message ask(String kind, List<byte[]> arguments, CompletableFuture<Message> reply) {
        String serial = String.valueOf(lastSerial.incrementAndGet());
        awaited.put(serial, reply);
        try {
            send(new Message(kind, serial, arguments));
            Message answer = reply.join();
            if (answer.kind().equals("error")) {
                throw new Failure(answer.text(0));
            }
            return answer;
        } catch (CancellationException lost) {
            throw new Failure(LOST + closing.join());
        } finally {
            awaited.remove(serial);
            reply.cancel(false);
        }
    }

    private void reply(Message request, Function<Message, List<String>> handler) {
        try {
            send(new Message("ok", request.serial(), Message.encode(handler.apply(request))));
        } catch (RuntimeException | Error fault) {
            send(new Message("error", request.serial(), Message.encode(List.of(Failure.explain(fault)))));
        }
    }

    /** A failure closes the connection. */
    private synchronized void send(Message message) {
        ByteBuffer bytes = message.bytes();
        CompletableFuture<Void> departure = new CompletableFuture<>();
        closeUnlessInTime(departure, "the other side did not take a message in time");
        try {
            while (bytes.hasRemaining()) {
                channel.write(bytes);
            }
        } catch (IOException fault) {
            close("the other side has gone");
        }
        departure.complete(null);
    }
}
