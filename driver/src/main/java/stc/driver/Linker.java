package stc.driver;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import stc.ir.Target;

/** Has {@code cc} link a program's object with the parts of the runtime that it reaches. */
final class Linker {
    static final String OBJECT = "program.o";
    private static final String EXECUTABLE = "program";
    private static final String ARENA = "heap/arena.o";

    private final List<String> command = new ArrayList<>();
    private final String libraries;
    private final PrintWriter err;

    Linker(Target target, Path runtime, ProgramOptions options, PrintWriter err) {
        this.err = err;
        libraries = target.debianPackage();
        if (!Files.exists(runtime)) {
            throw new Failure(
                    "there is no runtime for --target=" + target.name() + ": install the Debian package " + libraries);
        }
        command.add("cc");
        command.addAll(target.compilerFlags());
        if (options.linkStatically) {
            command.add("-static");
        } else {
            command.add(target.positionIndependent() ? "-pie" : "-no-pie");
        }
        if (options.strip) {
            command.add("-s");
        }
        // Code shares its pages with constants, which makes for a smaller file that loads faster.
        command.add("-Wl,--gc-sections,--as-needed,-z,noseparate-code,-z,pack-relative-relocs");
        // A part of the runtime that was left out is not for the loader to look for.
        command.add("-Wl,-z,nodynamic-undefined-weak");
        command.addAll(List.of("-fno-use-linker-plugin", "-pthread"));
        command.addAll(options.linkerFlags);
        command.addAll(List.of("-o", EXECUTABLE, OBJECT));
        if (options.collector == ProgramOptions.Collector.NONE) {
            command.add(runtime.toAbsolutePath().resolveSibling(ARENA).toString());
        }
        command.addAll(List.of(runtime.toAbsolutePath().toString(), "-lm"));
    }

    /** Makes the executable in {@code folder}, and answers its path. */
    Path link(ByteBuffer object, Path folder, String... moreFlags) throws IOException {
        try (FileOutputStream file = new FileOutputStream(folder.resolve(OBJECT).toFile())) {
            while (object.hasRemaining()) {
                file.getChannel().write(object);
            }
        }
        Process cc = start(folder, moreFlags);
        String messages = new String(cc.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (Threads.await(cc.onExit()).exitValue() != 0) {
            String advice = messages.contains("cannot find") ? " (it needs the Debian package " + libraries + ")" : "";
            throw new Failure("cc could not link the program" + advice + ":\n" + messages.stripTrailing());
        }
        err.print(messages);
        err.flush();
        return folder.resolve(EXECUTABLE);
    }

    private Process start(Path folder, String... moreFlags) {
        List<String> words = new ArrayList<>(command);
        words.addAll(List.of(moreFlags));
        try {
            return new ProcessBuilder(words)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .start();
        } catch (IOException missing) {
            throw new Failure("cannot run cc, which links the program: install the Debian package gcc");
        }
    }
}
