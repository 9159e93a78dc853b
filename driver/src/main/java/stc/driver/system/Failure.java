package stc.driver.system;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Ends a command, or a request to a server, for a reason that the user can mend, and that the message tells in full. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Failure(String message) {
        super(message);
    }

    public Failure(String action, IOException cause) {
        super(action + ": " + reason(cause), cause);
    }

    /** The faults are in the program, and have been printed. */
    public static Failure reported() {
        return new Failure("");
    }

    /** What to tell the user of any fault, since a server outlives even one in the compiler. */
    public static String explain(Throwable fault) {
        return fault instanceof Failure ? String.valueOf(fault.getMessage()) : "internal error: " + fault;
    }

    private static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        return String.valueOf(
                cause instanceof FileSystemException fault && fault.getReason() != null
                        ? fault.getReason()
                        : cause.getMessage());
    }
}
