package stc.driver.command;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import stc.driver.option.ProgramOptions;
import stc.driver.option.TargetOption;
import stc.driver.pipeline.Pipeline;
import stc.driver.system.Failure;
import stc.driver.system.Installation;
import stc.driver.system.Scratch;
import stc.driver.system.Shutdown;
import stc.driver.system.Subprocess;
import stc.driver.system.Threads;
import stc.driver.umbilical.Console;
import stc.driver.umbilical.Server;
import stc.driver.umbilical.Sources;

/** A server, an empty target and a console, all in one. */
@Command(name = "repl", description = "Evaluate what you type, with the inputs' definitions.")
final class ReplCommand implements Callable<Integer> {
    private final Installation installation;
    private final PrintWriter out;
    private final PrintWriter err;

    @Mixin
    ServerOptions options = new ServerOptions();

    @Mixin
    TargetOption target = new TargetOption();

    ReplCommand(Installation installation, PrintWriter out, PrintWriter err) {
        this.installation = installation;
        this.out = out;
        this.err = err;
    }

    @Override
    public Integer call() {
        Sources sources = options.checkedSources(installation, err);
        Path executable = emptyTarget();
        try (Scratch scratch = Scratch.temporary()) {
            Path socket = scratch.folder.resolve("socket");
            try (Server server = new Server(socket, sources, null, false, notice -> {})) {
                Threads.withLargeStack(new FutureTask<>(() -> {
                            server.run();
                            return server;
                        }))
                        .start();
                return converse(socket, executable);
            }
        } catch (IOException fault) {
            throw new Failure("cannot run the REPL", fault);
        }
    }

    private int converse(Path socket, Path executable) throws IOException {
        // The terminal sends its Ctrl-C to the target too, where it is to end only the evaluation.
        ProcessBuilder builder = Subprocess.builder(
                Path.of("/bin/sh"),
                List.of("-c", "trap '' INT; exec \"$0\"", executable.toString()),
                Map.of("STC_UMBILICAL", socket.toString()));
        Process program = builder.redirectInput(new File("/dev/null")).start();
        Shutdown.add(program::destroy);
        boolean isWell = new Console(socket, out, err).run(program.onExit());
        return !program.isAlive() ? program.exitValue() : isWell ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    private Path emptyTarget() {
        ProgramOptions bare = ProgramOptions.forBareProgram(options.source.dialect, target);
        bare.addUmbilical(true);
        return new Pipeline(installation, bare, err).compileBareCached(pipeline -> pipeline.load(List.of()));
    }
}
