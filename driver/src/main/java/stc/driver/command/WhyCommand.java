package stc.driver.command;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import stc.driver.option.ProgramOptions;
import stc.driver.pipeline.Pipeline;
import stc.driver.system.Installation;
import stc.frontend.model.Program;
import stc.optimizer.explain.Reasons;
import stc.optimizer.model.HostInterface;

@Command(name = "why", description = "Show the chain of calls that keeps a method in a program.")
final class WhyCommand implements Callable<Integer> {
    private final Installation installation;
    private final PrintWriter out;
    private final PrintWriter err;

    @Parameters(index = "0", paramLabel = "METHOD", description = "The method, like 'Foo>>bar:' or 'Foo class>>new'.")
    String method = "";

    @Parameters(index = "1..*", paramLabel = "INPUT", description = "Source files and folders, in any format.")
    List<Path> inputs = new ArrayList<>();

    @Option(names = "--exports-only", description = "Ask about an object that is compiled with this option.")
    boolean isForHost;

    @Mixin
    ProgramOptions options = new ProgramOptions();

    WhyCommand(Installation installation, PrintWriter out, PrintWriter err) {
        this.installation = installation;
        this.out = out;
        this.err = err;
    }

    @Override
    public Integer call() {
        Pipeline pipeline = new Pipeline(installation, options, err);
        Program program = pipeline.load(inputs);
        HostInterface host = isForHost ? pipeline.prepareForHost(program, false) : HostInterface.NONE;
        List<String> reasons = Reasons.of(method, program, host, options.target.description());
        if (reasons.isEmpty()) {
            out.println(method + " is not kept: it is not defined, or nothing that runs can send it");
        }
        reasons.forEach(out::println);
        return ExitCode.OK;
    }
}
