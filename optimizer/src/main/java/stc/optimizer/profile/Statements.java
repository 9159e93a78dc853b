package stc.optimizer.profile;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.zip.CRC32;
import stc.frontend.ast.Node;
import stc.frontend.ast.Nodes;
import stc.frontend.model.MethodDef;

/**
 * The statements of a method and of its blocks, numbered as they are written. A profile has a count for each. Numbers
 * and checksum follow from the syntax tree alone, so layout, comments, level and target change neither.
 */
public final class Statements {
    private final List<Node> all = new ArrayList<>();
    private final IdentityHashMap<Node, Integer> numbers = new IdentityHashMap<>();
    private final CRC32 checksum = new CRC32();

    Statements(MethodDef method) {
        addAll(method.body().statements());
    }

    public List<Node> all() {
        return all;
    }

    int numberOf(Node statement) {
        return Objects.requireNonNull(numbers.get(statement));
    }

    int checksum() {
        return (int) checksum.getValue();
    }

    private void addAll(List<Node> statements) {
        for (Node statement : statements) {
            numbers.put(statement, all.size());
            all.add(statement);
            visit(statement);
        }
    }

    private void visit(Node node) {
        List<Node> children = Nodes.children(node);
        checksum.update((labelOf(node) + " " + children.size() + " ").getBytes(StandardCharsets.UTF_8));
        if (node instanceof Node.Block) {
            addAll(children);
        } else {
            children.forEach(this::visit);
        }
    }

    private static String labelOf(Node node) {
        if (node instanceof Node.Send send) {
            return "#" + send.selector();
        } else if (node instanceof Node.Variable variable) {
            return variable.binding().identifier();
        } else if (node instanceof Node.Assignment assignment) {
            return assignment.target().identifier() + ":=";
        } else if (node instanceof Node.Literal literal) {
            return literal.value().toString();
        }
        return node.getClass().getSimpleName();
    }
}
