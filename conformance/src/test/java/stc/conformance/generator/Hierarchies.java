package stc.conformance.generator;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * A program of random families of classes and traits, with exclusions, aliases and conflicts. For each class, side and
 * selector it prints a line: the class, the selector, the methods that a send runs, those that perform: runs, and
 * whether the receiver responds.
 */
public final class Hierarchies {
    public static final List<String> SELECTORS = List.of("ant", "bee", "cat", "dog", "eel");

    private static final int TRAITS_IN_A_FAMILY = 4;
    private static final int CLASSES_IN_A_FAMILY = 4;
    private static final String REPORTER = """
            Object subclass: Reporter [
                Reporter class >> try: aBlock [
                    ^aBlock on: Error do: [:e | e class == MessageNotUnderstood ifTrue: ['missing'] ifFalse: ['conflict']] ]
                Reporter class >> on: receiver named: name selector: selector send: aBlock [
                    Transcript showCr: (' | ' join: {name. selector. self try: aBlock.
                        self try: [receiver perform: selector asSymbol]. (receiver respondsTo: selector asSymbol) printString}) ]
            ]
            """;

    private final Random random;
    private final StringBuilder source = new StringBuilder(REPORTER);
    private final List<String> classNames = new ArrayList<>();

    public Hierarchies(long seed, int families) {
        random = new Random(seed);
        for (int family = 0; family < families; family++) {
            addFamily("Of" + family);
        }
        addReport();
    }

    public String source() {
        return source.toString();
    }

    public List<String> classNames() {
        return List.copyOf(classNames);
    }

    private void addFamily(String suffix) {
        List<String> traits = new ArrayList<>();
        for (int i = 0; i < TRAITS_IN_A_FAMILY; i++) {
            String name = "Trait" + i + suffix;
            define("Trait named: ", name, traits);
            traits.add(name);
        }
        List<String> parents = new ArrayList<>(List.of("Object"));
        for (int i = 0; i < CLASSES_IN_A_FAMILY; i++) {
            String name = "Class" + i + suffix;
            define(parents.get(Math.max(0, i - random.nextInt(2))) + " subclass: ", name, traits);
            parents.add(name);
            classNames.add(name);
        }
    }

    private void define(String opening, String name, List<String> traits) {
        source.append(opening).append(name).append(composition(traits)).append(" [\n");
        for (String side : List.of("", name + " class >> ")) {
            for (String selector : SELECTORS) {
                if (random.nextInt(4) == 0) {
                    source.append("    %s%s [ ^'%s.%2$s ' , (Reporter try: [super %2$s]) ]\n"
                            .formatted(side, selector, name));
                }
            }
        }
        source.append("]\n");
    }

    private String composition(List<String> traits) {
        List<String> uses = new ArrayList<>();
        for (String trait : traits) {
            if (random.nextInt(5) < 2) {
                uses.add(use(trait));
            }
        }
        Collections.shuffle(uses, random);
        return uses.isEmpty() ? "" : " uses: " + String.join(" + ", uses);
    }

    private String use(String trait) {
        List<String> selectors = new ArrayList<>(SELECTORS);
        Collections.shuffle(selectors, random);
        String alias = random.nextInt(3) == 0 ? " @ {#" + selectors.get(0) + " -> #" + selectors.get(1) + "}" : "";
        String exclusion = random.nextInt(3) == 0 ? " - {#" + selectors.get(random.nextInt(3)) + "}" : "";
        return "(" + trait + alias + exclusion + ")";
    }

    private void addReport() {
        source.append("{").append(String.join(". ", classNames)).append("} do: [:class |\n");
        source.append("    {class new. class} do: [:each |\n");
        for (String selector : SELECTORS) {
            source.append("        Reporter on: each named: class name selector: '%s' send: [each %1$s].\n"
                    .formatted(selector));
        }
        source.append("    ]]\n");
    }
}
