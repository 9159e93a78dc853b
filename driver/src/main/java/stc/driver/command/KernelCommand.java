package stc.driver.command;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import stc.driver.option.ProgramOptions;
import stc.driver.pipeline.Pipeline;
import stc.driver.system.Failure;
import stc.driver.system.Installation;
import stc.driver.system.OutputFile;

@Command(name = "kernel", description = "Build the bare open program, which runs the libraries that it is given.")
final class KernelCommand implements Callable<Integer> {
    private final Installation installation;
    private final PrintWriter err;

    @Option(names = "-o", paramLabel = "FILE", required = true, description = "The executable to write.")
    Path output = Path.of("");

    @Mixin
    ProgramOptions options = new ProgramOptions();

    KernelCommand(Installation installation, PrintWriter err) {
        this.installation = installation;
        this.err = err;
    }

    @Override
    public Integer call() {
        if (!options.statements.isEmpty()) {
            throw new Failure("a kernel has no statements of its own: compile them with --library or --open");
        }
        OutputFile executable = OutputFile.checked(output);
        executable.refuseToReplace(List.of());
        options.isOpen = true;
        Pipeline pipeline = new Pipeline(installation, options, err);
        pipeline.compile(pipeline.loadKernel(), executable);
        return ExitCode.OK;
    }
}
