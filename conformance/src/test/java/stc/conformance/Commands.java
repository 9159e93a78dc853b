package stc.conformance;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import stc.driver.Stc;
import stc.driver.system.Installation;

/** Runs the compiler and other programs, and reads what they leave. Words may be paths or lists, as well as strings. */
public final class Commands {
    public static final Path ROOT = Path.of("").toAbsolutePath();
    public static final Path LAUNCHER = ROOT.resolve("bin/stc");
    private static final int TIME_LIMIT_SECONDS = 120;

    private Commands() {}

    /** Runs the compiler in this JVM, which is warm. */
    public static Result stc(Object... words) {
        return stcAt(ROOT, words);
    }

    public static Result stcAt(Path installation, Object... words) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = new Stc(new Installation(installation), new PrintWriter(out), new PrintWriter(err))
                .run(flatten(words).toArray(new String[0]));
        return new Result(status, out.toString(), err.toString());
    }

    public static ProcessBuilder command(Object... words) {
        return new ProcessBuilder(flatten(words));
    }

    /** One that runs in {@code folder}, and has the compiler's cache in its subfolder {@code cache}. */
    public static ProcessBuilder commandIn(Path folder, Object... words) {
        ProcessBuilder command = command(words).directory(folder.toFile());
        command.environment().put("XDG_CACHE_HOME", folder.resolve("cache").toString());
        return command;
    }

    public static Result run(Object... words) throws IOException, InterruptedException {
        return finish(command(words));
    }

    /** Runs a command to its end, or to a time limit. */
    public static Result finish(ProcessBuilder command) throws IOException, InterruptedException {
        Path out = Files.createTempFile("stc", ".out");
        Path err = Files.createTempFile("stc", ".err");
        Process process =
                command.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        try {
            process.getOutputStream().close();
            assertTrue(process.waitFor(TIME_LIMIT_SECONDS, TimeUnit.SECONDS), command.command() + " did not end");
            return new Result(process.exitValue(), read(out), read(err));
        } finally {
            process.destroyForcibly();
            Files.delete(out);
            Files.delete(err);
        }
    }

    public static String read(Path file) throws IOException {
        return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    }

    /** By name. */
    public static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }

    public static void assertInOrder(String text, String... parts) {
        int end = 0;
        for (String part : parts) {
            int start = text.indexOf(part, end);
            assertTrue(start >= 0, () -> "missing: " + part + "\nin: " + text);
            end = start + part.length();
        }
    }

    public static List<String> flatten(Object... words) {
        List<String> all = new ArrayList<>();
        for (Object word : words) {
            all.addAll(word instanceof List<?> list ? flatten(list.toArray()) : List.of(word.toString()));
        }
        return all;
    }
}
