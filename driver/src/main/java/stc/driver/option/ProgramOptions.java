package stc.driver.option;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import stc.driver.link.Linker;
import stc.frontend.Dialect;
import stc.frontend.LoadOptions;
import stc.frontend.model.Openness;
import stc.optimizer.Options;

/** The options of every command that compiles a program. */
public final class ProgramOptions {
    @Option(names = "-e", paramLabel = "STATEMENTS", description = "Run these after the inputs' own statements.")
    public List<String> statements = new ArrayList<>();

    private boolean runsTests;

    @Mixin
    public SourceOptions source = new SourceOptions();

    @Mixin
    public TargetOption target = new TargetOption();

    @Option(names = "--static", description = "Link the C library into the executable.")
    public boolean linkStatically;

    @Option(names = "--open", description = "Let the program load binary libraries while it runs.")
    public boolean isOpen;

    public boolean hasUmbilical;

    @Option(names = "--strip", description = "Leave out symbols and DWARF. Smalltalk's backtraces still work.")
    public boolean strip;

    @Option(
            names = "--gc",
            paramLabel = "parallel|none",
            description = "With none, a plain arena takes the collector's place, and nothing is freed.")
    Collector collector = Collector.PARALLEL;

    @Mixin
    public ProfileOptions profiling = new ProfileOptions();

    @Option(names = "--verify", hidden = true)
    public boolean verify;

    @Option(names = "--disable-pass", hidden = true)
    List<String> disabledPasses = new ArrayList<>();

    /** Set by a command, not by the user. They do not change the executable. */
    public List<String> linkerFlags = List.of();

    /** For an open program of the class library alone. At -O0 it is quick to build, and has inlined nothing. */
    public static ProgramOptions forBareProgram(Dialect dialect, TargetOption target) {
        ProgramOptions options = new ProgramOptions();
        options.source.level = 0;
        options.source.dialect = dialect;
        options.target = target;
        options.isOpen = true;
        options.strip = true;
        return options;
    }

    @Option(
            names = "--umbilical",
            description = "Let the program work with the stc serve at STC_UMBILICAL. It implies --open.")
    public void addUmbilical(boolean isWanted) {
        hasUmbilical = isWanted;
        isOpen |= isWanted;
    }

    /** Makes the program run the SUnit tests of its inputs. */
    public void addTestRunner() {
        runsTests = true;
        statements.add("SUnitCommand main");
    }

    public LoadOptions forFrontend(Path library) {
        return new LoadOptions(
                library,
                source.dialect,
                source.encoding,
                source.excludes,
                statements,
                isOpen ? Openness.OPEN : Openness.SEALED,
                List.of(),
                hasUmbilical,
                runsTests);
    }

    /** The first option that only a sealed executable can have, or null. */
    public @Nullable String needingSeal() {
        if (linkStatically) {
            return "--static";
        } else if (profiling.records) {
            return "--record";
        }
        return profiling.shrinks ? "--shrink" : null;
    }

    /** Whether a kernel, which is plain and has the collector, would run the program as its own executable does. */
    public boolean suitKernel() {
        return source.level == 0
                && !isOpen
                && needingSeal() == null
                && profiling.file == null
                && collector == Collector.PARALLEL;
    }

    public Options forOptimizer() {
        return new Options(source.level > 0, !strip, verify, Set.copyOf(disabledPasses), profiling.forOptimizer());
    }

    public Linker.Options forLinker() {
        return new Linker.Options(linkStatically, isOpen, collector == Collector.NONE, strip, linkerFlags);
    }

    public void requireProgram(List<?> inputs, CommandSpec command) {
        if (inputs.isEmpty() && statements.isEmpty()) {
            throw new ParameterException(command.commandLine(), "name a file or folder, or give -e STATEMENTS");
        }
    }

    /** Differs wherever two sets of options could make different executables of the same source text. */
    public String fingerprint() {
        return List.of(
                        source.level,
                        source.dialect,
                        source.excludes,
                        target.machine,
                        linkStatically,
                        isOpen,
                        hasUmbilical,
                        strip,
                        collector,
                        verify,
                        disabledPasses)
                + profiling.fingerprint();
    }

    enum Collector {
        PARALLEL,
        NONE
    }
}
