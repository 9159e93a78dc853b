package stc.driver.command;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import stc.driver.option.ProfileFile;
import stc.driver.option.ProgramOptions;
import stc.driver.pipeline.Launch;
import stc.driver.system.Failure;
import stc.driver.system.Installation;
import stc.driver.system.OutputFile;
import stc.driver.system.Subprocess;
import stc.frontend.model.Program;
import stc.optimizer.profile.Coverage;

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
            names = "--coverage",
            arity = "0..1",
            preprocessor = CoverageFile.class,
            paramLabel = "FILE",
            description = "Write which lines ran, for lcov (default: " + CoverageFile.DEFAULT + ").")
    @Nullable
    Path coverage;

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
        if (coverage != null && options.profiling.records) {
            throw new ParameterException(spec.commandLine(), "--coverage records by itself: leave out --record");
        }
        options.profiling.records |= coverage != null;
        // No debugger gets to see it, and describing variables is a sixth of a large compilation.
        options.strip = true;
        options.addTestRunner();
        Launch launch = new Launch(installation, options, inputs, err);
        if (report != null) {
            OutputFile.checked(report).refuseToReplace(launch.program().sources());
        }
        return coverage == null ? launch.run(runnerArguments()) : runWithCoverage(launch, coverage);
    }

    /** The run has a profile of its own, so that earlier ones do not count. */
    private int runWithCoverage(Launch launch, Path destination) {
        Program program = launch.program();
        OutputFile file = OutputFile.checked(destination);
        file.refuseToReplace(program.sources());
        Path executable = launch.compile();
        int[] status = new int[1];
        file.replaceWith(folder -> {
            Path counts = folder.resolve("profile");
            status[0] = Subprocess.run(executable, runnerArguments(), Map.of("STC_PROFILE", counts.toString()));
            if (!Files.exists(counts)) {
                throw new Failure("there is no coverage, as the tests were cut short with status " + status[0]);
            }
            Coverage lines = new Coverage(program, ProfileFile.read(counts).profile());
            err.println(lines.summary() + "; see " + destination);
            err.flush();
            return Files.writeString(folder.resolve("coverage"), lines.asLcov());
        });
        return status[0];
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

    /** The word after {@code --coverage} is an input, unless it is joined by {@code =} or named like lcov's files. */
    static final class CoverageFile implements IParameterPreprocessor {
        static final String DEFAULT = "lcov.info";

        @Override
        @SuppressWarnings("JdkObsolete") // Picocli chose the Stack.
        public boolean preprocess(Stack<String> words, CommandSpec command, ArgSpec option, Map<String, Object> info) {
            boolean isNamed = "=".equals(info.get("separator"))
                    || (!words.isEmpty() && words.peek().matches("[^-].*\\.(info|lcov)"));
            if (!isNamed) {
                words.push(DEFAULT);
            }
            return false;
        }
    }
}
