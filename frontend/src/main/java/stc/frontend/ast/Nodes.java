package stc.frontend.ast;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Walks syntax trees. */
public final class Nodes {
    private Nodes() {}

    /** Gives {@code action} each of {@code nodes} and everything inside them, parents first. */
    public static void forEach(List<? extends Node> nodes, Consumer<Node> action) {
        for (Node node : nodes) {
            forEach(node, action);
        }
    }

    /** Gives {@code action} the node and everything inside it, parents first. */
    public static void forEach(Node node, Consumer<Node> action) {
        action.accept(node);
        forEach(children(node), action);
    }

    /** The nodes directly inside {@code node}, in order of evaluation. */
    public static List<Node> children(Node node) {
        if (node instanceof Node.Send send) {
            return joined(send.receiver(), send.arguments());
        } else if (node instanceof Node.Block block) {
            return block.statements();
        } else if (node instanceof Node.Assignment assignment) {
            return List.of(assignment.value());
        } else if (node instanceof Node.Return result) {
            return List.of(result.value());
        } else if (node instanceof Node.Cascade cascade) {
            return joined(cascade.receiver(), cascade.messages());
        } else if (node instanceof Node.ForeignCall call) {
            return call.operands();
        }
        return node instanceof Node.Brace brace ? brace.elements() : List.of();
    }

    private static List<Node> joined(Node first, List<? extends Node> rest) {
        List<Node> all = new ArrayList<>(rest.size() + 1);
        all.add(first);
        all.addAll(rest);
        return all;
    }
}
