package stc.driver.umbilical;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import stc.driver.system.Failure;
import stc.frontend.ast.Node;
import stc.frontend.ast.Nodes;
import stc.frontend.model.ClassDef;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Program;
import stc.frontend.model.Side;
import stc.traits.Answer;
import stc.traits.Lookup;

/** Answers questions about a program's source, as lines of text. */
record Browser(Program program) {
    /** The user's classes; or, given some text, all whose names contain it. */
    String classes(String part) {
        return lines(program.classes().stream()
                .filter(each -> part.isEmpty()
                        ? !each.isLibrary()
                        : each.qualifiedName().contains(part))
                .map(ClassDef::qualifiedName));
    }

    /** Those of both sides, with what the class has from traits. */
    String methods(String className) {
        ClassDef definition = classNamed(className.replaceFirst(" class$", ""));
        Lookup lookup = new Lookup(program);
        return lines(Stream.of(Side.values())
                .filter(side -> side == Side.CLASS || !className.endsWith(" class"))
                .flatMap(side -> lookup.selectors(definition, side).stream()
                        .map(selector -> definition.nameOf(side) + ">>" + selector)));
    }

    /** Of the method that {@code Foo>>bar} or {@code Foo class>>bar} finds. */
    String source(String name) {
        String[] parts = name.split(" *>> *#?", 2);
        Side side = parts[0].endsWith(" class") ? Side.CLASS : Side.INSTANCE;
        ClassDef definition = classNamed(parts[0].replaceFirst(" class$", ""));
        if (parts.length == 2 && new Lookup(program).find(definition, side, parts[1]) instanceof Answer.Found found) {
            return placeOf(found.method()) + "\n" + found.method().sourceText();
        }
        throw new Failure("there is no method " + name);
    }

    String implementors(String selector) {
        return places(method -> method.selector().equals(selector));
    }

    String senders(String selector) {
        // Looking at the text first saves parsing the whole class library.
        String firstPart = selector.split(":", -1)[0];
        return places(
                method -> (!method.isLibrary() || method.sourceText().contains(firstPart)) && sends(method, selector));
    }

    /** The classes, globals and selectors, and those of {@code variables}, that start so. */
    List<String> completions(String prefix, Set<String> variables) {
        return Stream.of(
                        program.globals().definedNames().stream(),
                        variables.stream(),
                        program.methods().stream().map(MethodDef::selector))
                .flatMap(names -> names)
                .filter(name -> name.startsWith(prefix))
                .map(name -> name.substring(0, name.contains(":") ? name.indexOf(':') + 1 : name.length()))
                .distinct()
                .toList();
    }

    private ClassDef classNamed(String name) {
        ClassDef definition = program.classNamed(name);
        if (definition == null) {
            throw new Failure("there is no class " + name);
        }
        return definition;
    }

    private static boolean sends(MethodDef method, String selector) {
        List<Node> nodes = new ArrayList<>();
        Nodes.forEach(method.body().statements(), nodes::add);
        return nodes.stream()
                .anyMatch(node ->
                        node instanceof Node.Send send && send.selector().equals(selector));
    }

    private String places(Predicate<MethodDef> test) {
        return lines(Stream.concat(program.methods().stream(), program.startUp().stream())
                .filter(test)
                .map(Browser::placeOf));
    }

    private static String placeOf(MethodDef method) {
        return method + " (" + method.position().file() + ":"
                + method.position().line() + ")";
    }

    private static String lines(Stream<String> lines) {
        String text = lines.sorted().collect(Collectors.joining("\n"));
        return text.isEmpty() ? "none" : text;
    }
}
