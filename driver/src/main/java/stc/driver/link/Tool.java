package stc.driver.link;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import stc.driver.system.Failure;
import stc.driver.system.Threads;
import stc.ir.Target;

/** Runs {@code cc} and the binary utilities. */
public final class Tool {
    /** The status of a tool that Ctrl-C has reached, perhaps before the compiler. */
    private static final int INTERRUPTED = 130;

    private Tool() {}

    /** Answers what the command printed. */
    public static String run(List<String> command, Path folder, Target target) throws IOException {
        Process tool = start(command, folder);
        String messages = new String(tool.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        int status = Threads.await(tool.onExit()).exitValue();
        if (status == INTERRUPTED) {
            throw Failure.reported();
        } else if (status != 0) {
            String advice = messages.contains("cannot find")
                    ? " (it needs the Debian package " + target.debianPackage() + ")"
                    : "";
            throw new Failure(
                    command.get(0) + " could not link the program" + advice + ":\n" + messages.stripTrailing());
        }
        return messages;
    }

    private static Process start(List<String> command, Path folder) {
        try {
            return new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .start();
        } catch (IOException missing) {
            String tool = command.get(0);
            throw new Failure("cannot run " + tool + ", which links the program: install the Debian package "
                    + (tool.equals("cc") ? "gcc" : "binutils"));
        }
    }
}
