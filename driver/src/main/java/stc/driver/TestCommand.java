package stc.driver;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import stc.frontend.model.Program;

/**
 * The tests are run by the library's {@code SUnitCommand}. It gets the options as the program's arguments, so that
 * changing them does not compile anything again.
 */
@Command(name = "test", description = "Compile and run the SUnit tests in the inputs.")
final class TestCommand implements Callable<Integer> {
    private static final double MILLISECONDS_PER_SECOND = 1000;

    private final Installation installation;
    private final PrintWriter err;

    @Spec
    CommandSpec spec = CommandSpec.create();

    @Parameters(paramLabel = "INPUT", arity = "1..*", description = "Source files and folders.")
    List<Path> inputs = new ArrayList<>();

    @Option(
            names = "--filter",
            paramLabel = "PATTERN",
            description = "Run only the tests whose Class>>selector holds this; * matches anything.")
    List<String> filters = new ArrayList<>();

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "The time limit of each test (default: 10).")
    @Nullable
    Double timeout;

    @Option(names = "--junit-xml", paramLabel = "FILE", description = "Also write the results as JUnit XML.")
    @Nullable
    Path report;

    @Option(
            names = {"-v", "--verbose"},
            description = "Print the name of each test as it starts.")
    boolean verbose;

    @Mixin
    ProgramOptions options = new ProgramOptions();

    TestCommand(Installation installation, PrintWriter err) {
        this.installation = installation;
        this.err = err;
    }

    @Override
    public Integer call() {
        if (timeout != null && !(timeout > 0)) {
            throw new ParameterException(spec.commandLine(), "--timeout must be above 0");
        }
        options.statements.add("SUnitCommand main");
        Pipeline pipeline = new Pipeline(installation, options, err);
        Program program = pipeline.load(inputs);
        if (report != null) {
            OutputFile.checked(report).refuseToReplace(program.sources());
        }
        return Subprocess.run(pipeline.compileCached(program), runnerArguments());
    }

    private List<String> runnerArguments() {
        List<String> pairs = new ArrayList<>(List.of("verbose", String.valueOf(verbose)));
        for (String filter : filters) {
            pairs.addAll(List.of("filter", filter));
        }
        if (timeout != null) {
            int milliseconds = (int) Math.ceil(timeout * MILLISECONDS_PER_SECOND);
            pairs.addAll(List.of("milliseconds", String.valueOf(milliseconds)));
        }
        if (report != null) {
            pairs.addAll(List.of("junit-xml", report.toAbsolutePath().toString()));
        }
        return pairs;
    }
}
