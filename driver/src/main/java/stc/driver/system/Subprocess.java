package stc.driver.system;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Runs a compiled program as if the user had started it. */
public final class Subprocess {
    private Subprocess() {}

    /** Answers the exit status, which is 128 plus the signal's number if one ended the program. */
    public static int run(Path executable, List<String> arguments) {
        return run(executable, arguments, Map.of());
    }

    /** The same, with more variables in its environment. */
    public static int run(Path executable, List<String> arguments, Map<String, String> variables) {
        ProcessBuilder builder = builder(executable, arguments, variables);
        try {
            Process program = builder.start();
            // The program gets the time that its ensure: blocks take.
            Shutdown.add(() -> {
                program.destroy();
                statusOf(program);
            });
            return statusOf(program);
        } catch (IOException fault) {
            throw new Failure("cannot run " + executable, fault);
        }
    }

    private static int statusOf(Process program) {
        return Threads.await(program.onExit()).exitValue();
    }

    public static ProcessBuilder builder(Path executable, List<String> arguments, Map<String, String> variables) {
        ProcessBuilder builder = new ProcessBuilder(executable.toString()).inheritIO();
        builder.command().addAll(arguments);
        builder.environment().putAll(variables);
        restoreLocale(builder.environment());
        return builder;
    }

    /** The launcher replaces {@code LC_ALL}, the only way to have Java read names and arguments as UTF-8. */
    private static void restoreLocale(Map<String, String> environment) {
        String original = System.getProperty("stc.locale", "");
        if (original.isEmpty()) {
            environment.remove("LC_ALL");
        } else {
            environment.put("LC_ALL", original);
        }
    }
}
