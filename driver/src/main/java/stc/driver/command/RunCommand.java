package stc.driver.command;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import stc.driver.option.ProgramOptions;
import stc.driver.pipeline.Launch;
import stc.driver.system.Installation;

@Command(
        name = "run",
        customSynopsis = "stc run [OPTIONS] INPUT... [-- ARGUMENT...]",
        description = "Compile a program, unless it is in the cache, and run it.")
final class RunCommand implements Callable<Integer> {
    private final Installation installation;
    private final PrintWriter err;

    @Spec
    CommandSpec spec = CommandSpec.create();

    @Parameters(paramLabel = "INPUT", description = "Source files and folders; after --, the program's arguments.")
    List<String> words = new ArrayList<>();

    @Mixin
    ProgramOptions options = new ProgramOptions();

    RunCommand(Installation installation, PrintWriter err) {
        this.installation = installation;
        this.err = err;
    }

    @Override
    public Integer call() {
        List<String> all = spec.commandLine().getParseResult().originalArgs();
        int argumentCount = all.contains("--") ? all.size() - all.indexOf("--") - 1 : 0;
        int inputCount = Math.max(0, words.size() - argumentCount);
        List<Path> inputs = new ArrayList<>();
        for (String word : words.subList(0, inputCount)) {
            inputs.add(Path.of(word));
        }
        options.requireProgram(inputs, spec);
        return new Launch(installation, options, inputs, err).run(words.subList(inputCount, words.size()));
    }
}
