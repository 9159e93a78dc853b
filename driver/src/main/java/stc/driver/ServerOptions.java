package stc.driver;

import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import stc.driver.system.Failure;
import stc.driver.system.OutputFile;
import stc.driver.umbilical.Refusal;
import stc.driver.umbilical.Sources;
import stc.frontend.Dialect;
import stc.frontend.model.Program;
import stc.x86.X86Target;

/** The sources that an umbilical's server holds, and how it compiles them. */
final class ServerOptions {
    @Parameters(paramLabel = "INPUT", description = "Source files and folders, in any format.")
    List<Path> inputs = new ArrayList<>();

    @Option(
            names = "-O",
            paramLabel = "0|2",
            converter = ProgramOptions.LevelName.class,
            description = "The level for the code that is sent (default: 2).")
    int level = 2;

    @Option(names = "--dialect", paramLabel = "pharo|gnu", description = "That of the target (default: pharo).")
    Dialect dialect = Dialect.PHARO;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            converter = ProgramOptions.EncodingName.class,
            description = "The encoding of the inputs (default: UTF-8).")
    Charset encoding = StandardCharsets.UTF_8;

    @Option(names = "--exclude", paramLabel = "GLOB", description = "Leave out matching packages, folders and files.")
    List<String> excludes = new ArrayList<>();

    /** Fails, with the diagnostics, if they have an error. */
    Sources checkedSources(Installation installation, PrintWriter err) {
        for (Path input : inputs) {
            if (Files.exists(input) && !Files.isRegularFile(input) && !Files.isDirectory(input)) {
                throw new Failure(input + " is not a file or folder, so it cannot be read again when it changes");
            }
        }
        new Pipeline(installation, forProgram(), err).load(inputs);
        return new Sources(
                inputs,
                forProgram().forFrontend(installation.library()),
                (part, wordSize) -> compile(part, wordSize, installation, err));
    }

    ProgramOptions forProgram() {
        ProgramOptions options = new ProgramOptions();
        options.level = level;
        options.dialect = dialect;
        options.encoding = encoding;
        options.excludes = excludes;
        options.strip = true;
        options.addUmbilical(true);
        return options;
    }

    private byte[] compile(Program part, int wordSize, Installation installation, PrintWriter err) {
        ProgramOptions options = forProgram();
        options.target = Arrays.stream(X86Target.values())
                .filter(each -> each.description().layout().wordSize() == wordSize)
                .findFirst()
                .orElseThrow(() -> new Refusal("no target has words of " + wordSize + " bytes"));
        AtomicReference<byte[]> library = new AtomicReference<>(new byte[0]);
        try {
            new Pipeline(installation, options, err)
                    .compile(part, OutputFile.temporary(made -> library.set(Files.readAllBytes(made))));
        } catch (Failure failure) {
            throw new Refusal(String.valueOf(failure.getMessage()));
        }
        return Objects.requireNonNull(library.get());
    }
}
