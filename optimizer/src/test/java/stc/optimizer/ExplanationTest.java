package stc.optimizer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import stc.frontend.model.Program;
import stc.optimizer.explain.Explanation;
import stc.optimizer.explain.Reasons;
import stc.optimizer.model.HostInterface;

class ExplanationTest {
    private static final Program PROGRAM = Programs.load("explained.st");

    @Test
    void namesTheLineAndCauseOfEachDynamicSendAndAllocation() {
        assertSays(
                "Report>>describe:",
                "explained.st:5: sends #printOn: dynamically: it may run \\d+ methods, as .*Character");
        assertSays("Report>>counter", "explained.st:11: allocates a block: it is answered");
        assertSays("Report>>counter", "allocates a cell for a variable that a block shares: it is captured by a block");
    }

    @Test
    void saysWhenNothingIsLeft() {
        assertEquals(
                "Report>>sumOf: makes no call and allocates nothing, except on slow paths",
                explain("Report>>sumOf:").lines().get(0));
    }

    @Test
    void findsNoMethodThatDoesNotExist() {
        assertFalse(explain("Report>>missing").foundMethod());
    }

    @Test
    void tracesTheChainThatKeepsAMethod() {
        List<String> chain = Reasons.of("Point>>x", PROGRAM, HostInterface.NONE, Programs.TARGET);
        assertEquals("Point>>x is called by Report>>sumOf: (src/test/resources/explained.st:7)", chain.get(0));
        assertEquals("Runtime class>>main is called by the runtime", chain.get(chain.size() - 1));
        assertEquals(List.of(), Reasons.of("Point>>theta", PROGRAM, HostInterface.NONE, Programs.TARGET));
    }

    private static void assertSays(String method, String pattern) {
        List<String> lines = explain(method).lines();
        assertTrue(lines.stream().anyMatch(line -> line.matches(".*" + pattern + ".*")), lines.toString());
    }

    private static Explanation explain(String method) {
        return Programs.optimise(PROGRAM, Set.of(), new Explanation(method));
    }
}
