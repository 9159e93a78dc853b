package stc.driver.command;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import stc.driver.link.Linker;
import stc.driver.link.Tool;
import stc.driver.option.ProgramOptions;
import stc.driver.pipeline.Pipeline;
import stc.driver.size.SizeReport;
import stc.driver.system.Failure;
import stc.driver.system.Installation;
import stc.driver.system.Scratch;
import stc.frontend.model.Program;

@Command(name = "size", description = "Show a program's bytes by package, class and part of the runtime.")
final class SizeCommand implements Callable<Integer> {
    private static final String MAP = "program.map";

    private final Installation installation;
    private final PrintWriter out;
    private final PrintWriter err;

    @Spec
    CommandSpec spec = CommandSpec.create();

    @Parameters(paramLabel = "INPUT", description = "Source files and folders, in any format.")
    List<Path> inputs = new ArrayList<>();

    @Mixin
    ProgramOptions options = new ProgramOptions();

    SizeCommand(Installation installation, PrintWriter out, PrintWriter err) {
        this.installation = installation;
        this.out = out;
        this.err = err;
    }

    @Override
    public Integer call() {
        options.requireProgram(inputs, spec);
        options.linkerFlags = List.of("-Wl,-Map=" + MAP);
        Pipeline pipeline = new Pipeline(installation, options, err);
        Program program = pipeline.load(inputs);
        try (Scratch scratch = Scratch.temporary()) {
            new SizeReport(program, linkOf(pipeline.compileIn(scratch.folder, program))).printOn(out);
        } catch (IOException fault) {
            throw new Failure("cannot link the program", fault);
        }
        return ExitCode.OK;
    }

    private SizeReport.Link linkOf(Path executable) throws IOException {
        String map = new String(Files.readAllBytes(executable.resolveSibling(MAP)), StandardCharsets.UTF_8);
        String symbols = Tool.run(
                List.of("nm", "--print-size", Linker.OBJECT),
                executable.resolveSibling(""),
                options.target.description());
        return new SizeReport.Link(Files.size(executable), map, Linker.OBJECT, symbols);
    }
}
