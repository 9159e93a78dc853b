package stc.driver.command;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import stc.driver.option.ProgramOptions;
import stc.driver.option.SourceOptions;
import stc.driver.pipeline.Pipeline;
import stc.driver.system.Failure;
import stc.driver.system.Installation;
import stc.driver.system.Scratch;
import stc.driver.umbilical.Sources;
import stc.frontend.model.Program;
import stc.x86.X86Target;

/** The sources that an umbilical's server holds, and how it compiles them. */
final class ServerOptions {
    @Parameters(paramLabel = "INPUT", description = "Source files and folders, in any format.")
    List<Path> inputs = new ArrayList<>();

    @Mixin
    SourceOptions source = new SourceOptions();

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

    private ProgramOptions forProgram() {
        ProgramOptions options = new ProgramOptions();
        options.source = source;
        options.strip = true;
        options.addUmbilical(true);
        return options;
    }

    private byte[] compile(Program part, int wordSize, Installation installation, PrintWriter err) {
        ProgramOptions options = forProgram();
        options.target.machine = Arrays.stream(X86Target.values())
                .filter(each -> each.description().layout().wordSize() == wordSize)
                .findFirst()
                .orElseThrow(() -> new Failure("no target has words of " + wordSize + " bytes"));
        try (Scratch scratch = Scratch.temporary()) {
            return Files.readAllBytes(new Pipeline(installation, options, err).compileIn(scratch.folder, part));
        } catch (IOException fault) {
            throw new Failure("cannot write a patch", fault);
        }
    }
}
