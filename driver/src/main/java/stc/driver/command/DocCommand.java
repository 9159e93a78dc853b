package stc.driver.command;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import stc.driver.doc.ClassReference;
import stc.driver.doc.ClassReference.Style;
import stc.driver.option.ProgramOptions;
import stc.driver.pipeline.Pipeline;
import stc.driver.system.Failure;
import stc.driver.system.Installation;
import stc.frontend.Dialect;
import stc.frontend.model.ClassDef;
import stc.frontend.model.Program;
import stc.frontend.model.SharedVariable;

@Command(name = "doc", description = "Look up the classes and methods of the class library.")
final class DocCommand implements Callable<Integer> {
    private final Installation installation;
    private final PrintWriter out;
    private final PrintWriter err;

    @Spec
    CommandSpec spec = CommandSpec.create();

    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "NAME",
            description = "A class, or part of the name of a class or method. Without one, all classes are listed.")
    @Nullable
    String name;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "WORD",
            description = "Part of a selector that the class has or inherits.")
    @Nullable
    String word;

    @Option(names = "-o", paramLabel = "FOLDER", description = "Write index.md and a page for each class there.")
    @Nullable
    Path folder;

    @Option(names = "--dialect", paramLabel = "pharo|gnu", description = "Whose library to show (default: pharo).")
    Dialect dialect = Dialect.PHARO;

    DocCommand(Installation installation, PrintWriter out, PrintWriter err) {
        this.installation = installation;
        this.out = out;
        this.err = err;
    }

    @Override
    public Integer call() {
        if (folder != null && name != null) {
            throw new ParameterException(spec.commandLine(), "-o writes every class, so it takes no name");
        }
        ProgramOptions options = new ProgramOptions();
        options.source.dialect = dialect;
        options.isOpen = true;
        Program library = new Pipeline(installation, options, err).load(List.of());
        if (folder != null) {
            write(new ClassReference(library, Style.LINKED), folder);
        } else {
            ClassReference reference = new ClassReference(library, Style.PLAIN);
            out.print(name == null ? reference.index() : lookUp(reference, classFor(library, name), name));
        }
        return ExitCode.OK;
    }

    private String lookUp(ClassReference reference, @Nullable ClassDef definition, String wanted) {
        if (definition == null && word != null) {
            throw new Failure("the library has no class " + wanted);
        }
        if (definition == null) {
            return lines(reference.search(wanted), "no class or method has '" + wanted + "' in its name");
        }
        return word == null
                ? reference.page(definition)
                : lines(reference.methodsOf(definition, word), "no selector of " + wanted + " has '" + word + "'");
    }

    /** A global, such as Transcript, stands for its class. */
    private static @Nullable ClassDef classFor(Program library, String name) {
        SharedVariable global = library.globals().variableNamed(name);
        return global == null ? library.classNamed(name) : global.owner();
    }

    private static String lines(List<String> found, String complaint) {
        if (found.isEmpty()) {
            throw new Failure(complaint);
        }
        return String.join("\n", found) + "\n";
    }

    private static void write(ClassReference reference, Path folder) {
        try {
            Files.createDirectories(folder);
            Files.writeString(folder.resolve("index.md"), reference.index());
            for (ClassDef each : reference.classes()) {
                Files.writeString(folder.resolve(each.qualifiedName() + ".md"), reference.page(each));
            }
        } catch (IOException fault) {
            throw new Failure("cannot write in " + folder, fault);
        }
    }
}
