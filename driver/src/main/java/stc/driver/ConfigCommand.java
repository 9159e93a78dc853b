package stc.driver;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import stc.x86.X86Target;

@Command(name = "config", description = "Print what cc needs to use an object from stc.")
final class ConfigCommand implements Callable<Integer> {
    private final Installation installation;
    private final PrintWriter out;

    @Spec
    CommandSpec spec = CommandSpec.create();

    @Option(names = "--cflags", description = "The options for compiling, which find stc.h.")
    boolean compiling;

    @Option(names = "--libs", description = "The options for linking.")
    boolean linking;

    @Option(
            names = "--target",
            paramLabel = "x86-64|i386",
            converter = ProgramOptions.TargetName.class,
            description = "Add those that make cc choose this machine.")
    List<X86Target> targets = new ArrayList<>();

    ConfigCommand(Installation installation, PrintWriter out) {
        this.installation = installation;
        this.out = out;
    }

    @Override
    public Integer call() {
        if (!compiling && !linking) {
            throw new ParameterException(spec.commandLine(), "give --cflags, --libs or both");
        }
        List<String> options = new ArrayList<>();
        if (!targets.isEmpty()) {
            options.addAll(targets.get(targets.size() - 1).description().compilerFlags());
        }
        if (compiling) {
            options.add("-I" + installation.headers());
        }
        if (linking) {
            options.addAll(Linker.SYSTEM_LIBRARIES);
        }
        out.println(String.join(" ", options));
        return ExitCode.OK;
    }
}
