package stc.conformance.generator;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The rules that programs are made from, read from {@code grammar.txt}, which explains their notation. A rule with no
 * hole for a sort is a leaf.
 */
final class Grammar {
    private static final Pattern SUBTREE = Pattern.compile("‹(?!name|quiet)[a-z]+›");

    record Rule(int weight, boolean loops, String template) {
        boolean isLeaf() {
            return !SUBTREE.matcher(template).find();
        }
    }

    private final Map<Sort, List<Rule>> rules = new EnumMap<>(Sort.class);

    Grammar(String text) {
        List<Rule> current = new ArrayList<>();
        for (String line : text.replaceAll("\n {5,}", "\n\t").strip().split("\n(?!\t)", -1)) {
            if (line.endsWith(":") && Character.isLetter(line.charAt(0))) {
                current = new ArrayList<>();
                rules.put(sortNamed(line.substring(0, line.length() - 1)), current);
            } else if (!line.isBlank() && !line.startsWith("#")) {
                String[] fields = line.strip().replace("\t", "").split(" +", 2);
                current.add(new Rule(Integer.parseInt(fields[0].replace("*", "")), fields[0].endsWith("*"), fields[1]));
            }
        }
    }

    static Sort sortNamed(String name) {
        return Sort.valueOf(name.toUpperCase(Locale.ROOT));
    }

    List<Rule> rulesFor(Sort sort) {
        return rules.getOrDefault(sort, List.of());
    }
}
