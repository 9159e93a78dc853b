package stc.frontend.resolve;

import java.util.List;
import stc.frontend.ast.Node;
import stc.frontend.ast.Nodes;
import stc.frontend.ast.Value;
import stc.frontend.declaration.ClassDeclaration;
import stc.frontend.declaration.FileBuilder;
import stc.frontend.declaration.MethodDeclaration;
import stc.frontend.declaration.Script;

/** Finds the globals that a program gives a value as it runs, so that naming one is no cause for a warning. */
record AssignedGlobals(Environment environment) {
    void find() {
        environment.assignedGlobals.addAll(environment.declarations.namespaces().keySet());
        for (Script script : environment.declarations.scripts()) {
            findIn(script.statements(), true);
        }
        for (ClassDeclaration declared : environment.declarations.classes()) {
            if (!declared.unit().isLibrary()) {
                for (MethodDeclaration method : declared.methods()) {
                    findIn(method.parse().statements(), false);
                }
            }
        }
    }

    /** Finds {@code Smalltalk at: #Name put: …}, the same on a namespace, and at top level {@code Name := …}. */
    private void findIn(List<Node> nodes, boolean isTopLevel) {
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
            findIn(Nodes.children(node), isTopLevel);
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
