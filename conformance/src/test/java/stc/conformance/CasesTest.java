package stc.conformance;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Every case and example does the same at each level on each target, and when the collector runs very often.
 * {@code -Dcases=REGEX} picks the runs whose path and options, like {@code gnu/printing-numbers -O2 --target=i386}, have
 * a match.
 */
class CasesTest {
    static List<Arguments> runs() throws IOException {
        List<Case> cases = new ArrayList<>(Case.in(Path.of("conformance/cases"), 2));
        cases.addAll(Case.in(Path.of("examples"), 1));
        String wanted = ".*(" + System.getProperty("cases", "") + ").*";
        List<Arguments> runs = new ArrayList<>();
        for (Case program : cases) {
            for (String level : List.of("-O0", "-O2")) {
                for (String target : List.of("--target=x86-64", "--target=i386")) {
                    if ((program + " " + level + " " + target).matches(wanted)) {
                        // The verifier adds two fifths, so it sees each level and each target once.
                        boolean verifies = level.equals("-O2") == target.equals("--target=x86-64");
                        runs.add(Arguments.of(program, List.of(level, target, verifies ? "--verify" : "--strip")));
                    }
                }
            }
        }
        return runs;
    }

    @Test
    void stressCatchesCodeWithoutWriteBarriers(@TempDir Path folder) throws IOException, InterruptedException {
        Path executable = folder.resolve("program");
        new Case(Path.of("conformance/cases/stress/old-arrays-keep-young-objects"))
                .compile(executable, List.of("--disable-pass", "write-barriers"));
        Result result = Commands.run("env", "STC_GC_STRESS=1", executable);
        assertTrue(result.status() != 0 && result.err().contains("heap verification failed"), result.toString());
    }

    @ParameterizedTest(name = "{0} {1}")
    @MethodSource("runs")
    void behavesAsExpected(Case program, List<String> options, @TempDir Path folder) {
        Path executable = folder.resolve("program");
        assertAll(program + " " + options, () -> {
            program.compile(executable, options);
            program.check(executable, Map.of());
            // The stress cases collect often enough as they are.
            if (!program.isIn("stress")) {
                program.check(executable, Map.of("STC_GC_STRESS", "1"));
            }
        });
    }
}
