package stc.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static stc.conformance.Commands.stc;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual's examples do what it says, its links lead somewhere, and its list of classes is the library's. */
class ManualTest {
    private static final Pattern LINK = Pattern.compile("]\\((?!\\w+:)([^)#\\s]*)(?:#([^)]+))?\\)");
    private static final Pattern CODE = Pattern.compile("(?ms)^```.*?^```|`[^`\n]+`");

    @TempDir
    @SuppressWarnings("NullAway.Init")
    static Path shared;

    /** Each example is a library for this one executable, which is far quicker than compiling it whole. */
    @BeforeAll
    static void buildKernel() {
        stc("kernel", "-O0", "--strip", "-o", shared.resolve("kernel")).success();
    }

    static List<Snippet> snippets() throws IOException {
        List<Snippet> snippets = new ArrayList<>();
        for (Path page : pages()) {
            snippets.addAll(Snippet.in(page));
        }
        return snippets;
    }

    /** One that states no result, such as a server or a window, is only checked for errors and warnings. */
    @ParameterizedTest(name = "{0}")
    @MethodSource("snippets")
    void anExampleGivesTheResultsThatItStates(Snippet snippet, @TempDir Path folder)
            throws IOException, InterruptedException {
        Path source = Files.writeString(folder.resolve("example.st"), snippet.source());
        if (snippet.results().isEmpty()) {
            assertEquals("", stc("compile", source, "--open", "--emit=ast").err(), snippet.place());
            return;
        }
        Path library = folder.resolve("example.stlib");
        assertEquals(new Result(0, "", ""), stc("compile", source, "-O0", "--library", "-o", library), snippet.place());
        Result result = Commands.finish(
                Commands.command(shared.resolve("kernel"), library).directory(folder.toFile()));
        assertEquals(new Result(0, String.join("\n", snippet.results()) + "\n", ""), result, snippet.place());
    }

    @Test
    void everyLinkResolves() throws IOException {
        assertEquals(List.of(), brokenLinks(pages()));
    }

    @Test
    void theListOfClassesIsCurrent() throws IOException {
        assertTrue(
                stc("doc").success().equals(Commands.read(Path.of("docs/classes.md"))),
                "the library has changed: run bin/stc doc > docs/classes.md");
    }

    @Test
    void theReferenceHasALinkedPageForEachClass(@TempDir Path folder) throws IOException {
        stc("doc", "-o", folder).success();
        assertEquals(List.of(), brokenLinks(pagesIn(folder)));
        String page = Commands.read(folder.resolve("SharedQueue.md"));
        assertTrue(page.contains("Inherits from [Object](Object.md)"), page);
        assertTrue(page.contains("\n- `peek` Answers the next object without taking it, or nil.\n"), page);
        assertFalse(page.contains("whenNotEmpty:"), page);
    }

    @Test
    void classesAndMethodsCanBeLookedUp() {
        assertTrue(stc("doc", "Transcript").success().contains("`showCr:`"));
        assertEquals(
                "- `Collection >> detectMin: aBlock`\n",
                stc("doc", "Bag", "DETECTMIN").success());
        assertTrue(stc("doc", "base64").success().startsWith("- `ZnBase64Encoder`\n- `ByteArray >> base64Encoded`"));
        assertEquals(
                new Result(1, "", "stc: error: no class or method has 'xyzzy' in its name\n"), stc("doc", "xyzzy"));
    }

    private static List<Path> pages() throws IOException {
        List<Path> pages = new ArrayList<>(pagesIn(Path.of(".")));
        pages.addAll(pagesIn(Path.of("docs")));
        return pages;
    }

    private static List<Path> pagesIn(Path folder) throws IOException {
        return Commands.filesIn(folder).stream()
                .filter(file -> file.toString().endsWith(".md"))
                .toList();
    }

    private static List<String> brokenLinks(List<Path> pages) throws IOException {
        List<String> broken = new ArrayList<>();
        for (Path page : pages) {
            String prose = CODE.matcher(Commands.read(page)).replaceAll("");
            for (MatchResult link : LINK.matcher(prose).results().toList()) {
                Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                if (!Files.exists(target)
                        || (link.group(2) != null && !anchorsIn(target).contains(link.group(2)))) {
                    broken.add(page + ": " + link.group());
                }
            }
        }
        return broken;
    }

    private static List<String> anchorsIn(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.matches("#+ .*"))
                .map(line -> line.replaceAll("^#+ |[^\\w -]", "").replace(' ', '-'))
                .map(anchor -> anchor.toLowerCase(Locale.ROOT))
                .toList();
    }
}
