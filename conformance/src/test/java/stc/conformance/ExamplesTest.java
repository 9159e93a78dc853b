package stc.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static stc.conformance.Commands.command;
import static stc.conformance.Commands.finish;
import static stc.conformance.Commands.run;
import static stc.conformance.Commands.stc;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples that take arguments or input. */
class ExamplesTest {
    private static final int BLACK = 0xFF000000;

    @TempDir
    Path folder;

    @Test
    void theSurveyCountsFindsAndCompares() throws IOException, InterruptedException {
        stc("compile", "examples/survey", "-O0", "-o", folder.resolve("survey")).success();
        Files.createDirectories(folder.resolve("in/sub"));
        Files.writeString(folder.resolve("in/a.txt"), "The cat, the hat.\r\nÉté\n");
        Files.writeString(folder.resolve("in/sub/b.txt"), "The cat, the hat.\r\nÉté\n");
        Files.writeString(folder.resolve("in/c.md"), "The bat, the hat.\r\nÉté\n");
        Files.writeString(folder.resolve("in/.hidden"), "cat");

        assertEquals("""
                extension  files  lines  words  bytes
                md             1      2      5     25
                txt            2      4     10     50
                total          3      6     15     75
                """, survey("count", "in").success());
        assertEquals(
                "4  the  40.0%\n2  cat  20.0%\n",
                survey("words", "--top=2", "--extension=txt", "in").success());
        assertEquals(
                "in/a.txt:2: Été\n",
                survey("find", "--ignore-case", "^ét", "in/a.txt").success());
        assertEquals(
                "2 files of 25 bytes\n    in/a.txt\n    in/sub/b.txt\n",
                survey("duplicates", "in").success());
        assertEquals(
                new Result(1, "in/c.md:1: The bat, the hat.\n", "survey: absent: No such file or directory\n"),
                survey("find", "bat", "absent", "in"));
        Result misuse = survey("count", "--top");
        assertEquals(2, misuse.status());
        assertTrue(misuse.err().startsWith("survey: there is no option --top\n"), misuse.err());
    }

    /** It has Symbols as blocks, sends that could fail and, with these statements, a look at a class's methods. */
    @Test
    void theSurveyDoesNotKeepTheWholeLibrary() {
        String method = "Integer>>printStringRoman";
        String reasons = stc("why", method, "examples/survey", "-e", "(Table includesSelector: #add:) printNl")
                .success();
        assertTrue(reasons.startsWith(method + " is not kept"), reasons);
    }

    @Test
    void theFractalIsTheSamePictureForAnyNumberOfWorkers() throws IOException, InterruptedException {
        Path program = folder.resolve("fractal");
        stc("compile", "examples/fractal", "-O0", "-o", program).success();
        Path alone = folder.resolve("alone.png");
        Path shared = folder.resolve("shared.png");
        String report = run(program, alone, 80, 1).success();
        assertTrue(report.matches("80 by 60 pixels; the set has an area of about 1\\.(4[89]|5[0-4])\n"), report);
        assertEquals(report, run(program, shared, 80, 5).success());
        assertEquals(-1, Files.mismatch(alone, shared));

        BufferedImage picture = ImageIO.read(shared.toFile());
        assertEquals(60, picture.getHeight());
        assertEquals(BLACK, picture.getRGB(55, 30));
        assertNotEquals(BLACK, picture.getRGB(55, 2));
    }

    @Test
    void theSpreadsheetCallsBothWaysAndReportsErrors() throws IOException, InterruptedException {
        Path example = Commands.ROOT.resolve("examples/spreadsheet");
        finish(command("make", "-f", example.resolve("Makefile"), "STCFLAGS=-O0", "CFLAGS=-Wall -Werror")
                        .directory(folder.toFile()))
                .success();
        Path input = Files.writeString(
                folder.resolve("input"), Commands.read(example.resolve("budget.txt")) + "A9 =A9\n? A9\nA9 =(1\n");
        Result result = finish(command(folder.resolve("spreadsheet")).redirectInput(input.toFile()));
        assertEquals(new Result(1, """
                               A           B           C           D
                   1        item       price       count    with tax
                   2         tea        2.10           3        7.56
                   3       bread        1.35           2        3.24
                   4       total        1.73           5       10.80
                D4 is 28.44
                E1 is 4
                """, """
                line 23: SheetError: A9 depends on itself
                line 24: SheetError: expected ) at character 3 of the formula
                """), result);
    }

    private Result survey(String... arguments) throws IOException, InterruptedException {
        return finish(command(folder.resolve("survey"), List.of(arguments)).directory(folder.toFile()));
    }
}
