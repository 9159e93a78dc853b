package stc.conformance.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import stc.conformance.Commands;
import stc.conformance.Result;

/** Each parser that a running program has reads a mutant of its samples, or signals an Error of its own. */
class FuzzRuntimeTest {
    static final Path RESOURCES = Commands.ROOT.resolve("conformance/src/test/resources/robustness");
    private static final int MUTANTS = 300 * Mutator.EFFORT;

    @TempDir
    static Path built;

    @BeforeAll
    static void compile() {
        Commands.stc("compile", RESOURCES.resolve("parsers.st"), "-O0", "--open", "--strip", "-o", parsers())
                .success();
    }

    static Stream<Arguments> samples() throws IOException {
        Map<String, List<byte[]>> samples = new LinkedHashMap<>();
        List<byte[]> section = new ArrayList<>();
        for (String line : Files.readAllLines(RESOURCES.resolve("samples.txt"))) {
            if (line.startsWith("== ")) {
                section = new ArrayList<>();
                samples.put(line.substring("== ".length()), section);
            } else {
                section.add(line.replace("⏎", "\r\n").getBytes(UTF_8));
            }
        }
        return samples.entrySet().stream().map(entry -> Arguments.of(entry.getKey(), entry.getValue()));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("samples")
    void texts(String parser, List<byte[]> samples, @TempDir Path folder) throws Exception {
        Mutator mutator = new Mutator(samples);
        check(parser, samples, Stream.generate(() -> mutator.mutate(mutator.oneOf(samples))), folder);
    }

    @Test
    void libraries(@TempDir Path folder) throws Exception {
        Path library = folder.resolve("adder.stlib");
        Commands.stc("compile", "--library", RESOURCES.resolve("adder.st"), "-o", library)
                .success();
        Commands.run("strip", library).success();
        byte[] whole = Files.readAllBytes(library);
        Mutator mutator = new Mutator(List.of());
        check("library", List.of(whole), Stream.generate(() -> mutator.damage(whole, 0)), folder);
    }

    private static void check(String parser, List<byte[]> samples, Stream<byte[]> mutants, Path folder)
            throws IOException, InterruptedException {
        List<byte[]> inputs =
                Stream.concat(samples.stream(), mutants.limit(MUTANTS)).toList();
        try (DataOutputStream file = new DataOutputStream(Files.newOutputStream(folder.resolve("inputs")))) {
            for (byte[] input : inputs) {
                file.writeInt(input.length);
                file.write(input);
            }
        }
        Result result = Commands.finish(
                Commands.command("timeout", 100, parsers(), parser, "inputs").directory(folder.toFile()));
        List<String> outcomes = result.out().lines().toList();
        Faults faults = new Faults();
        for (int i = 0; i < outcomes.size(); i++) {
            if (!outcomes.get(i).equals("read")
                    && (i < samples.size() || !outcomes.get(i).equals("refused"))) {
                faults.add(outcomes.get(i), parser, inputs.get(i));
            }
        }
        if (result.status() != 0 || !result.err().isEmpty()) {
            byte[] last = inputs.get(Math.min(outcomes.size(), inputs.size() - 1));
            faults.add("status " + result.status() + " " + result.err(), parser, last);
        }
        faults.assertNone();
        assertTrue(outcomes.size() == inputs.size() && outcomes.contains("refused"), "no mutant was refused");
    }

    private static Path parsers() {
        return built.resolve("parsers");
    }
}
