package stc.conformance.fuzz;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import stc.conformance.Commands;
import stc.frontend.Dialect;
import stc.frontend.Frontend;
import stc.frontend.LoadOptions;
import stc.frontend.declaration.Declarations;
import stc.frontend.foreign.Export;
import stc.frontend.format.InputReader;
import stc.frontend.model.Program;
import stc.frontend.source.Diagnostics;
import stc.traits.Lookup;
import stc.traits.TraitCheck;

/**
 * A mutant of a source file is compiled or gets a diagnostic. Each step costs far more than the one before, so all
 * mutants are parsed, some of those that parse are loaded with the class library, and some that load are compiled. None
 * is run.
 */
class FuzzSourcesTest {
    private static final int PARSES = 200 * Mutator.EFFORT;
    private static final int LOADS = 5 * Mutator.EFFORT;
    private static final long STACK_SIZE = 1L << 28;

    /** One file of a program, which is a file or a folder. */
    @SuppressWarnings("ArrayRecordComponent") // Samples are never compared.
    private record Sample(Path program, Path file, byte[] text) {}

    private final Faults faults = new Faults();

    /** Fewer mutants are {@code compiled} of the samples that use reflection, which takes long. */
    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "brackets, PHARO, 1, cases/semantics/*.st cases/formats/gnu-bom",
        "traits, PHARO, 0.2, cases/traits/*.st",
        "gnu, GNU, 0.5, cases/gnu/*.st",
        "tonel, PHARO, 0.2, cases/formats/{tonel-v?;missing-pieces;initialize-order}",
        "filetree, PHARO, 0.5, cases/formats/filetree",
        "chunks, PHARO, 0.5, cases/formats/{chunk-old-squeak;cuis-package}",
        "c-signatures, PHARO, 1, src/test/resources/robustness/signatures.st"
    })
    void mutantsGetDiagnostics(String format, Dialect dialect, double compiled, String globs, @TempDir Path folder)
            throws Exception {
        List<Sample> samples = copySamples(globs, folder);
        Mutator mutator = new Mutator(samples.stream().map(Sample::text).toList());
        LoadOptions options =
                new LoadOptions(Path.of("library"), dialect, StandardCharsets.UTF_8, List.of(), List.of());
        int loads = 0;
        int compilations = 0;
        for (int i = 0; i < PARSES; i++) {
            Sample sample = mutator.oneOf(samples);
            byte[] mutant = mutator.mutate(sample.text);
            Files.write(sample.file, mutant);
            String name = format + "-" + sample.file.getFileName();
            if (attempt(name, mutant, () -> parses(sample.program, options))
                    && loads++ < LOADS
                    && attempt(name, mutant, () -> loads(sample.program, options))
                    && ++compilations <= compiled * Mutator.EFFORT) {
                String level = compilations % 2 == 1 ? "-O0" : "-O2";
                attempt(name, mutant, () -> compiles(sample.program, dialect, level, folder));
            }
            Files.write(sample.file, sample.text);
        }
        faults.assertNone();
        assertTrue(loads > 0 && loads < PARSES, loads + " mutants were parsed without an error");
    }

    private static boolean parses(Path program, LoadOptions options) {
        Diagnostics diagnostics = new Diagnostics();
        new InputReader(options, new Declarations(), diagnostics).read(program);
        return areClean(diagnostics);
    }

    private static boolean loads(Path input, LoadOptions options) {
        Diagnostics diagnostics = new Diagnostics();
        Program program = Frontend.load(List.of(input), options, diagnostics);
        if (!diagnostics.hasErrors()) {
            TraitCheck.run(program, new Lookup(program), diagnostics);
            Export.allIn(program, diagnostics);
        }
        return areClean(diagnostics);
    }

    private static boolean areClean(Diagnostics diagnostics) {
        diagnostics.printOn(new PrintWriter(Writer.nullWriter()));
        return !diagnostics.hasErrors();
    }

    private static boolean compiles(Path program, Dialect dialect, String level, Path folder) {
        Commands.stc("compile", program, "--dialect=" + dialect, level, "--verify", "-o", folder.resolve("mutant"))
                .success();
        return true;
    }

    /** Notes it as a fault if the step throws anything, or does not end. */
    private boolean attempt(String name, byte[] mutant, Callable<Boolean> step)
            throws IOException, InterruptedException {
        FutureTask<Boolean> task = new FutureTask<>(step);
        Thread thread = new Thread(null, task, name, STACK_SIZE);
        thread.setDaemon(true);
        thread.start();
        try {
            return task.get(2, TimeUnit.MINUTES);
        } catch (ExecutionException wrapper) {
            Throwable fault = wrapper.getCause() == null ? wrapper : wrapper.getCause();
            String place = Arrays.stream(fault.getStackTrace())
                    .map(StackTraceElement::toString)
                    .filter(frame -> frame.startsWith("stc."))
                    .findFirst()
                    .orElse("");
            faults.add(fault + " at " + place, name, mutant);
        } catch (TimeoutException hang) {
            faults.add("it did not end", name, mutant);
            faults.assertNone();
        }
        return false;
    }

    private static List<Sample> copySamples(String globs, Path folder) throws IOException {
        List<Sample> samples = new ArrayList<>();
        for (String glob : globs.split(" ", -1)) {
            Path pattern = Path.of("conformance", glob.replace(';', ','));
            List<Path> programs = new ArrayList<>();
            try (var matches = Files.newDirectoryStream(pattern.resolveSibling(""), "" + pattern.getFileName())) {
                matches.forEach(programs::add);
            }
            programs.sort(null);
            for (Path program : programs) {
                copy(program, folder.resolve(program.getFileName()), samples);
            }
        }
        return samples;
    }

    private static void copy(Path program, Path copy, List<Sample> samples) throws IOException {
        try (Stream<Path> paths = Files.walk(program)) {
            for (Path path : paths.sorted().toList()) {
                Path file = Files.copy(path, copy.resolve(program.relativize(path)));
                if (file.toString().matches(".*(?<!/main)\\.(st|json)") && Files.size(file) > 0) {
                    samples.add(new Sample(copy, file, Files.readAllBytes(file)));
                }
            }
        }
    }
}
