package stc.driver.command;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import stc.driver.system.Failure;
import stc.driver.system.Installation;
import stc.driver.system.Shutdown;
import stc.driver.umbilical.FetchedProfile;
import stc.driver.umbilical.Server;
import stc.driver.umbilical.Sources;

@Command(name = "serve", description = "Hold the sources, and compile for running programs that have an umbilical.")
final class ServeCommand implements Callable<Integer> {
    private final Installation installation;
    private final PrintWriter err;

    @Option(names = "--socket", paramLabel = "PATH", required = true, description = "The Unix socket to listen on.")
    Path socket = Path.of("");

    @Option(
            names = "--profile",
            paramLabel = "FILE",
            description = "Where to note the methods that targets fetch (default: PATH.profile).")
    @Nullable
    Path profile;

    @Mixin
    ServerOptions options = new ServerOptions();

    ServeCommand(Installation installation, PrintWriter err) {
        this.installation = installation;
        this.err = err;
    }

    @Override
    public Integer call() {
        Sources sources = options.checkedSources(installation, err);
        FetchedProfile fetched = new FetchedProfile(Objects.requireNonNullElse(profile, Path.of(socket + ".profile")));
        try (Server server = new Server(socket, sources, fetched, true, this::log)) {
            Shutdown.add(socket.toFile()::delete);
            log("listening on " + socket);
            server.run();
            return ExitCode.OK;
        } catch (IOException fault) {
            throw new Failure("cannot listen on " + socket, fault);
        }
    }

    private void log(String notice) {
        err.println(notice);
        err.flush();
    }
}
