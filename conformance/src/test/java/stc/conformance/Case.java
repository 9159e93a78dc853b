package stc.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A program, {@code name.st} or the folder {@code name}, with what it must do.
 *
 * <ul>
 *   <li>{@code name.out} is its standard output, and {@code name.in}, if there is one, its input.
 *   <li>{@code name.err} has texts that must occur in this order in its standard error, one on each line.
 *   <li>{@code name.status} is its exit status, which is otherwise 1 if there is a {@code name.err}, and else 0.
 *   <li>{@code name.env} has {@code NAME=value} lines for its environment.
 * </ul>
 *
 * @param stem the path without an extension
 */
record Case(Path stem) {
    static List<Case> in(Path folder, int depth) throws IOException {
        try (Stream<Path> files = Files.walk(folder, depth)) {
            return files.map(Path::toString)
                    .filter(name -> name.endsWith(".out"))
                    .sorted()
                    .map(name -> new Case(Path.of(name.substring(0, name.length() - ".out".length()))))
                    .toList();
        }
    }

    boolean isIn(String area) {
        return stem.resolveSibling("").endsWith(area);
    }

    void compile(Path executable, List<String> options) {
        Path source = Files.isDirectory(stem) ? stem : file(".st");
        String dialect = isIn("gnu") ? "--dialect=gnu" : "--dialect=pharo";
        Commands.stc("compile", source, dialect, options, "-o", executable).success();
    }

    /** Runs the executable in an empty folder beside it. */
    void check(Path executable, Map<String, String> environment) throws IOException, InterruptedException {
        ProcessBuilder command = Commands.command(executable)
                .directory(Files.createTempDirectory(executable.resolveSibling(""), "run")
                        .toFile());
        command.environment().putAll(environment);
        for (String setting : lines(".env")) {
            String[] parts = setting.split("=", 2);
            command.environment().put(parts[0], parts[1]);
        }
        if (Files.exists(file(".in"))) {
            command.redirectInput(file(".in").toFile());
        }
        Result result = Commands.finish(command);
        String context = stem + " " + environment + "; standard error was:\n" + result.err();
        assertEquals(Commands.read(file(".out")), result.out(), context);
        assertEquals(expectedStatus(), result.status(), context);
        Commands.assertInOrder(result.err(), lines(".err").toArray(new String[0]));
    }

    private int expectedStatus() throws IOException {
        List<String> stated = lines(".status");
        return stated.isEmpty() ? (Files.exists(file(".err")) ? 1 : 0) : Integer.parseInt(stated.get(0));
    }

    private List<String> lines(String extension) throws IOException {
        return Files.exists(file(extension)) ? Files.readAllLines(file(extension)) : List.of();
    }

    private Path file(String extension) {
        return Path.of(stem + extension);
    }

    @Override
    public String toString() {
        return stem.toString();
    }
}
