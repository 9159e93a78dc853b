package stc.driver.command;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import stc.driver.system.Failure;
import stc.driver.system.Installation;
import stc.driver.system.Subprocess;

@Command(
        name = "debug",
        customSynopsis = "stc debug EXECUTABLE [CORE] [GDB-OPTION...] [-- ARGUMENT...]",
        description = "Start gdb on a compiled program, with Smalltalk's printers and commands loaded.",
        preprocessor = DebugCommand.Verbatim.class)
final class DebugCommand implements Callable<Integer> {
    private static final byte[] ELF_MAGIC = {0x7f, 'E', 'L', 'F'};
    private static final int NOT_FOUND = 127;

    private final Installation installation;
    private final List<String> words = new ArrayList<>();

    @Spec
    CommandSpec spec = CommandSpec.create();

    /** Keeps the words from the parser, since their options are gdb's. */
    static final class Verbatim implements IParameterPreprocessor {
        @Override
        @SuppressWarnings("JdkObsolete") // The interface asks for a Stack.
        public boolean preprocess(Stack<String> rest, CommandSpec command, ArgSpec unused, Map<String, Object> info) {
            if (rest.size() != 1 || !command.optionsMap().containsKey(rest.peek())) {
                while (!rest.isEmpty()) {
                    ((DebugCommand) command.userObject()).words.add(rest.pop());
                }
            }
            return false;
        }
    }

    DebugCommand(Installation installation) {
        this.installation = installation;
    }

    @Override
    public Integer call() {
        int end = words.contains("--") ? words.indexOf("--") : words.size();
        List<String> own = new ArrayList<>(words.subList(0, end));
        String executable = executableAmong(own);
        if (end + 1 < words.size()) {
            own.remove(executable);
            own.addAll(List.of("--args", executable));
            own.addAll(words.subList(end + 1, words.size()));
        }
        // The launcher ignores interrupts, and the program should not inherit that.
        List<String> command = new ArrayList<>(List.of("--default-signal=INT", "gdb", "-quiet"));
        command.addAll(List.of("-ix", installation.debuggerScript().toString()));
        command.addAll(own);
        int status = Subprocess.run(Path.of("env"), command);
        if (status == NOT_FOUND && !isOnPath("gdb")) {
            throw new Failure("cannot run gdb: install the Debian package gdb");
        }
        return status;
    }

    /** Only gdb knows which of its options take a value, so the executable is told by its contents. */
    private String executableAmong(List<String> own) {
        for (String word : own) {
            if (isElf(Path.of(word))) {
                return word;
            }
        }
        if (own.isEmpty() || own.get(0).startsWith("-")) {
            throw new ParameterException(spec.commandLine(), "name an executable that stc compile has made");
        }
        String word = own.get(0);
        throw new Failure(
                Files.exists(Path.of(word))
                        ? word + " is not an executable; stc compile -O0 makes one"
                        : "cannot read " + word + ": no such file or folder");
    }

    private static boolean isElf(Path file) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream contents = Files.newInputStream(file)) {
            return Arrays.equals(contents.readNBytes(ELF_MAGIC.length), ELF_MAGIC);
        } catch (IOException fault) {
            throw new Failure("cannot read " + file, fault);
        }
    }

    private static boolean isOnPath(String program) {
        return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(":"))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, program)));
    }
}
