package stc.frontend.resolve;

import java.util.List;
import java.util.Map;
import stc.frontend.Dialect;
import stc.frontend.ast.Node;
import stc.frontend.ast.Nodes;
import stc.frontend.ast.Value;
import stc.frontend.declaration.ClassDeclaration;
import stc.frontend.declaration.Declarations;
import stc.frontend.declaration.FileBuilder;
import stc.frontend.declaration.MethodDeclaration;
import stc.frontend.declaration.Script;
import stc.frontend.model.Boundary;
import stc.frontend.model.ClassDef;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Program;
import stc.frontend.model.Side;
import stc.frontend.source.Diagnostics;
import stc.frontend.source.SourceFile;

/** Runs the steps that make a program of declarations. */
public final class Linker {
    final Environment environment;

    /** @param checksLibrary whether to resolve and check every library method too, as the user's always are */
    public Linker(Declarations declarations, Diagnostics diagnostics, boolean checksLibrary, Boundary boundary) {
        this.environment = new Environment(declarations, diagnostics, checksLibrary, boundary);
    }

    public Program link(Dialect dialect, List<SourceFile> sources) {
        findAssignedGlobals();
        Map<ClassDef, List<ClassDeclaration>> parts = new Hierarchy(environment).build();
        List<ClassDef> classes = new Structures(environment, parts).build();
        Methods methods = new Methods(environment);
        for (Map.Entry<ClassDef, List<ClassDeclaration>> entry : parts.entrySet()) {
            methods.install(entry.getKey(), entry.getValue());
        }
        ForeignClasses.complete(environment, parts);
        Program definitions = new Program(classes, environment.globals, List.of(), sources, environment.boundary);
        List<MethodDef> startUp = new StartUp(environment, definitions, dialect).build(parts);
        startUp.removeIf(method -> !environment.boundary.owns(method));
        Program program =
                new Program(classes, environment.globals, List.copyOf(startUp), sources, environment.boundary);
        checkMethods(program);
        return program;
    }

    private void checkMethods(Program program) {
        SendCheck sends = new SendCheck(environment, program.classes());
        for (ClassDef definition : program.classes()) {
            for (Side side : Side.values()) {
                for (MethodDef method : definition.methods(side)) {
                    if (!method.isLibrary() || environment.checksLibrary) {
                        sends.check(method);
                    }
                }
            }
        }
        for (MethodDef method : program.startUp()) {
            sends.check(method);
        }
    }

    private void findAssignedGlobals() {
        for (String namespace : environment.declarations.namespaces().keySet()) {
            environment.assignedGlobals.add(namespace);
        }
        for (Script script : environment.declarations.scripts()) {
            findAssignedGlobals(script.statements(), true);
        }
        for (ClassDeclaration declared : environment.declarations.classes()) {
            if (!declared.unit().isLibrary()) {
                for (MethodDeclaration method : declared.methods()) {
                    findAssignedGlobals(method.parse().statements(), false);
                }
            }
        }
    }

    /** Finds {@code Smalltalk at: #Name put: …}, the same on a namespace, and at top level {@code Name := …}. */
    private void findAssignedGlobals(List<Node> nodes, boolean isTopLevel) {
        for (Node node : nodes) {
            if (node instanceof Node.Send send) {
                noteStore(send.receiver(), send);
            } else if (node instanceof Node.Cascade cascade) {
                cascade.messages().forEach(message -> noteStore(cascade.receiver(), message));
            } else if (isTopLevel
                    && node instanceof Node.Assignment assignment
                    && Character.isUpperCase(assignment.target().identifier().charAt(0))) {
                environment.assignedGlobals.add(
                        FileBuilder.withoutRoot(assignment.target().identifier()));
            }
            findAssignedGlobals(Nodes.children(node), isTopLevel);
        }
    }

    private void noteStore(Node receiver, Node.Send send) {
        Node holder =
                receiver instanceof Node.Send unary && unary.selector().equals("globals") ? unary.receiver() : receiver;
        if ((send.selector().equals("at:put:") || send.selector().equals("at:ifAbsentPut:"))
                && holder instanceof Node.Variable variable
                && send.arguments().get(0) instanceof Node.Literal key
                && key.value() instanceof Value.Symbol name) {
            String path = FileBuilder.withoutRoot(variable.binding().identifier());
            if (path.equals("Smalltalk") || environment.isNamespace(path)) {
                environment.assignedGlobals.add(path.equals("Smalltalk") ? name.value() : path + "." + name.value());
            }
        }
    }
}
