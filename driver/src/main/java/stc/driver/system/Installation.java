package stc.driver.system;

import java.nio.file.Path;
import stc.ir.Target;

/** Where the compiler's parts are, in a checkout that {@code bin/build} has built or in an archive's {@code lib/stc}. */
public record Installation(Path root) {
    public Path library() {
        return root.resolve("library");
    }

    public Path runtime(Target target) {
        return root.resolve("runtime-c/build/" + target.name() + "/libstc.a");
    }

    /** The runtime of programs that load libraries. */
    public Path openRuntime(Target target) {
        return runtime(target).resolveSibling("libstc-open.a");
    }

    /** The runtime of objects for C programs. */
    public Path embeddedRuntime(Target target) {
        return root.resolve("runtime-c/build/" + target.name() + "-embedded/libstc.a");
    }

    public Path headers() {
        return root.resolve("runtime-c/include");
    }

    public Path debuggerScript() {
        return root.resolve("driver/gdb/stc.py");
    }

    public Path compiler() {
        return root.resolve("build/stc.jar");
    }
}
