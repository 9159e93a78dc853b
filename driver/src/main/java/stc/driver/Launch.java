package stc.driver;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import stc.driver.system.Subprocess;
import stc.frontend.model.Openness;
import stc.frontend.model.Program;

/**
 * A program that is about to be run. At -O0 it is compiled alone, as a library for a cached kernel that holds the class
 * library, unless it changes that library or needs an executable of its own.
 */
final class Launch {
    final Pipeline pipeline;
    final Program program;
    private final Installation installation;
    private final ProgramOptions options;
    private final PrintWriter err;

    Launch(Installation installation, ProgramOptions options, List<Path> inputs, PrintWriter err) {
        this.installation = installation;
        this.options = options;
        this.err = err;
        Pipeline quick = new Pipeline(installation, options, err);
        Program guest = mayUseKernel(inputs) ? quick.loadGuest(inputs) : null;
        pipeline = guest == null ? new Pipeline(installation, options, err) : quick;
        program = guest == null ? pipeline.load(inputs) : guest;
    }

    /** The inputs are read again if the program turns out not to suit, which a pipe does not allow. */
    private boolean mayUseKernel(List<Path> inputs) {
        for (Path input : inputs) {
            if (!Files.isRegularFile(input) && !Files.isDirectory(input)) {
                return false;
            }
        }
        return options.level == 0
                && !options.isOpen
                && options.needingSeal() == null
                && options.profiling.file == null
                && options.collector == ProgramOptions.Collector.PARALLEL;
    }

    /** Compiles what the cache lacks, runs the program, and answers its exit status. */
    int run(List<String> arguments) {
        if (program.boundary().openness() != Openness.GUEST) {
            return Subprocess.run(pipeline.compileCached(program), arguments);
        }
        // No debugger gets to see it.
        options.strip = true;
        List<String> all = new ArrayList<>(
                List.of("--program", pipeline.compileCached(program).toString()));
        all.addAll(arguments);
        return Subprocess.run(kernel(), all);
    }

    private Path kernel() {
        ProgramOptions plain = new ProgramOptions();
        plain.level = 0;
        plain.isOpen = true;
        plain.strip = true;
        plain.dialect = options.dialect;
        plain.target = options.target;
        return ExecutableCache.ofUser(installation).find(List.of(), plain, executable -> {
            Pipeline builder = new Pipeline(installation, plain, err);
            builder.compile(builder.loadKernel(), executable);
        });
    }
}
