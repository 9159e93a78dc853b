package stc.conformance.generator;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/** A random program. Its classes have its seed in their names, so that many can share an executable. */
public final class Program {
    private static final Grammar GRAMMAR = new Grammar(resource("grammar.txt"));

    private final long seed;
    private final Node tree;

    private Program(long seed, Node tree) {
        this.seed = seed;
        this.tree = tree;
    }

    public static Program of(long seed) {
        return new Program(seed, new Generator(GRAMMAR, seed).program());
    }

    /** The source of an executable that runs the one program whose seed is its argument. */
    public static String sourceOf(List<Program> programs) {
        StringBuilder source = new StringBuilder(resource("support.st"));
        programs.forEach(program -> source.append(program.source()).append("\n\n"));
        return indented(source.toString());
    }

    public long seed() {
        return seed;
    }

    /** A program as small as shrinking can make this one while it stays faulty. */
    public Program shrunk(Predicate<Program> isFaulty) {
        return new Program(seed, Shrinker.shrink(tree, smaller -> isFaulty.test(new Program(seed, smaller))));
    }

    private String source() {
        String text = tree.source();
        return text.replace("¶", text.contains("subclass: Box¶") ? "§" : "").replace("§", Long.toString(seed));
    }

    private static String indented(String source) {
        StringBuilder result = new StringBuilder();
        long depth = 0;
        for (String line : source.lines().map(String::strip).toList()) {
            result.append("    ".repeat((int) (line.startsWith("]") ? depth - 1 : depth)));
            result.append(line).append('\n');
            depth += line.chars().map(c -> c == '[' ? 1 : c == ']' ? -1 : 0).sum();
        }
        return result.append('\n').toString();
    }

    private static String resource(String name) {
        try (InputStream stream = Objects.requireNonNull(Program.class.getResourceAsStream(name), name)) {
            return new String(stream.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
