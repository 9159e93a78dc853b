package stc.driver.pipeline;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import stc.driver.link.Header;
import stc.driver.link.Linker;
import stc.driver.link.MovedLibrary;
import stc.driver.option.ProgramOptions;
import stc.driver.system.Failure;
import stc.driver.system.Installation;
import stc.driver.system.OutputFile;
import stc.frontend.Frontend;
import stc.frontend.LoadOptions;
import stc.frontend.foreign.Export;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Openness;
import stc.frontend.model.Program;
import stc.frontend.model.Side;
import stc.frontend.source.Diagnostics;
import stc.ir.Target;
import stc.optimizer.Compilation;
import stc.optimizer.Guests;
import stc.optimizer.Output;
import stc.optimizer.explain.Explanation;
import stc.optimizer.model.HostInterface;
import stc.traits.Lookup;
import stc.traits.TraitCheck;
import stc.x86.Arrangement;
import stc.x86.CodeGenerator;
import stc.x86.dwarf.SourceFiles;
import stc.x86.object.ObjectWriter;

/** One compilation, from source files to an executable. Each step throws {@link Failure} rather than go on in vain. */
public final class Pipeline {
    private final Installation installation;
    private final ProgramOptions options;
    private final Target target;
    private final PrintWriter err;
    private final Diagnostics diagnostics = new Diagnostics();
    private HostInterface host = HostInterface.NONE;

    public Pipeline(Installation installation, ProgramOptions options, PrintWriter err) {
        this.installation = installation;
        this.options = options;
        this.err = err;
        target = options.target.description();
    }

    /** Reads the library and the inputs, resolves names, composes traits, and prints the warnings. */
    public Program load(List<Path> inputs) {
        return load(inputs, options.forFrontend(installation.library()));
    }

    /** The same for a binary library, which is for the program that the sources in {@code against} are part of. */
    public Program loadLibrary(List<Path> inputs, List<Path> against) {
        return load(inputs, options.forFrontend(installation.library()).as(Openness.LIBRARY, against));
    }

    /** An open program of the class library alone, which runs the libraries that its command line names. */
    public Program loadKernel() {
        Program bare = load(List.of());
        MethodDef main = Objects.requireNonNull(bare.libraryClass("Runtime").method(Side.CLASS, "runKernel"));
        return bare.running(main);
    }

    /** The program as a library for a kernel; or null, with nothing printed, if it has an error or cannot be one. */
    @Nullable
    Program loadGuest(List<Path> inputs) {
        LoadOptions how = options.forFrontend(installation.library()).as(Openness.GUEST, List.of());
        Program program = read(inputs, how);
        if (diagnostics.hasErrors() || !Guests.admit(program)) {
            return null;
        }
        diagnostics.printOn(err);
        return program;
    }

    private Program load(List<Path> inputs, LoadOptions how) {
        if (how.openness() != Openness.SEALED && options.needingSeal() != null) {
            throw new Failure(options.needingSeal() + " is only for sealed programs");
        }
        Program program = read(inputs, how);
        stopAtErrors();
        options.profiling.warnIfStale(program, diagnostics);
        diagnostics.printOn(err);
        return program;
    }

    private Program read(List<Path> inputs, LoadOptions how) {
        Program program = Frontend.load(inputs, how, diagnostics);
        if (!diagnostics.hasErrors()) {
            TraitCheck.run(program, new Lookup(program), diagnostics);
        }
        return program;
    }

    /** Optimises the program, generates its code, and links that with the runtime. */
    public void compile(Program program, OutputFile executable) {
        Linker linker = linker();
        MovedLibrary moved = options.profiling.shrinks ? new MovedLibrary(executable) : null;
        ByteBuffer object = generate(program);
        executable.replaceWith(
                folder -> moved == null ? link(linker, program, object, folder) : moved.link(linker, object, folder));
    }

    /** The same for a file that is only looked at. Answers its path, in the empty {@code folder}. */
    public Path compileIn(Path folder, Program program) throws IOException {
        return link(linker(), program, generate(program), folder);
    }

