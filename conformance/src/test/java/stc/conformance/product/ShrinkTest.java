package stc.conformance.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import stc.conformance.Commands;
import stc.conformance.Result;

/** One profile, recorded on one input, serves every way of building the program. */
class ShrinkTest {
    private static final String SOURCE = "conformance/profiles/shrunk.st";
    private static final String LITERAL = "a literal of moved code";
    private static final String COMMENT = "Only reflection reads this.";

    private static Path profile = Path.of("");

    @BeforeAll
    static void record(@TempDir Path folder) throws Exception {
        profile = folder.resolve("profile");
        Path recorder = folder.resolve("recorder");
        Commands.stc("compile", SOURCE, "--record", "-O0", "-o", recorder).success();
        Commands.finish(ProfileTest.recording(profile, recorder, "usual")).success();
    }

    @ParameterizedTest
    @ValueSource(strings = {"--verify", "--target=i386 --strip", "-O0 --static --strip"})
    void whatNeverRanIsLoadedWhenNeeded(String options, @TempDir Path folder) throws Exception {
        Path app = folder.toRealPath().resolve("app");
        Path library = app.resolveSibling("app.stlib");
        assertEquals(
                new Result(0, "", ""),
                Commands.stc(
                        "compile", SOURCE, List.of(options.split(" ")), "--profile", profile, "--shrink", "-o", app));
        assertFalse(Commands.read(app).contains(LITERAL));
        assertFalse(Commands.read(app).contains(COMMENT));
        assertTrue(Commands.read(library).contains(LITERAL));

        assertWorksWithItsLibrary(app);
        assertRefusesOtherLibraries(app, library);
        Path aside = Files.move(library, folder.resolve("aside"));
        assertCopesWithNoLibrary(app, library);

        Files.move(aside, library);
        Path renamed = Files.move(app, folder.resolve("renamed"));
        assertEquals("usual\n" + LITERAL + "\n", Commands.run(renamed, "rare").success());
        Files.move(library, folder.resolve("renamed.stlib"));
        assertEquals("usual\n" + LITERAL + "\n", Commands.run(renamed, "rare").success());
    }

    @Test
    void itNeedsAProfileAndAPlaceForTheLibrary() {
        assertEquals(2, Commands.stc("compile", SOURCE, "--shrink", "-o", "app").status());
        Result device = Commands.stc("compile", SOURCE, "--shrink", "--profile", profile, "-o", "/dev/null");
        assertTrue(device.err().contains("nothing can lie beside it"), device.err());
    }

    private static void assertWorksWithItsLibrary(Path app) throws Exception {
        assertEquals(
                "usual\n#(21.5 22.5 23.5 24.5 25.5 26.5 27.5 28.5)\n",
                Commands.run(app, "processes").success());
        ProcessBuilder stressed = Commands.command(app, "objects");
        stressed.environment().put("STC_GC_STRESS", "1");
        assertEquals(
                "usual\nan Array(301 #('zz') never recorded '" + COMMENT + "')\n",
                Commands.finish(stressed).success());
        assertTrue(Commands.run(app, "slots").success().contains(COMMENT));
        assertFalse(Commands.run(app, "maps").success().contains(" rwx"));
        assertFails(app, "snapshot", "it was built with --shrink");
        assertFails(app, "fail", """
                    [] in Report>>fail (%1$s:10)
                    Report>>around: (%1$s:9)
                    Report>>fail (%1$s:10)
                    UndefinedObject>>executeStatements (%1$s:26)
                """.formatted(SOURCE));
    }

    private static void assertRefusesOtherLibraries(Path app, Path library) throws Exception {
        byte[] right = Files.readAllBytes(library);
        String start = "Error: Report>>rare needs the library " + library + ": it is ";
        for (int size : new int[] {0, 10, right.length - 1}) {
            Files.write(library, Arrays.copyOf(right, size));
            assertFails(app, "rare", start + "truncated");
        }
        Files.write(library, changedAt(0, right));
        assertFails(app, "rare", start + "not a library from --shrink");
        Files.write(library, changedAt(24, right));
        assertFails(app, "rare", start + "from another build");
        Files.write(library, changedAt(right.length / 2, right));
        assertFails(app, "rare", start + "damaged");
        Files.write(library, right);
    }

    private static void assertCopesWithNoLibrary(Path app, Path library) throws Exception {
        String message = "Report>>rare needs the library " + library + ": No such file or directory\n";
        assertEquals("usual\n", Commands.run(app, "usual").success());
        assertEquals(
                "usual\n" + message + "went on\n", Commands.run(app, "caught").success());
        assertFails(app, "forked", message);
        assertFails(app, "rare", message + """
                    Report>>rare (%1$s:6)
                    UndefinedObject>>executeStatements (%1$s:23)
                """.formatted(SOURCE));
    }

    private static void assertFails(Path app, String mode, String message) throws Exception {
        Result result = Commands.run(app, mode);
        assertEquals(1, result.status(), result.err());
        assertTrue(result.err().contains(message), result.err());
    }

    private static byte[] changedAt(int offset, byte[] bytes) {
        byte[] changed = bytes.clone();
        changed[offset]++;
        return changed;
    }
}
