package stc.conformance.random;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import stc.conformance.Result;
import stc.conformance.generator.Program;

/**
 * Random programs do the same at each level on each target. {@code -Dprograms=N} and {@code -Dseed=FIRST} choose which
 * run; {@code bin/soak} sets them. A program that differs is shrunk and saved in {@code conformance/target/faults}.
 */
class RandomProgramsTest {
    static final int BATCH_SIZE = 100;
    private static final int MAX_FAULTS = 3;
    private static final Path FAULTS = Path.of("conformance/target/faults");

    @Test
    void levelsAndTargetsAgree(@TempDir Path folder) throws IOException {
        Builds builds = new Builds(folder);
        long first = Long.getLong("seed", 1);
        long end = first + Long.getLong("programs", BATCH_SIZE);
        List<Path> faults = new ArrayList<>();
        for (long start = first; start < end && faults.size() < MAX_FAULTS; start += BATCH_SIZE) {
            List<Program> batch = programs(start, Math.min(start + BATCH_SIZE, end));
            List<Result> expected = builds.results(batch, Builds.PLAIN);
            for (int i = 0; i < batch.size(); i++) {
                assertEquals(
                        0,
                        expected.get(i).status(),
                        "seed " + (start + i) + ": " + expected.get(i).err());
            }
            for (List<String> options : Builds.OTHERS) {
                List<Result> actual = builds.results(batch, options);
                if (!actual.equals(expected)) {
                    int suspect = IntStream.range(0, batch.size())
                            .filter(i -> !actual.get(i).equals(expected.get(i)))
                            .findFirst()
                            .orElseThrow();
                    faults.add(save(builds, shrink(builds, batch, batch.get(suspect), options), options));
                    break;
                }
            }
            System.out.println((start + batch.size() - first) + " programs; faults: " + faults);
        }
        assertEquals(List.of(), faults);
    }

    @Test
    void mostProgramsFinishNormally(@TempDir Path folder) {
        List<Result> results = new Builds(folder).results(programs(1, 1 + BATCH_SIZE), Builds.PLAIN);
        long troubled = results.stream()
                .filter(result -> result.success().lines().anyMatch(line -> line.matches("([A-Z][a-z]+)+")))
                .count();
        assertTrue(troubled < BATCH_SIZE / 2, troubled + " programs printed the class of an error");
    }

    @Test
    void shrinkingKeepsOnlyWhatAFaultNeeds() {
        Program program = LongStream.iterate(1, seed -> seed + 1)
                .mapToObj(Program::of)
                .filter(each -> source(each).contains("ensure:") && source(each).contains("whileTrue:"))
                .findFirst()
                .orElseThrow();
        String shrunk = source(program.shrunk(each -> source(each).contains("ensure:")));
        assertTrue(shrunk.matches("(?s).*\\[\\w+] ensure: \\[nil].*"), shrunk);
        assertFalse(shrunk.contains("whileTrue:"), shrunk);
    }

    static List<Program> programs(long first, long end) {
        return LongStream.range(first, end).mapToObj(Program::of).toList();
    }

    private static String source(Program program) {
        return Program.sourceOf(List.of(program));
    }

    /** Since the optimiser sees the whole executable, a fault may need more than one of its programs. */
    private static List<Program> shrink(Builds builds, List<Program> batch, Program suspect, List<String> options) {
        if (builds.differ(List.of(suspect), options)) {
            return List.of(suspect.shrunk(smaller -> builds.differ(List.of(smaller), options)));
        }
        for (int chunk = batch.size() / 2; chunk > 0; chunk /= 2) {
            for (int start = 0; start + chunk <= batch.size(); start += chunk) {
                List<Program> fewer = new ArrayList<>(batch);
                fewer.subList(start, start + chunk).clear();
                if (builds.differ(fewer, options)) {
                    return shrink(builds, fewer, fewer.get(0), options);
                }
            }
        }
        return batch;
    }

    private static Path save(Builds builds, List<Program> programs, List<String> options) throws IOException {
        String name = programs.get(0).seed() + String.join("", options).replace("--target=", "-");
        Files.createDirectories(FAULTS);
        Files.writeString(
                FAULTS.resolve(name + ".txt"),
                "Run with a program's seed as the argument.\n%s: %s\n%s: %s\n"
                        .formatted(
                                Builds.PLAIN,
                                builds.results(programs, Builds.PLAIN),
                                options,
                                builds.results(programs, options)));
        return Files.writeString(FAULTS.resolve(name + ".st"), Program.sourceOf(programs));
    }
}
