package stc.frontend.ast;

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
        if (node instanceof Node.Send send) {
            forEach(send.receiver(), action);
            forEach(send.arguments(), action);
        } else if (node instanceof Node.Block block) {
            forEach(block.statements(), action);
        } else if (node instanceof Node.Assignment assignment) {
            forEach(assignment.value(), action);
        } else if (node instanceof Node.Return result) {
            forEach(result.value(), action);
        } else if (node instanceof Node.Cascade cascade) {
            forEach(cascade.receiver(), action);
            forEach(cascade.messages(), action);
        } else if (node instanceof Node.Brace brace) {
            forEach(brace.elements(), action);
        }
    }
}
