package stc.conformance.generator;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A piece of a program: text in which each {@link #HOLE} stands for the next child. */
record Node(Sort sort, String text, List<Node> children) {
    static final String HOLE = "¤";

    /** The variables that blocks declare. Each has a name of its own within a program. */
    private static final Pattern USE = Pattern.compile("\\b(v\\d+)\\b");

    private static final Pattern DECLARATION = Pattern.compile("(?::|\\| )(v\\d+) (?=[:|])(?!:=)");

    static Node leaf(Sort sort, String text) {
        return new Node(sort, text, List.of());
    }

    static Node statements(List<Node> statements) {
        return new Node(
                Sort.STATEMENTS, statements.stream().map(each -> HOLE).collect(Collectors.joining(".\n")), statements);
    }

    String source() {
        StringBuilder source = new StringBuilder();
        String[] parts = text.split(HOLE, -1);
        for (int i = 0; i < children.size(); i++) {
            source.append(parts[i]).append(children.get(i).source());
        }
        return source.append(parts[children.size()]).toString();
    }

    Node with(int index, Node child) {
        List<Node> changed = new ArrayList<>(children);
        changed.set(index, child);
        return new Node(sort, text, changed);
    }

    Stream<Node> descendants() {
        return children.stream().flatMap(child -> Stream.concat(Stream.of(child), child.descendants()));
    }

    Set<String> freeVariables() {
        String source = source();
        Set<String> free = namesIn(source, USE);
        free.removeAll(namesIn(source, DECLARATION));
        return free;
    }

    private static Set<String> namesIn(String source, Pattern pattern) {
        return pattern.matcher(source).results().map(match -> match.group(1)).collect(Collectors.toSet());
    }
}
