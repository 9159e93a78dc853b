package stc.frontend.resolve;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import stc.frontend.LoadOptions;
import stc.frontend.ast.Binding;
import stc.frontend.ast.Local;
import stc.frontend.ast.MethodBody;
import stc.frontend.ast.Node;
import stc.frontend.ast.Nodes;
import stc.frontend.ast.Value;
import stc.frontend.declaration.ClassDeclaration;
import stc.frontend.declaration.Declarations;
import stc.frontend.declaration.MethodDeclaration;
import stc.frontend.declaration.Script;
import stc.frontend.format.InputReader;
import stc.frontend.format.LibraryReader;
import stc.frontend.model.Boundary;
import stc.frontend.model.ClassDef;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Openness;
import stc.frontend.model.Patch;
import stc.frontend.model.Program;
import stc.frontend.model.Side;
import stc.frontend.source.Diagnostics;
import stc.frontend.source.SourcePosition;

/**
 * The sources of a running program: its files, and then the definitions that were typed into it. It keeps its names, so
 * that statements can be resolved without reading anything again.
 */
public final class LiveProgram {
    /**
     * Typed definitions. A method of theirs counts until the files' version of it changes.
     *
     * @param written the text of each method in the files at that time
     */
    public record Amendment(TypedText text, Map<String, String> written) {}

    private final Environment environment;
    private final Program program;
    private final Map<String, String> written;

    private LiveProgram(Environment environment, Program program, Map<String, String> written) {
        this.environment = environment;
        this.program = program;
        this.written = written;
    }

    /** Null if there are errors. Those in later statements go to {@code diagnostics} too. */
    public static @Nullable LiveProgram load(
            List<Path> inputs, LoadOptions options, List<Amendment> amendments, Diagnostics diagnostics) {
        Declarations declarations = new Declarations();
        LibraryReader.read(options, declarations, diagnostics);
        InputReader reader = new InputReader(options, declarations, diagnostics);
        inputs.forEach(reader::read);
        Map<String, String> written = methodTextsIn(declarations);
        for (Amendment amendment : amendments) {
            Declarations typed = amendment.text.read(options.dialect(), diagnostics);
            for (ClassDeclaration part : typed.classes()) {
                part.methods().removeIf(method -> {
                    String name = nameOf(part, method);
                    return !Objects.equals(written.get(name), amendment.written.get(name));
                });
            }
            declarations.classes().addAll(typed.classes());
            typed.namespaces().forEach(declarations.namespaces()::putIfAbsent);
        }
        if (diagnostics.hasErrors()) {
            return null;
        }
        Boundary boundary = new Boundary(Openness.OPEN, Set.of(), new HashSet<>(), List.of(), true, null);
        ProgramBuilder builder = new ProgramBuilder(declarations, diagnostics, false, boundary);
        Program program = builder.build(options, reader.sources());
        return diagnostics.hasErrors() ? null : new LiveProgram(builder.environment, program, written);
    }

    public Program program() {
        return program;
    }

    public Diagnostics diagnostics() {
        return environment.diagnostics;
    }

    public Amendment amendment(TypedText text) {
        return new Amendment(text, written);
    }

    /** The program to compile for a patch, which runs {@code startUp} when it is started. */
    public Program part(Patch patch, List<MethodDef> startUp) {
        return new Program(program.classes(), program.globals(), startUp, program.sources(), Boundary.of(patch));
    }

    public boolean replacesLibraryMethod(MethodDef method) {
        return environment.replacements.contains(method);
    }

    /** The start-up methods that make these classes ready, and the library's pools that they import. */
    public List<MethodDef> preparationsOf(Set<ClassDef> classes) {
        Set<ClassDef> subjects = new HashSet<>(classes);
        classes.forEach(
                each -> each.pools().stream().filter(ClassDef::isLibrary).forEach(subjects::add));
        return program.startUp().stream()
                .filter(method -> subjects.contains(environment.preparations.get(method)))
                .toList();
    }

    /** The start-up methods that are the files' top-level statements. */
    public List<MethodDef> statements() {
        return program.startUp().stream()
                .filter(method -> !environment.preparations.containsKey(method))
                .toList();
    }

    /**
     * Makes one method of some scripts, which answers the value of their last statement.
     *
     * @param workspace the variables that outlive it, as globals, to which those that it declares or assigns are added;
     *     or null if its variables are to be temporaries
     */
    public MethodDef evaluationOf(List<Script> scripts, @Nullable Set<String> workspace) {
        List<Node> statements = new ArrayList<>();
        Map<String, Local> declared = new HashMap<>();
        for (Script script : scripts) {
            statements.addAll(script.statements());
            script.fileVariables().visible().forEach(each -> declared.put(each.identifier(), each));
            script.temporaries().forEach(each -> declared.put(each.identifier(), each));
        }
        SourcePosition position = statements.get(0).position();
        Node last = statements.remove(statements.size() - 1);
        statements.add(last instanceof Node.Return ? last : new Node.Return(last, last.position()));

        Map<String, Binding> shared = new HashMap<>();
        List<Local> temporaries = workspace == null ? List.copyOf(declared.values()) : List.of();
        if (workspace != null) {
            for (String name : declared.keySet()) {
                Node nil = new Node.Literal(Value.Constant.NIL, position);
                statements.add(0, new Node.Assignment(new Binding.Undeclared(name), nil, position));
            }
            Nodes.forEach(statements, node -> noteAssignment(node, workspace));
            workspace.forEach(name -> shared.put(name, new Binding.Shared(environment.globals.intern(name))));
        }
        ClassDef owner = program.libraryClass("UndefinedObject");
        Script first = scripts.get(0);
        Scope scope = new Scope(environment, first.unit(), first.namespace(), owner, Side.INSTANCE);
        MethodBody body =
                new Resolver(scope, shared).resolve(new MethodBody(List.of(), temporaries, List.of(), statements));
        return new MethodDef(owner, Side.INSTANCE, "doIt", new Synthesized(position, body));
    }

    /** A block's temporary of the same name still hides the variable. */
    private static void noteAssignment(Node node, Set<String> workspace) {
        if (node instanceof Node.Assignment assignment) {
            String name = assignment.target().identifier();
            if (!Character.isUpperCase(name.charAt(0)) && !Resolver.RESERVED.contains(name)) {
                workspace.add(name);
            }
        }
    }

    private static Map<String, String> methodTextsIn(Declarations declarations) {
        Map<String, String> texts = new HashMap<>();
        for (ClassDeclaration part : declarations.classes()) {
            if (!part.unit().isLibrary()) {
                part.methods().forEach(method -> texts.put(nameOf(part, method), method.source()));
            }
        }
        return texts;
    }

    private static String nameOf(ClassDeclaration part, MethodDeclaration method) {
        return Environment.lastOf(part.name().text()) + " " + method.side() + " " + method.selector();
    }
}
