package stc.driver.link;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import stc.driver.system.Failure;
import stc.ir.Target;
import stc.ir.layout.ThreadField;

/** Has the system's tools link a program's object with the parts of the runtime that it reaches. */
public final class Linker {
    /** {@code flags} are further options for {@code cc} when it links an executable. */
    public record Options(boolean isStatic, boolean isOpen, boolean usesArena, boolean strip, List<String> flags) {}

    public static final List<String> SYSTEM_LIBRARIES = List.of("-pthread", "-lm");

    public static final String OBJECT = "program.o";
    private static final String EXECUTABLE = "program";
    private static final String ARENA = "heap/arena.o";
    private static final String EXPORTS = "exports";
    private static final String WORLD = "world.o";
    private static final String SHARED_LIBRARY = "world.so";

    /** A part of the runtime that was left out is not for the loader to look for. */
    private static final String WITHOUT_MISSING_PARTS = "-Wl,-z,nodynamic-undefined-weak";

    /** Full RELRO: the loader binds every function at the start, and then makes its tables read-only. */
    private static final String READ_ONLY_TABLES = "-Wl,-z,relro,-z,now";

    private final Target target;
    private final Path runtime;
    private final Options options;
    private final PrintWriter err;

    public Linker(Target target, Path runtime, Options options, PrintWriter err) {
        this.target = target;
        this.runtime = runtime.toAbsolutePath();
        this.options = options;
        this.err = err;
        if (!Files.exists(runtime)) {
            throw new Failure("there is no runtime for --target=" + target.name() + ": install the Debian package "
                    + target.debianPackage());
        }
    }

    /** Makes the executable in {@code folder}, and answers its path. */
    public Path executable(ByteBuffer object, Path folder, String... moreFlags) throws IOException {
        write(object, folder);
        List<String> command = cc(options.isStatic ? "-static" : target.positionIndependent() ? "-pie" : "-no-pie");
        // Code shares its pages with constants, which makes for a smaller file that loads faster.
        command.add("-Wl,--gc-sections,--as-needed,-z,noseparate-code,-z,pack-relative-relocs");
        command.addAll(options.flags);
        if (options.isOpen) {
            command.add("-Wl,--export-dynamic-symbol=" + ThreadField.POINTER_SYMBOL);
        }
        command.addAll(List.of(WITHOUT_MISSING_PARTS, "-o", EXECUTABLE));
        command.addAll(inputs());
        command.addAll(List.of(moreFlags));
        return finish(command, folder, EXECUTABLE);
    }

    /** Makes a binary library, which has no runtime of its own, and answers its path. */
    public Path library(ByteBuffer object, Path folder) throws IOException {
        write(object, folder);
        Files.writeString(folder.resolve(EXPORTS), "{ global: stc_unit; local: *; };\n");
        // Each segment costs the loader a system call.
        List<String> command = cc("-shared", "-nostartfiles", "-Wl,--as-needed,-z,text,-z,noseparate-code");
        command.addAll(List.of("-Wl,-Bsymbolic,--version-script=" + EXPORTS, "-o", SHARED_LIBRARY, OBJECT));
        return LibrarySeal.apply(finish(command, folder, SHARED_LIBRARY));
    }

    /**
     * Makes an object with a runtime of its own inside, and answers its path.
     *
     * @param names the only symbols that stay global, each with the name that it then gets
     */
    public Path world(ByteBuffer object, Map<String, String> names, Path folder) throws IOException {
        write(object, folder);
        // Section groups would be shared with other objects, which cannot see these symbols.
        List<String> link = cc("-r", "-nostdlib", "-Wl,--force-group-allocation,--gc-sections", "-o", WORLD);
        List<String> hide = new ArrayList<>(List.of("objcopy", WORLD));
        names.forEach((name, publicName) -> {
            link.add("-Wl,--undefined=" + name);
            hide.addAll(List.of("--redefine-sym", name + "=" + publicName, "--keep-global-symbol", publicName));
        });
        link.addAll(inputs());
        err.print(run(link, folder));
        // The code that the linker has dropped leaves its references behind.
        undefinedIn(folder).forEach(name -> hide.add("--strip-unneeded-symbol=" + name));
        if (options.strip) {
            hide.add("--strip-unneeded");
        }
        err.print(run(hide, folder));
        refuseToCapture(Set.copyOf(names.values()), folder);
        return folder.resolve(WORLD);
    }

    /** Makes a shared library of the object that {@link #world} has made. */
    public Path sharedLibrary(Path folder) throws IOException {
        // Its threads and its destructors for the host's threads outlive any dlclose.
        List<String> command = cc(
                "-shared", "-Wl,--as-needed,-z,nodelete,-z,text", WITHOUT_MISSING_PARTS, "-o", SHARED_LIBRARY, WORLD);
        return finish(command, folder, SHARED_LIBRARY);
    }

    /** The object's own calls to a C function would go to an export of the same name. */
    private void refuseToCapture(Set<String> exported, Path folder) throws IOException {
        String taken = undefinedIn(folder).filter(exported::contains).collect(Collectors.joining(", "));
        if (!taken.isEmpty()) {
            throw new Failure("cannot export " + taken + ": the program needs the C library's function of that name");
        }
    }

    private Stream<String> undefinedIn(Path folder) throws IOException {
        return run(List.of("nm", "--undefined-only", "--format=just-symbols", WORLD), folder)
                .lines();
    }

    private Path finish(List<String> command, Path folder, String product) throws IOException {
        if (options.strip) {
            command.add("-s");
        }
        command.add(READ_ONLY_TABLES);
        command.addAll(SYSTEM_LIBRARIES);
        err.print(run(command, folder));
        err.flush();
        return folder.resolve(product);
    }

    private List<String> inputs() {
        return options.usesArena
                ? List.of(OBJECT, runtime.resolveSibling(ARENA).toString(), runtime.toString())
                : List.of(OBJECT, runtime.toString());
    }

    private List<String> cc(String... arguments) {
        List<String> command = new ArrayList<>(List.of("cc", "-fno-use-linker-plugin"));
        command.addAll(target.compilerFlags());
        command.addAll(List.of(arguments));
        return command;
    }

    private static void write(ByteBuffer object, Path folder) throws IOException {
        try (FileOutputStream file = new FileOutputStream(folder.resolve(OBJECT).toFile())) {
            while (object.hasRemaining()) {
                file.getChannel().write(object);
            }
        }
    }

    /** Answers what the command printed. */
    String run(List<String> command, Path folder) throws IOException {
        return Tool.run(command, folder, target);
    }
}
