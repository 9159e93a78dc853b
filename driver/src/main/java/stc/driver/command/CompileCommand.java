package stc.driver.command;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import stc.driver.link.Header;
import stc.driver.option.ProgramOptions;
import stc.driver.pipeline.Pipeline;
import stc.driver.pipeline.StagePrinter;
import stc.driver.system.Installation;
import stc.driver.system.OutputFile;
import stc.frontend.model.Program;

@Command(name = "compile", description = "Compile a program to an executable, or for a C program to link.")
final class CompileCommand implements Callable<Integer> {
    private final Installation installation;
    private final PrintWriter out;
    private final PrintWriter err;

    @Spec
    CommandSpec spec = CommandSpec.create();

    @Parameters(paramLabel = "INPUT", description = "Source files and folders, in any format.")
    List<Path> inputs = new ArrayList<>();

    @Option(names = "-o", paramLabel = "FILE", description = "The file to write.")
    @Nullable
    Path output;

    @Option(names = "-c", description = "Write an object, name.o, and its header, name.h.")
    boolean makesObject;

    @Option(names = "--shared", description = "Write a shared library, libname.so, and its header, libname.h.")
    boolean makesSharedLibrary;

    @Option(names = "--exports-only", description = "Make that much smaller, by leaving out stc_send and its like.")
    boolean exportsOnly;

    @Option(names = "--library", description = "Write a binary library, name.stlib, for open programs to load.")
    boolean makesLibrary;

    @Option(names = "--against", paramLabel = "INPUT", description = "Sources of the program that the library is for.")
    List<Path> against = new ArrayList<>();

    @Mixin
    ProgramOptions options = new ProgramOptions();

    @Option(names = "--shrink", description = "Move what the profile never saw run into a library, FILE.stlib.")
    boolean shrink;

    @Option(names = "--emit", paramLabel = "ast|ir|lowered|asm", description = "Print a stage of the compilation.")
    StagePrinter.@Nullable Stage stage;

    @Option(names = "--only", paramLabel = "METHOD", description = "Print it for one method, like 'Foo>>bar:'.")
    @Nullable
    String only;

    @Option(names = "--explain", paramLabel = "METHOD", description = "Say what still calls and allocates in a method.")
    @Nullable
    String explained;

    CompileCommand(Installation installation, PrintWriter out, PrintWriter err) {
        this.installation = installation;
        this.out = out;
        this.err = err;
    }

    @Override
    public Integer call() {
        checkUsage();
        options.profiling.shrinks = shrink;
        OutputFile product = output == null ? null : OutputFile.checked(output);
        Header header = output != null && isForHost() ? new Header(output) : null;

        Pipeline pipeline = new Pipeline(installation, options, err);
        Program program = makesLibrary ? pipeline.loadLibrary(inputs, against) : pipeline.load(inputs);
        if (isForHost()) {
            pipeline.prepareForHost(program, !exportsOnly);
        }
        if (stage != null) {
            pipeline.print(program, new StagePrinter(stage, only, options.target.machine, out));
        }
        if (explained != null) {
            pipeline.explain(program, explained).forEach(out::println);
        }
        if (product != null) {
            product.refuseToReplace(program.sources());
            if (header != null) {
                pipeline.compileWorld(program, product, header, makesSharedLibrary);
            } else {
                pipeline.compile(program, product);
            }
        }
        return ExitCode.OK;
    }

    private boolean isForHost() {
        return makesObject || makesSharedLibrary;
    }

    private void checkUsage() {
        if (!options.hasUmbilical) {
            options.requireProgram(inputs, spec);
        }
        require(
                output != null || stage != null || explained != null,
                "name the " + (isForHost() ? "output" : "executable") + " with -o FILE");
        require(only == null || stage != null, "--only needs --emit");
        require(!shrink || options.profiling.file != null, "--shrink needs --profile FILE");
        if (isForHost()) {
            require(!shrink, "--shrink is for executables");
            require(!makesObject || !makesSharedLibrary, "choose one of -c and --shared");
            require(!makesLibrary && !options.isOpen, "-c and --shared cannot go with --library or --open");
            require(!options.linkStatically, "--static is for executables; give -static to cc instead");
        } else {
            require(!exportsOnly, "--exports-only needs -c or --shared");
        }
        require(!makesLibrary || !options.hasUmbilical, "--umbilical is for executables");
        require(against.isEmpty() || makesLibrary, "--against needs --library");
    }

    private void require(boolean condition, String advice) {
        if (!condition) {
            throw new ParameterException(spec.commandLine(), advice);
        }
    }
}
