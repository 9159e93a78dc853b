package stc.conformance.fuzz;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/** What a fuzzer has found. The first input with each symptom is saved in {@code conformance/target/faults}. */
final class Faults {
    private static final Path FOLDER = Path.of("conformance/target/faults");

    private final Map<String, Path> inputs = new LinkedHashMap<>();

    void add(String symptom, String name, byte[] input) throws IOException {
        if (!inputs.containsKey(symptom)) {
            Path file = Files.createDirectories(FOLDER).resolve(Mutator.SEED + "-" + inputs.size() + "-" + name);
            inputs.put(symptom, Files.write(file, input));
        }
    }

    void assertNone() {
        StringBuilder report = new StringBuilder();
        inputs.forEach((symptom, file) -> report.append("\n" + file + ": " + symptom));
        assertEquals("", report.toString());
    }
}
