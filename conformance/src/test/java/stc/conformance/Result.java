package stc.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;

/** How a command ended. */
public record Result(int status, String out, String err) {
    /** Answers the standard output of a command that must have succeeded. */
    public String success() {
        assertEquals(0, status, () -> "exit status; standard error was:\n" + err);
        return out;
    }
}
