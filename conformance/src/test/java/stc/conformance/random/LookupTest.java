package stc.conformance.random;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import stc.conformance.Commands;
import stc.conformance.generator.Hierarchies;
import stc.frontend.Frontend;
import stc.frontend.LoadOptions;
import stc.frontend.model.ClassDef;
import stc.frontend.model.Program;
import stc.frontend.model.Side;
import stc.frontend.source.Diagnostics;
import stc.traits.Answer;
import stc.traits.Lookup;

/** In random hierarchies with traits, what runs is what {@link Lookup} finds, whether it is sent or performed. */
class LookupTest {
    private static final int FAMILIES = 12;

    @ParameterizedTest
    @CsvSource({"1, -O0, x86-64", "2, -O2, x86-64", "3, -O0, i386", "4, -O2, i386"})
    void theRuntimeAgreesWithTheCompiler(long seed, String level, String target, @TempDir Path folder)
            throws IOException, InterruptedException {
        Hierarchies hierarchies = new Hierarchies(seed, FAMILIES);
        Path source = Files.writeString(folder.resolve("hierarchies.st"), hierarchies.source());
        Path executable = folder.resolve("hierarchies");
        Commands.stc("compile", source, level, "--target=" + target, "--verify", "-o", executable)
                .success();

        List<String> expected = expectedLines(source, hierarchies.classNames());
        assertEquals(expected, Commands.run(executable).success().lines().toList());
        for (String outcome : List.of("conflict", "missing", "Trait")) {
            assertTrue(expected.stream().anyMatch(line -> line.contains(outcome)), outcome + " never came up");
        }
    }

    private static List<String> expectedLines(Path source, List<String> classNames) {
        Diagnostics diagnostics = new Diagnostics();
        Program program =
                Frontend.load(List.of(source), LoadOptions.defaults(Commands.ROOT.resolve("library")), diagnostics);
        assertFalse(diagnostics.hasErrors());
        Lookup lookup = new Lookup(program);
        List<String> lines = new ArrayList<>();
        for (String name : classNames) {
            ClassDef definition = Objects.requireNonNull(program.classNamed(name));
            for (Side side : List.of(Side.INSTANCE, Side.CLASS)) {
                for (String selector : Hierarchies.SELECTORS) {
                    Answer answer = lookup.find(definition, side, selector);
                    String trail = trail(lookup, answer);
                    lines.add(String.join(
                            " | ", name, selector, trail, trail, String.valueOf(!(answer instanceof Answer.Missing))));
                }
            }
        }
        return lines;
    }

    /** The methods that run, each of which names itself and then sends its own selector to super. */
    private static String trail(Lookup lookup, Answer answer) {
        if (answer instanceof Answer.Found found) {
            String selector = found.method().selector();
            return found.method().owner().name() + "." + selector + " "
                    + trail(lookup, lookup.findAbove(found.user(), found.side(), selector));
        }
        return answer instanceof Answer.Conflict ? "conflict" : "missing";
    }
}
