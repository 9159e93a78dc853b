package stc.conformance.random;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import stc.conformance.generator.Program;

/** The random programs are worth running: they expose each of these faults. {@code bin/soak-faults} shows it. */
class PlantedFaultsTest {
    private static final int MAX_PROGRAMS = 2000;

    static List<PlantedFault> faults() {
        return List.of(
                new PlantedFault(
                        "sums never overflow upwards",
                        "graph/Ranges.java",
                        "return result.low > any.low && result.high < any.high ? result : null;\n    }\n\n    /** Whether a comp",
                        "return result.low > any.low ? result : null;\n    }\n\n    /** Whether a comp"),
                new PlantedFault(
                        "a dividend is never negative",
                        "pass/CheckElimination.java",
                        "&& ranges.in(instr.arg(0), instr.block()).low() >= 0",
                        ""),
                new PlantedFault(
                        "a store changes nothing that a loop loads",
                        "pass/Writes.java",
                        "writes.places.add(instr.attribute(Attribute.class));",
                        ""),
                new PlantedFault(
                        "every Float has an exact reciprocal",
                        "pass/Algebra.java",
                        "op == Op.FDIV && hasExactReciprocal",
                        "op == Op.FDIV"),
                new PlantedFault(
                        "an index that falls as the counter rises has the same extremes",
                        "pass/CounterBounds.java",
                        "moving == 1 && sum.is(Op.SUB_CHECKED)",
                        "false"),
                new PlantedFault(
                        "a sum is always in the first arm of its branch",
                        "pass/SelectConversion.java",
                        "Instr step = first.sum != null ?",
                        "Instr step = true ?"),
                new PlantedFault(
                        "an object may stay in variables across a non-local return",
                        "pass/EscapeAnalysis.java",
                        "escaping.add(predecessor);",
                        ""));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void hasOnePlaceInTheSource(PlantedFault fault) throws IOException {
        assertEquals(2, fault.source().split(Pattern.quote(fault.right()), -1).length);
    }

    @ParameterizedTest
    @MethodSource("faults")
    @EnabledIfSystemProperty(named = "plant", matches = "true")
    void isCaught(PlantedFault fault, @TempDir Path folder) throws IOException {
        try (URLClassLoader compiler = fault.faultyCompiler(folder)) {
            Builds faulty = new Builds(folder, words -> PlantedFault.stcOf(compiler, words));
            for (int seed = 1; seed < MAX_PROGRAMS; seed += RandomProgramsTest.BATCH_SIZE) {
                List<Program> batch = RandomProgramsTest.programs(seed, seed + RandomProgramsTest.BATCH_SIZE);
                if (!new Builds(folder).results(batch, Builds.PLAIN).equals(faulty.results(batch, List.of("-O2")))) {
                    System.out.println(fault + ": caught within " + (seed - 1 + batch.size()) + " programs");
                    return;
                }
            }
        }
        fail(fault + ": not caught by " + MAX_PROGRAMS + " programs");
    }
}
