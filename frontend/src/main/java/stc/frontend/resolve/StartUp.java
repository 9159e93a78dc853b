package stc.frontend.resolve;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import stc.frontend.Dialect;
import stc.frontend.LoadOptions;
import stc.frontend.ast.Binding;
import stc.frontend.ast.Local;
import stc.frontend.ast.MethodBody;
import stc.frontend.ast.Node;
import stc.frontend.ast.Value;
import stc.frontend.declaration.ClassDeclaration;
import stc.frontend.declaration.Name;
import stc.frontend.declaration.Script;
import stc.frontend.model.ClassDef;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Origin;
import stc.frontend.model.Program;
import stc.frontend.model.Side;
import stc.frontend.source.SourcePosition;

/** Makes the methods that a program runs, in the order of {@link Program#startUp}. */
final class StartUp {
    private static final String STATEMENTS = "executeStatements";

    private final Environment environment;
    private final Program program;
    private final Dialect dialect;
    private final boolean runsTests;
    private final List<MethodDef> methods = new ArrayList<>();
    private final Set<ClassDef> initialized = new HashSet<>();
    private final ClassDependencies dependencies = new ClassDependencies();

    StartUp(Environment environment, Program program, LoadOptions options) {
        this.environment = environment;
        this.program = program;
        this.dialect = options.dialect();
        this.runsTests = options.runsTests();
    }

    List<MethodDef> build(Map<ClassDef, List<ClassDeclaration>> parts) {
        for (Name namespace : environment.declarations.namespaces().values()) {
            addNamespace(namespace);
        }
        Set<ClassDef> importedPools = new HashSet<>();
        program.classes().forEach(definition -> importedPools.addAll(definition.pools()));
        for (ClassDef definition : program.classes()) {
            if (!isLibraryPool(definition) || importedPools.contains(definition)) {
                for (ClassDeclaration part : parts.getOrDefault(definition, List.of())) {
                    addInitializers(definition, part);
                }
            }
        }
        List<Script> scripts = environment.declarations.scripts();
        if (dialect == Dialect.GNU) {
            scripts.forEach(this::noteExplicitInitialize);
        }
        for (ClassDef definition : program.classes()) {
            addInitialize(definition);
        }
        TopLevelVariables variables = new TopLevelVariables(environment);
        for (Script script : scripts) {
            addScript(script, variables);
        }
        return methods;
    }

    /** {@code Outer at: #Name put: ((Namespace named: #Name) at: #Class put: Class; …; yourself)}, in effect. */
    private void addNamespace(Name namespace) {
        Trees trees = new Trees(environment, namespace.position());
        String path = namespace.text();
        Node key = trees.symbol(Environment.lastOf(path));
        Node made = trees.send(trees.libraryClass("Namespace"), "named:", key);
        List<Node> statements = new ArrayList<>();
        statements.add(
                path.indexOf('.') < 0
                        ? trees.assign(global(path), made)
                        : trees.send(namespaceAt(Environment.outerOf(path), trees), "at:put:", key, made));
        for (ClassDef member : program.classes()) {
            if (member.namespace().equals(path)) {
                statements.add(trees.send(
                        namespaceAt(path, trees), "at:put:", trees.symbol(member.name()), trees.reference(member)));
            }
        }
        MethodDef method = add(program.libraryClass("UndefinedObject"), Side.INSTANCE, List.of(), statements);
        for (ClassDef member : program.classes()) {
            if ((member.namespace() + ".").startsWith(path + ".")) {
                environment.preparations.putIfAbsent(method, member);
            }
        }
    }

    private Node namespaceAt(String path, Trees trees) {
        return path.indexOf('.') < 0
                ? trees.variable(global(path))
                : trees.send(
                        namespaceAt(Environment.outerOf(path), trees), "at:", trees.symbol(Environment.lastOf(path)));
    }

    private Binding global(String name) {
        return new Binding.Shared(environment.globals.intern(name));
    }

    /** The library's pools are for the user's classes, and are filled only if one of those imports them. */
    private static boolean isLibraryPool(ClassDef definition) {
        ClassDef parent = definition.superclass();
        return definition.isLibrary() && parent != null && parent.name().equals("SharedPool");
    }

