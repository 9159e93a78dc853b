package stc.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The modules depend on each other only as the architecture says. */
class ModulesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            frontend    | frontend
            traits      | frontend traits
            ir          | ir
            optimizer   | frontend ir optimizer traits
            regalloc    | ir regalloc
            backend-x86 | ir regalloc x86
            driver      | driver frontend ir optimizer traits x86
            """)
    void usesOnlyTheModulesBelowIt(String module, String packages) throws IOException {
        Set<String> used = matches(module, "(?m)^(?:import|package) (?:static )?stc\\.(\\w+)");
        used.removeAll(List.of(packages.split(" ", -1)));
        assertEquals(Set.of(), used);
    }

    @ParameterizedTest
    @ValueSource(strings = {"frontend", "traits", "ir", "optimizer", "regalloc"})
    void namesNoRegister(String module) throws IOException {
        assertEquals(Set.of(), matches(module, "(?i)\\b([re](?:[abcd]x|[sd]i|[sb]p)|xmm\\d+)\\b"));
    }

    private static Set<String> matches(String module, String regex) throws IOException {
        List<Path> sources;
        try (Stream<Path> files = Files.walk(Path.of(module, "src/main"))) {
            sources = files.filter(Files::isRegularFile).toList();
        }
        assertFalse(sources.isEmpty());
        Set<String> found = new TreeSet<>();
        for (Path source : sources) {
            Pattern.compile(regex).matcher(Files.readString(source)).results().forEach(m -> found.add(m.group(1)));
        }
        return found;
    }
}
