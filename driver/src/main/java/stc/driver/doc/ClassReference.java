package stc.driver.doc;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import stc.frontend.model.ClassDef;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Program;
import stc.frontend.model.Side;

/** Describes the library's classes in Markdown. What has a category that says "private" is left out. */
public final class ClassReference {
    /** Whether the text is for a terminal, or for files named after the classes. */
    public enum Style {
        PLAIN,
        LINKED
    }

    private static final Pattern LEADING_COMMENT = Pattern.compile("[^\"\n]*\\s*\"([^\"]*)\"");

    private static final Set<String> ROOTS = Set.of("Object", "ProtoObject");

    private final List<ClassDef> classes;
    private final Style style;

    public ClassReference(Program library, Style style) {
        this.style = style;
        classes = library.classes().stream()
                .filter(each -> isPublic(each.category()))
                .sorted(Comparator.comparing(ClassDef::qualifiedName))
                .toList();
    }

    public List<ClassDef> classes() {
        return classes;
    }

    /** Every class by package, with the first sentence of its comment. */
    public String index() {
        Map<String, List<String>> packages = new TreeMap<>();
        for (ClassDef each : classes) {
            String summary = oneLine(each.comment()).split("(?<=\\.) ", 2)[0];
            packages.computeIfAbsent(each.packageName(), name -> new ArrayList<>())
                    .add("- " + name(each) + (summary.isEmpty() ? "" : ": " + escape(summary)));
        }
        return """
                # The class library

                `stc doc` prints this page. `stc doc String` lists a class's methods, `stc doc String trim` finds among those and
                the ones it inherits, and `stc doc trim` among all. `stc doc -o FOLDER` writes a page for each class.
                """ + sections(packages);
    }

    /** A class's place, its comment, its own methods by category, and the selectors that it inherits. */
    public String page(ClassDef definition) {
        StringBuilder page = new StringBuilder("# " + definition.qualifiedName() + "\n\n");
        page.append(definition.isTrait() ? "A trait" : "A class")
                .append(" in the package ")
                .append(definition.packageName())
                .append('.');
        List<ClassDef> lineage = lineage(definition);
        page.append(relatives("Inherits from", lineage.subList(1, lineage.size())))
                .append(relatives("Subclasses:", definition.subclasses()))
                .append("\n\n")
                .append(escape(oneLine(definition.comment())))
                .append('\n');
        for (Side side : List.of(Side.CLASS, Side.INSTANCE)) {
            Map<String, List<String>> categories = new TreeMap<>();
            publicMethods(definition, side)
                    .forEach(method -> categories
                            .computeIfAbsent(
                                    (side == Side.CLASS ? "class: " : "") + method.protocol(), key -> new ArrayList<>())
                            .add(entry("", method)));
            page.append(sections(categories));
        }
        lineage.stream().skip(1).forEach(ancestor -> page.append(inherited(ancestor)));
        return page.toString();
    }

    /** The methods that a class or its instances understand, and whose selectors have {@code word}. */
    public List<String> methodsOf(ClassDef definition, String word) {
        Set<String> seen = new HashSet<>();
        return matching(lineage(definition), word)
                .filter(method -> seen.add(method.side() + " " + method.selector()))
                .map(this::qualifiedEntry)
                .toList();
    }

    /** The classes and methods whose names have {@code word}. */
    public List<String> search(String word) {
        return Stream.concat(
                        classes.stream()
                                .filter(each -> has(each.qualifiedName(), word))
                                .map(each -> "- " + name(each)),
                        matching(classes, word).map(this::qualifiedEntry))
                .toList();
    }

    private static Stream<MethodDef> matching(List<ClassDef> owners, String word) {
        return owners.stream()
                .flatMap(owner -> Stream.of(Side.values()).flatMap(side -> publicMethods(owner, side)))
                .filter(method -> has(method.selector(), word));
    }

    private static Stream<MethodDef> publicMethods(ClassDef owner, Side side) {
        return owner.methods(side).stream()
                .filter(method -> isPublic(method.protocol()))
                .sorted(Comparator.comparing(MethodDef::selector));
    }

    /** The class, its traits and its superclasses, in the order of lookup. */
    private static List<ClassDef> lineage(ClassDef definition) {
        List<ClassDef> lineage = new ArrayList<>(List.of(definition));
        definition.traits(Side.INSTANCE).forEach(use -> lineage.addAll(lineage(use.trait())));
        ClassDef superclass = definition.superclass();
        if (superclass != null) {
            lineage.addAll(lineage(superclass));
        }
        return lineage;
    }

    private String relatives(String label, List<ClassDef> relatives) {
        String names =
                relatives.stream().filter(classes::contains).map(this::name).collect(Collectors.joining(", "));
        return names.isEmpty() ? "" : " " + label + " " + names + ".";
    }

    /** What every object understands would drown the rest. */
    private String inherited(ClassDef ancestor) {
        String selectors = publicMethods(ancestor, Side.INSTANCE)
                .map(method -> "`" + method.selector() + "`")
                .collect(Collectors.joining(" "));
        return selectors.isEmpty() || ROOTS.contains(ancestor.name())
                ? ""
                : "\n## from " + ancestor.qualifiedName() + "\n\n" + selectors + "\n";
    }

    private String qualifiedEntry(MethodDef method) {
        return entry(method.owner().nameOf(method.side()) + " >> ", method);
    }

    private String entry(String prefix, MethodDef method) {
        Matcher comment = LEADING_COMMENT.matcher(method.sourceText());
        return "- `" + prefix + pattern(method) + "`"
                + (comment.lookingAt() ? " " + escape(oneLine(comment.group(1))) : "");
    }

    private static String pattern(MethodDef method) {
        String[] parts = method.selector().split("(?<=:)", -1);
        List<String> words = new ArrayList<>();
        for (int i = 0; i < method.argumentCount(); i++) {
            words.add(parts[i] + " " + method.arguments().get(i).identifier());
        }
        return words.isEmpty() ? method.selector() : String.join(" ", words);
    }

    private String name(ClassDef definition) {
        String name = definition.qualifiedName();
        return style == Style.LINKED ? "[" + name + "](" + name + ".md)" : "`" + name + "`";
    }

    private String escape(String text) {
        return style == Style.LINKED ? text.replaceAll("[\\\\`*_<\\[&]", "\\\\$0") : text;
    }

    private static String sections(Map<String, List<String>> linesByTitle) {
        return linesByTitle.entrySet().stream()
                .map(section -> "\n## " + section.getKey() + "\n\n" + String.join("\n", section.getValue()) + "\n")
                .collect(Collectors.joining());
    }

    private static String oneLine(String text) {
        return text.strip().replaceAll("\\s+", " ");
    }

    private static boolean isPublic(String category) {
        return !has(category, "private");
    }

    private static boolean has(String text, String word) {
        return text.toLowerCase(Locale.ROOT).contains(word.toLowerCase(Locale.ROOT));
    }
}
