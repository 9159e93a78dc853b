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
    /** Maven's dependencies are transitive, so the packages that the sources name are held too. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            frontend    | ''                    | frontend
            traits      | frontend              | frontend traits
            ir          | ''                    | ir
            optimizer   | frontend ir traits    | frontend ir optimizer traits
            regalloc    | ir                    | ir regalloc
            backend-x86 | ir regalloc           | ir regalloc x86
            driver      | backend-x86 optimizer | driver frontend ir optimizer traits x86
            """)
    void usesOnlyTheModulesBelowIt(String module, String dependencies, String packages) throws IOException {
        String dependency = "<dependency>\\s*<groupId>stc</groupId>\\s*<artifactId>(.*)</artifactId>";
        assertEquals(dependencies, String.join(" ", matches(Path.of(module, "pom.xml"), dependency)));
        Set<String> used = matches(Path.of(module, "src/main"), "\\bstc\\.(\\w+)\\.[\\w*]");
        used.removeAll(List.of(packages.split(" ", -1)));
        assertEquals(Set.of(), used);
    }

    @ParameterizedTest
    @ValueSource(strings = {"frontend", "traits", "ir", "optimizer", "regalloc"})
    void namesNoRegister(String module) throws IOException {
        assertEquals(Set.of(), matches(Path.of(module, "src/main"), "(?i)\\b([re](?:[abcd]x|[sd]i|[sb]p)|xmm\\d+)\\b"));
    }

    private static Set<String> matches(Path folderOrFile, String regex) throws IOException {
        List<Path> sources;
        try (Stream<Path> files = Files.walk(folderOrFile)) {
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
