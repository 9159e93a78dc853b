package stc.optimizer;

import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import stc.frontend.Frontend;
import stc.frontend.LoadOptions;
import stc.frontend.model.Program;
import stc.frontend.source.Diagnostics;
import stc.ir.Target;
import stc.ir.layout.Layout;
import stc.optimizer.profile.Profiling;

/** Runs the optimiser over the programs among the test resources. */
final class Programs {
    static final Target TARGET = new Target("test", Layout.WORD64, List.of(), true, "");

    private Programs() {}

    static Program load(String resource) {
        Diagnostics diagnostics = new Diagnostics();
        Program program = Frontend.load(
                List.of(Path.of("src/test/resources", resource)),
                LoadOptions.defaults(Path.of("../library")),
                diagnostics);
        assertFalse(diagnostics.hasErrors());
        return program;
    }

    static <T extends Output> T optimise(Program program, Set<String> disabledPasses, T output) {
        Compilation.run(program, TARGET, new Options(true, true, true, disabledPasses, Profiling.NONE), output);
        return output;
    }
}