    private void addInitializers(ClassDef definition, ClassDeclaration part) {
        for (Node.Assignment initializer : part.initializers()) {
            if (initializer.value() instanceof Node.Literal literal && literal.value() == Value.Constant.NIL) {
                continue;
            }
            if (part.unit().isLibrary() && !isLibraryPool(definition)) {
                environment.diagnostics.error(
                        initializer.position(), "the library runs no start-up code, so this must be nil");
                continue;
            }
            Scope scope = new Scope(environment, part.unit(), part.namespace(), definition, Side.CLASS);
            List<Node> statements = resolve(scope, new HashMap<>(), List.of(), List.of(initializer));
            environment.preparations.put(add(definition, Side.CLASS, List.of(), statements), definition);
        }
    }

    /** A GNU program sends {@code initialize} itself where it wants it, and expects it to run just then. */
    private void noteExplicitInitialize(Script script) {
        for (Node statement : script.statements()) {
            if (statement instanceof Node.Send send
                    && send.selector().equals("initialize")
                    && send.receiver() instanceof Node.Variable receiver) {
                ClassDef named =
                        environment.findClass(receiver.binding().identifier(), script.namespace(), script.unit());
                if (named != null) {
                    initialized.add(named);
                }
            }
        }
    }

    /** Pools come before the classes that read them. */
    private void addInitialize(ClassDef definition) {
        if (definition.isTrait() || !initialized.add(definition)) {
            return;
        }
        ClassDef parent = definition.superclass();
        if (parent != null) {
            addInitialize(parent);
        }
        for (ClassDef pool : definition.pools()) {
            addInitialize(pool);
        }
        MethodDef initialize = definition.method(Side.CLASS, "initialize");
        if (initialize != null && !initialize.isLibrary()) {
            if (initialize.origin() == Origin.EXPORTED) {
                dependencies.prerequisitesOf(definition).forEach(this::addInitialize);
            }
            Trees trees = new Trees(environment, initialize.position());
            Node send = trees.send(trees.reference(definition), "initialize");
            if (runsTests) {
                Node block = new Node.Block(List.of(), List.of(), List.of(send), initialize.position());
                send = trees.send(trees.libraryClass("Runtime"), "reportErrorsIn:", block);
            }
            MethodDef method = add(program.libraryClass("UndefinedObject"), Side.INSTANCE, List.of(), List.of(send));
            environment.preparations.put(method, definition);
        }
    }

    private void addScript(Script script, TopLevelVariables variables) {
        if (script.unit().isLibrary()) {
            environment.diagnostics.error(script.statements().get(0).position(), "the library runs no start-up code");
            return;
        }
        ClassDef owner = program.libraryClass("UndefinedObject");
        Scope scope = new Scope(environment, script.unit(), script.namespace(), owner, Side.INSTANCE);
        List<Local> temporaries = new ArrayList<>(script.temporaries());
        Map<String, Binding> shared = variables.bind(script, temporaries);
        add(owner, Side.INSTANCE, temporaries, resolve(scope, shared, temporaries, script.statements()));
    }

    private static List<Node> resolve(
            Scope scope, Map<String, Binding> shared, List<Local> temporaries, List<Node> statements) {
        return new Resolver(scope, shared)
                .resolve(new MethodBody(List.of(), temporaries, List.of(), statements))
                .statements();
    }

    private MethodDef add(ClassDef owner, Side side, List<Local> temporaries, List<Node> statements) {
        SourcePosition position = statements.get(0).position();
        MethodBody body = new MethodBody(List.of(), temporaries, List.of(), statements);
        if (dialect == Dialect.GNU) {
            Node block = new Node.Block(List.of(), temporaries, statements, position);
            Trees trees = new Trees(environment, position);
            Node guarded = trees.send(trees.libraryClass("Runtime"), "runStatement:", block);
            body = new MethodBody(List.of(), List.of(), List.of(), List.of(guarded));
        }
        MethodDef method = new MethodDef(owner, side, STATEMENTS, new Synthesized(position, body));
        methods.add(method);
        return method;
    }
}
