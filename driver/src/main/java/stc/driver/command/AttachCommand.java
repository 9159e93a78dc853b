package stc.driver.command;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Parameters;
import stc.driver.system.Failure;
import stc.driver.umbilical.Console;

@Command(name = "attach", description = "Evaluate, browse and debug in the program that a server serves.")
final class AttachCommand implements Callable<Integer> {
    private final PrintWriter out;
    private final PrintWriter err;

    @Parameters(paramLabel = "PATH", description = "The socket of stc serve.")
    Path socket = Path.of("");

    AttachCommand(PrintWriter out, PrintWriter err) {
        this.out = out;
        this.err = err;
    }

    @Override
    public Integer call() {
        try {
            return new Console(socket, out, err).run(new CompletableFuture<>()) ? ExitCode.OK : ExitCode.SOFTWARE;
        } catch (IOException fault) {
            throw new Failure("cannot attach to " + socket, fault);
        }
    }
}
