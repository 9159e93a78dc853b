package stc.driver.command;

import java.io.PrintWriter;
import java.util.List;
import stc.driver.system.Installation;

/** The list of subcommands, in the order of {@code stc --help}. */
public final class Subcommands {
    private Subcommands() {}

    public static List<Object> all(Installation installation, PrintWriter out, PrintWriter err) {
        return List.of(
                new CompileCommand(installation, out, err),
                new RunCommand(installation, err),
                new TestCommand(installation, err),
                new KernelCommand(installation, err),
                new ServeCommand(installation, err),
                new AttachCommand(out, err),
                new ReplCommand(installation, out, err),
                new SizeCommand(installation, out, err),
                new WhyCommand(installation, out, err),
                new DebugCommand(installation),
                new ConfigCommand(installation, out),
                new DocCommand(installation, out, err));
    }
}
