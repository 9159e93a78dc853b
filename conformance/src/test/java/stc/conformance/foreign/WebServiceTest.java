package stc.conformance.foreign;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import stc.conformance.Commands;

/** The example service, on a free port of loopback. */
class WebServiceTest {
    private static final int CONNECTIONS = 500;

    /** What each request allocates would soon fill this, if it were kept. */
    private static final String HEAP_LIMIT = "48m";

    @Test
    @Timeout(300)
    void holdsManyConnectionsInSteadyMemory(@TempDir Path folder) throws IOException, InterruptedException {
        Path program = folder.resolve("notes");
        Path log = folder.resolve("log");
        Commands.stc("compile", "examples/web-service/notes.st", "-o", program).success();
        ProcessBuilder command = Commands.command(program).redirectError(log.toFile());
        command.environment().put("STC_HEAP_MAX", HEAP_LIMIT);
        Process server = command.start();
        try {
            String url = String.valueOf(server.inputReader().readLine());
            assertTrue(url.startsWith("http://127.0.0.1:"), url);
            assertEquals("{\"id\":1,\"text\":\"a \\\"b\\\"\"} 201", curl(url, "{\"text\": \"a \\u0022b\\\"\"}"));
            assertTrue(curl(url, "{\"text\"").endsWith(" 400"));
            long warm = peakKilobytesUnderLoad(server, url);
            long later = peakKilobytesUnderLoad(server, url);
            assertTrue(later < 1.5 * warm, () -> "memory grew from " + warm + " KB to " + later);
            assertEquals("{\"id\":2,\"text\":\"\"} 201", curl(url, "{\"text\": \"\"}"));
            assertEquals("", Commands.read(log));
        } finally {
            server.destroyForcibly().waitFor();
        }
    }

    private static String curl(String url, String body) throws IOException, InterruptedException {
        return Commands.run("curl", "--silent", "--noproxy", "*", "--write-out", " %{http_code}", "--data", body, url)
                .success();
    }

    /** A busy machine may not accept every connection in a short run, so a longer one follows. */
    private static long peakKilobytesUnderLoad(Process server, String url) throws IOException, InterruptedException {
        for (int seconds = 2; seconds <= 32; seconds *= 2) {
            while (status(server, "Threads") > 10) {
                Thread.sleep(20);
            }
            Process wrk = Commands.command(
                            "wrk", "-t1", "-c" + CONNECTIONS, "-d" + seconds + "s", "--timeout", "60s", url)
                    .redirectErrorStream(true)
                    .start();
            long threads = 0;
            long kilobytes = 0;
            for (CompletableFuture<Process> end = wrk.onExit(); !end.isDone(); Thread.sleep(50)) {
                threads = Math.max(threads, status(server, "Threads"));
                kilobytes = Math.max(kilobytes, status(server, "VmRSS"));
            }
            String report = String.join("\n", wrk.inputReader().lines().toList());
            assertTrue(report.matches("(?s).* [1-9]\\d* requests in .*"), report);
            assertFalse(report.contains("Socket errors") || report.contains("Non-2xx"), report);
            if (threads > CONNECTIONS) {
                return kilobytes;
            }
        }
        throw new AssertionError("the server never held " + CONNECTIONS + " connections at once");
    }

    private static long status(Process process, String field) throws IOException {
        return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                .filter(line -> line.startsWith(field + ":"))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                .findFirst()
                .orElseThrow();
    }
}