    private Linker linker() {
        Path runtime = options.isOpen ? installation.openRuntime(target) : installation.runtime(target);
        return new Linker(target, runtime, options.forLinker(), err);
    }

    private static Path link(Linker linker, Program program, ByteBuffer object, Path folder) throws IOException {
        return isLibrary(program) ? linker.library(object, folder) : linker.executable(object, folder);
    }

    private static boolean isLibrary(Program program) {
        return program.boundary().openness().isApart();
    }

    /** Finds and checks the exports, so that what follows is for a C program to link. */
    public HostInterface prepareForHost(Program program, boolean maySend) {
        Diagnostics faults = new Diagnostics();
        host = new HostInterface(Export.allIn(program, faults), maySend);
        if (faults.hasErrors()) {
            faults.printOn(err);
            throw Failure.reported();
        }
        return host;
    }

    /** Makes an object, or else a shared library, with a runtime of its own inside, and then its header. */
    public void compileWorld(Program program, OutputFile product, Header header, boolean isShared) {
        Linker linker = new Linker(target, installation.embeddedRuntime(target), options.forLinker(), err);
        List<Export> exports = host.exports().stream().filter(Export::isPublic).toList();
        Map<String, String> names = header.publicNames(exports);
        ByteBuffer object = generate(program);
        product.replaceWith(folder -> {
            Path world = linker.world(object, names, folder);
            return isShared ? linker.sharedLibrary(folder) : world;
        });
        if (!product.isDevice()) {
            OutputFile.checked(header.path())
                    .replaceWith(folder -> Files.writeString(folder.resolve("header"), header.textFor(exports)));
        }
    }

    private ByteBuffer generate(Program program) {
        SourceFiles sources = new SourceFiles(Path.of("").toAbsolutePath(), installation.library());
        Arrangement writer = new Arrangement(
                new ObjectWriter(target, options.strip ? null : sources),
                options.target.machine,
                options.profiling.file != null);
        CodeGenerator generator =
                new CodeGenerator(options.target.machine, options.verify, host.exists() || isLibrary(program));
        try (Progress progress = new Progress(err);
                BackEnd backEnd = new BackEnd(generator, writer, progress)) {
            optimize(program, backEnd);
            return backEnd.finish();
        }
    }

    /** Answers an executable of the program, which is compiled only if the cache does not have it yet. */
    Path compileCached(Program program) {
        return ExecutableCache.ofUser(installation)
                .find(
                        program.sources(),
                        options.fingerprint() + program.boundary().openness(),
                        target,
                        executable -> compile(program, executable));
    }

    /** The same for a program that has no sources of the user's, and so need not even be loaded to be found. */
    public Path compileBareCached(Function<Pipeline, Program> loader) {
        return ExecutableCache.ofUser(installation)
                .find(List.of(), options.fingerprint(), target, executable -> compile(loader.apply(this), executable));
    }

    /** Goes as far as the printer's stage. */
    public void print(Program program, StagePrinter printer) {
        if (printer.stage() == StagePrinter.Stage.AST) {
            printer.syntaxTrees(program);
        } else {
            optimize(program, printer);
        }
        printer.finish();
    }

    /** Answers what the optimiser leaves of a method's sends and allocations. */
    public List<String> explain(Program program, String method) {
        Explanation explanation = new Explanation(method);
        optimize(program, explanation);
        if (!explanation.foundMethod()) {
            throw new Failure("there is no code for " + method + ": it is not defined, never sent, or optimised away");
        }
        return explanation.lines();
    }

    private void optimize(Program program, Output output) {
        try {
            Compilation.run(program, host, target, options.forOptimizer(), output);
        } finally {
            // Library methods are parsed only when the optimiser reaches them.
            stopAtErrors();
        }
    }

    private void stopAtErrors() {
        if (diagnostics.hasErrors()) {
            diagnostics.printOn(err);
            throw Failure.reported();
        }
    }
}
