package stc.conformance;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.TimeUnit;

/** A running process that a test talks to. Its standard output and error come as one text. */
public final class Dialogue implements AutoCloseable {
    private static final long PATIENCE = TimeUnit.MINUTES.toMillis(2);

    public final Process process;
    private final StringBuilder heard = new StringBuilder();
    private int position;
    private boolean hasEnded;

    public Dialogue(ProcessBuilder command) throws IOException {
        process = command.redirectErrorStream(true).start();
        new Thread(this::listen).start();
    }

    public Dialogue type(String keys) throws IOException {
        process.getOutputStream().write(keys.getBytes(StandardCharsets.UTF_8));
        process.getOutputStream().flush();
        return this;
    }

    /** Types a line, and waits for the answer to contain these texts, in order. */
    public void ask(String line, String... texts) throws IOException, InterruptedException {
        type(line + "\n");
        for (String text : texts) {
            expect(text);
        }
    }

    /** Waits for the text, and answers what came between the last one and it. */
    public synchronized String expect(String text) throws InterruptedException {
        long deadline = System.currentTimeMillis() + PATIENCE;
        while (heard.indexOf(text, position) < 0) {
            if (hasEnded || System.currentTimeMillis() > deadline) {
                fail("expected '" + text + "' in:\n" + heard.substring(position));
            }
            wait(1000);
        }
        String before = heard.substring(position, heard.indexOf(text, position));
        position += before.length() + text.length();
        return before;
    }

    public synchronized String all() {
        return heard.toString();
    }

    /** Ends its input, and answers its exit status. */
    public int finish() throws IOException, InterruptedException {
        process.getOutputStream().close();
        assertTrue(process.waitFor(PATIENCE, TimeUnit.MILLISECONDS), this::all);
        return process.exitValue();
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
    }

    private void listen() {
        char[] buffer = new char[4096];
        try (Reader reader = process.inputReader(StandardCharsets.UTF_8)) {
            for (int count = reader.read(buffer); count >= 0; count = reader.read(buffer)) {
                hear(new String(buffer, 0, count), false);
            }
            hear("", true);
        } catch (IOException closed) {
            hear("", true);
        }
    }

    private synchronized void hear(String text, boolean isLast) {
        heard.append(text);
        hasEnded = isLast;
        notifyAll();
    }
}
