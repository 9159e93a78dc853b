package stc.frontend;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import stc.frontend.ast.AstPrinter;
import stc.frontend.model.ClassDef;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Program;
import stc.frontend.model.Side;
import stc.frontend.source.Diagnostic;
import stc.frontend.source.Diagnostics;

/** Builds a folder of sources for a test, and loads it. */
final class Sources {
    static final Path LIBRARY = Path.of("../library");

    /** A program with its diagnostics, whose file names are relative to the folder. */
    record Loaded(Program program, List<String> messages) {
        Loaded cleanly() {
            assertEquals(List.of(), messages);
            return this;
        }

        ClassDef classNamed(String name) {
            return Objects.requireNonNull(program.classNamed(name), name);
        }

        MethodDef method(String className, Side side, String selector) {
            return Objects.requireNonNull(classNamed(className).method(side, selector), selector);
        }

        /** The tree of an instance method, on one line. */
        String tree(String className, String selector) {
            return flat(method(className, Side.INSTANCE, selector));
        }

        List<String> startUp() {
            return program.startUp().stream().map(Loaded::flat).toList();
        }

        private static String flat(MethodDef method) {
            return String.join(
                    ", ",
                    AstPrinter.print(method).lines().skip(1).map(String::strip).toList());
        }
    }

    private final Path folder;
    private final List<String> excludes = new ArrayList<>();
    private final List<String> statements = new ArrayList<>();
    private Dialect dialect = Dialect.PHARO;
    private Charset encoding = StandardCharsets.UTF_8;

    Sources(Path folder) {
        this.folder = folder;
    }

    Sources file(String name, String text) {
        return file(name, text.getBytes(StandardCharsets.UTF_8));
    }

    Sources file(String name, byte[] bytes) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.write(folder.resolve(name), bytes);
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
        return this;
    }

    Sources gnu() {
        dialect = Dialect.GNU;
        return this;
    }

    Sources encoding(Charset charset) {
        encoding = charset;
        return this;
    }

    Sources excluding(String glob) {
        excludes.add(glob);
        return this;
    }

    Sources evaluating(String text) {
        statements.add(text);
        return this;
    }

    /** Loads one file, {@code a.st}. */
    Loaded of(String text) {
        return file("a.st", text).load("a.st");
    }

    /** Loads the named files, or else the whole folder. */
    Loaded load(String... names) {
        List<Path> inputs = names.length == 0
                ? List.of(folder)
                : List.of(names).stream().map(folder::resolve).toList();
        Diagnostics diagnostics = new Diagnostics();
        Program program =
                Frontend.load(inputs, new LoadOptions(LIBRARY, dialect, encoding, excludes, statements), diagnostics);
        return new Loaded(
                program,
                diagnostics.all().stream()
                        .map(Diagnostic::headline)
                        .map(line -> line.replace(folder + "/", ""))
                        .toList());
    }
}
