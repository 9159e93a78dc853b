package stc.conformance.random;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import stc.conformance.Commands;
import stc.conformance.Result;
import stc.conformance.generator.Program;

/** Compiles batches of random programs in several ways, and runs each program on its own. */
record Builds(Path folder, Function<Object[], Result> compiler) {
    static final List<String> PLAIN = List.of("-O0", "--target=x86-64");
    static final List<List<String>> OTHERS =
            List.of(List.of("-O2", "--target=x86-64"), List.of("-O2", "--target=i386"));

    Builds(Path folder) {
        this(folder, Commands::stc);
    }

    /** How each program ends, in order. If the batch does not compile, that is how they all end. */
    List<Result> results(List<Program> batch, List<String> options) {
        try {
            Path source = Files.writeString(folder.resolve("programs.st"), Program.sourceOf(batch));
            Path executable = folder.resolve("programs");
            Result compilation =
                    compiler.apply(new Object[] {"compile", source, options, "--strip", "--verify", "-o", executable});
            List<Result> results = new ArrayList<>();
            for (Program program : batch) {
                results.add(
                        compilation.status() != 0
                                ? compilation
                                : Commands.run("timeout", 10, executable, program.seed()));
            }
            return results;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    /** Whether some program of the batch ends well in the plain build, but not in the same way with these options. */
    boolean differ(List<Program> batch, List<String> options) {
        List<Result> expected = results(batch, PLAIN);
        return expected.stream().allMatch(result -> result.status() == 0) && !expected.equals(results(batch, options));
    }
}
