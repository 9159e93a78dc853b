package stc.conformance.generator;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Makes a faulty program smaller, from the top down and larger pieces first. A piece gives way to the simplest of its
 * sort or to a piece inside it, so what the grammar promises of a program stays true.
 */
final class Shrinker {
    /** Each try costs a compilation, so only so many inner pieces are tried. */
    private static final int MAX_INNER_PIECES = 4;

    private Shrinker() {}

    static Node shrink(Node program, Predicate<Node> isFaulty) {
        Node smaller = shrinkChildren(program, isFaulty);
        return smaller.equals(program) ? program : shrink(smaller, isFaulty);
    }

    private static Node shrinkPiece(Node piece, Predicate<Node> isFaulty) {
        for (Node candidate : replacementsFor(piece)) {
            if (candidate.source().length() < piece.source().length() && isFaulty.test(candidate)) {
                return shrinkPiece(candidate, isFaulty);
            }
        }
        return shrinkChildren(piece, isFaulty);
    }

    private static Node shrinkChildren(Node parent, Predicate<Node> isFaulty) {
        List<Integer> order = new ArrayList<>();
        while (order.size() < parent.children().size()) {
            order.add(order.size());
        }
        order.sort(Comparator.comparing(
                index -> -parent.children().get(index).source().length()));
        Node result = parent;
        for (int index : order) {
            Node before = result;
            result = before.with(
                    index,
                    shrinkPiece(before.children().get(index), child -> isFaulty.test(before.with(index, child))));
        }
        return result;
    }

    private static List<Node> replacementsFor(Node piece) {
        List<Node> candidates = new ArrayList<>(List.of(Node.leaf(piece.sort(), piece.sort().simplest)));
        if (piece.sort() == Sort.STATEMENTS && piece.children().size() > 1) {
            for (int i = 0; i < piece.children().size(); i++) {
                List<Node> fewer = new ArrayList<>(piece.children());
                fewer.remove(i);
                candidates.add(Node.statements(fewer));
            }
        }
        Set<String> inScope = piece.freeVariables();
        piece.descendants()
                .filter(inner -> canStandFor(inner.sort(), piece.sort()) && inScope.containsAll(inner.freeVariables()))
                .limit(MAX_INNER_PIECES)
                .forEach(candidates::add);
        return candidates;
    }

    private static boolean canStandFor(Sort inner, Sort outer) {
        return inner == outer || (outer == Sort.STATEMENT && inner != Sort.STATEMENTS);
    }
}
