package stc.driver.pipeline;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import stc.driver.option.ProgramOptions;
import stc.driver.system.Installation;
import stc.driver.system.Subprocess;
import stc.frontend.model.Openness;
import stc.frontend.model.Program;

/**
 * A program that is about to be run. At -O0 it is compiled alone, as a library for a cached kernel that holds the class
 * library, unless it changes that library or needs an executable of its own.
 */
public final class Launch {
    private final Pipeline pipeline;
    private final Program program;
    private final Installation installation;
    private final ProgramOptions options;
    private final PrintWriter err;

    public Launch(Installation installation, ProgramOptions options, List<Path> inputs, PrintWriter err) {
        this.installation = installation;
        this.options = options;
        this.err = err;
        Pipeline quick = new Pipeline(installation, options, err);
        Program guest = mayUseKernel(inputs) ? quick.loadGuest(inputs) : null;
        pipeline = guest == null ? new Pipeline(installation, options, err) : quick;
        program = guest == null ? pipeline.load(inputs) : guest;
    }

    public Program program() {
        return program;
    }

    /** What holds the program's code: an executable, or a library for the kernel. */
    public Path compile() {
        return pipeline.compileCached(program);
    }

    /** The inputs are read again if the program turns out not to suit, which a pipe does not allow. */
    private boolean mayUseKernel(List<Path> inputs) {
        for (Path input : inputs) {
            if (!Files.isRegularFile(input) && !Files.isDirectory(input)) {
                return false;
            }
        }
        return options.suitKernel();
    }

    /** Compiles what the cache lacks, runs the program, and answers its exit status. */
    public int run(List<String> arguments) {
        if (program.boundary().openness() != Openness.GUEST) {
            return Subprocess.run(compile(), arguments);
        }
        // No debugger gets to see it.
        options.strip = true;
        List<String> all = new ArrayList<>(List.of("--program", compile().toString()));
        all.addAll(arguments);
        return Subprocess.run(kernel(), all);
    }

    private Path kernel() {
        ProgramOptions bare = ProgramOptions.forBareProgram(options.source.dialect, options.target);
        return new Pipeline(installation, bare, err).compileBareCached(Pipeline::loadKernel);
    }
}
