package stc.conformance.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;
import stc.conformance.Commands;
import stc.conformance.Result;

/** The runs share a cache, so the suite is compiled once. */
class TestCommandTest {
    private static final String SUITE = "conformance/suites/mixed.st";

    private static Path folder = Path.of("");

    @BeforeAll
    static void useFolder(@TempDir Path empty) {
        folder = empty;
    }

    @Test
    void reportsEachKindOfOutcome() throws Exception {
        Path report = Files.writeString(folder.resolve("report.xml"), "older and longer ".repeat(1000));
        Result result = test("--timeout=0.5", "--junit-xml", report);
        List<String> lines = result.out().lines().toList();
        assertEquals(1, result.status());
        assertEquals("16 run, 11 passed, 2 failed, 2 errors, 1 skipped", lines.get(lines.size() - 1));
        for (String expected : List.of(
                "FAIL BadTest>>testEquals\n" + SUITE + ":26: expected 'b&c' but got '<a>'\n",
                "ERROR BadTest>>testError\n" + SUITE + ":28: ",
                "ERROR BadTest>>testLoop\n" + SUITE + ":29: it took longer than its time limit of 500 ms\n",
                "FAIL BadTest>>testUnexpectedPass\n")) {
            assertTrue(result.out().contains(expected), result.out());
        }
        assertEquals(4, lines.stream().filter("torn down"::equals).count());

        Element root = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(report.toFile())
                .getDocumentElement();
        assertEquals(16, root.getElementsByTagName("testcase").getLength());
        assertEquals("2", root.getAttribute("errors"));
        assertEquals(
                "expected 'b&c' but got '<a>'",
                ((Element) root.getElementsByTagName("failure").item(0)).getAttribute("message"));
    }

    @Test
    void aFilterChoosesTestsAndAResourceServesThemAll() throws Exception {
        assertEquals(
                "server up\nserver down\n\n2 run, 2 passed, 0 failed, 0 errors, 0 skipped\n",
                test("--filter", "Good*Inherited", "--filter", "GoodTest>>#marked")
                        .success());
    }

    @Test
    void aClassThatFailsToInitializeFailsTheRunButLetsTheTestsRun() throws Exception {
        Result result = test("--filter", "MatrixTest");
        assertEquals(1, result.status());
        assertTrue(result.err().contains("no display"), result.err());
        assertTrue(result.out().endsWith("3 run, 3 passed, 0 failed, 0 errors, 0 skipped\n"), result.out());
    }

    @Test
    void findingNoTestIsAFailure() throws Exception {
        Result result = test("--filter", "Nothing");
        assertEquals(1, result.status());
        assertTrue(result.err().contains("found no tests"), result.err());
    }

    @Test
    void badOptionsAreRefusedBeforeCompiling() {
        assertEquals(2, Commands.stc("test").status());
        assertEquals(2, Commands.stc("test", SUITE, "--timeout=0").status());
        assertTrue(Commands.stc("test", SUITE, "--junit-xml", SUITE).err().contains("it is a source file"));
    }

    private static Result test(Object... options) throws IOException, InterruptedException {
        ProcessBuilder command = Commands.command(Commands.LAUNCHER, "test", SUITE, List.of(options));
        command.environment().put("XDG_CACHE_HOME", folder.toString());
        return Commands.finish(command);
    }
}
