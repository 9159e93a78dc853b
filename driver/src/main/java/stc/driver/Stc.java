package stc.driver;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.FutureTask;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;
import stc.driver.command.Subcommands;
import stc.driver.system.Failure;
import stc.driver.system.Installation;
import stc.driver.system.Shutdown;
import stc.driver.system.StandardOutput;
import stc.driver.system.Threads;

/** The entry point: parses the command line, runs a subcommand, and turns what goes wrong into a message. */
@Command(
        name = "stc",
        version = "stc 0.1.0",
        description = "Compiles Smalltalk to native executables.",
        mixinStandardHelpOptions = true,
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpWidth = 100,
        scope = ScopeType.INHERIT)
public final class Stc {
    private final Installation installation;
    private final PrintWriter out;
    private final PrintWriter err;

    public Stc(Installation installation, PrintWriter out, PrintWriter err) {
        this.installation = installation;
        this.out = out;
        this.err = err;
    }

    public static void main(String[] arguments) {
        Shutdown.expect();
        Installation installation = new Installation(Path.of(System.getProperty("stc.home")));
        StandardOutput out = new StandardOutput();
        PrintWriter err = writer(new FileOutputStream(FileDescriptor.err));
        int status = new Stc(installation, writer(out), err).run(arguments);
        out.explainFailure(err);
        System.exit(status);
    }

    /** Runs one command, and answers its exit status. */
    public int run(String... arguments) {
        FutureTask<Integer> command =
                new FutureTask<>(() -> commandLine(subcommandsFor(arguments)).execute(arguments));
        Threads.withLargeStack(command).start();
        try {
            int status = Threads.await(command);
            return out.checkError() ? ExitCode.SOFTWARE : status;
        } catch (RuntimeException | Error fault) {
            report(fault);
            return ExitCode.SOFTWARE;
        } finally {
            out.flush();
            err.flush();
        }
    }

    /** The model of every subcommand and option. */
    public CommandLine commandLine() {
        return commandLine(Subcommands.all(installation, out, err));
    }

    /** Picocli reads each subcommand's options by reflection, which for them all takes as long as a small compilation. */
    private List<Object> subcommandsFor(String[] arguments) {
        List<Object> all = Subcommands.all(installation, out, err);
        for (Object command : all) {
            if (arguments.length > 0
                    && arguments[0].equals(
                            command.getClass().getAnnotation(Command.class).name())) {
                return List.of(command);
            }
        }
        return all;
    }

    private CommandLine commandLine(List<Object> subcommands) {
        CommandLine commandLine = new CommandLine(this);
        for (Object subcommand : subcommands) {
            commandLine.addSubcommand(subcommand);
        }
        return commandLine
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setAllowOptionsAsOptionParameters(true)
                .setAllowSubcommandsAsOptionParameters(true)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((fault, unused) -> reportUsage(fault))
                .setExecutionExceptionHandler((fault, command, parsed) -> report(fault));
    }

    private int reportUsage(ParameterException fault) {
        err.println("stc: error: " + fault.getMessage());
        UnmatchedArgumentException.printSuggestions(fault, err);
        err.println("Try '" + fault.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return ExitCode.USAGE;
    }

    private int report(Throwable fault) {
        if (Shutdown.hasBegun()) {
            return ExitCode.SOFTWARE;
        } else if (fault instanceof Failure) {
            if (!Objects.equals(fault.getMessage(), "")) {
                err.println("stc: error: " + fault.getMessage());
            }
        } else if (fault instanceof OutOfMemoryError) {
            err.println("stc: error: the compiler ran out of memory; STC_JAVA_OPTIONS=-Xmx8g gives it more");
        } else if (System.getenv("STC_TRACE") != null) {
            fault.printStackTrace(err);
        } else {
            err.println("stc: internal error: " + fault);
            err.println("This is a fault in the compiler. STC_TRACE=1 shows where it is.");
        }
        return ExitCode.SOFTWARE;
    }

    private static PrintWriter writer(OutputStream stream) {
        return new PrintWriter(stream, false, StandardCharsets.UTF_8);
    }
}
