package stc.driver;

import java.nio.file.Path;
import stc.ir.Target;

/** Where the compiler's parts are, in a checkout that {@code bin/build} has built. */
public record Installation(Path root) {
    Path library() {
        return root.resolve("library");
    }

    Path runtime(Target target) {
        return root.resolve("runtime-c/build/" + target.name() + "/libstc.a");
    }

    /** The runtime of programs that load libraries. */
    Path openRuntime(Target target) {
        return runtime(target).resolveSibling("libstc-open.a");
    }

    /** The runtime of objects for C programs. */
    Path embeddedRuntime(Target target) {
        return root.resolve("runtime-c/build/" + target.name() + "-embedded/libstc.a");
    }

    Path headers() {
        return root.resolve("runtime-c/include");
    }

    Path debuggerScript() {
        return root.resolve("driver/gdb/stc.py");
    }

    Path compiler() {
        return root.resolve("build/stc.jar");
    }
}
