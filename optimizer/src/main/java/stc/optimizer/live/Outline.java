package stc.optimizer.live;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import stc.frontend.ast.AstPrinter;
import stc.frontend.model.ClassDef;
import stc.frontend.model.InstanceVariable;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Patch.Member;
import stc.frontend.model.Program;
import stc.frontend.model.SharedVariable;
import stc.frontend.model.Side;
import stc.frontend.model.TraitUse;
import stc.optimizer.image.Unit;
import stc.traits.Answer;
import stc.traits.Lookup;

/** The user's classes and methods in a program's sources, under the names that its {@link Inventory} has for them. */
public final class Outline {
    static final String CLASS_LIBRARY = "class library";

    /** These start the value for a method, and say whether the program has its code. */
    static final String COMPILED = "+";

    static final String PROMISED = "-";

    /** A member, and what it runs; of the methods in a conflict between traits, the first. */
    record Entry(Member member, MethodDef method, String digest) {}

    final Program program;
    final Lookup lookup;
    final List<ClassDef> classes = new ArrayList<>();
    final Map<String, Entry> entries = new LinkedHashMap<>();

    public Outline(Program program) {
        this.program = program;
        lookup = new Lookup(program);
        for (ClassDef holder : program.classes()) {
            if (!holder.isLibrary()) {
                classes.add(holder);
            }
            for (Side side : Side.values()) {
                for (String selector : lookup.selectors(holder, side)) {
                    add(new Member(holder, side, selector));
                }
            }
        }
    }

    /** That of an executable that is compiled from the whole program. */
    public Inventory inventory() {
        Inventory inventory = new Inventory();
        inventory.put(CLASS_LIBRARY, digestOfLibrary());
        if (!program.startUp().isEmpty()) {
            inventory.put("statements", "");
        }
        classes.forEach(each -> factsOf(each).forEach(inventory::put));
        entries.forEach((name, entry) -> inventory.put(name, COMPILED + entry.digest));
        return inventory;
    }

    /** The methods whose code a running program has. */
    public List<MethodDef> compiledIn(Inventory held) {
        List<MethodDef> methods = new ArrayList<>();
        entries.forEach((name, entry) -> {
            if ((COMPILED + entry.digest).equals(held.get(name))) {
                methods.add(entry.method);
            }
        });
        return methods;
    }

    /** The name of a member, given the one by which the runtime knows its class. */
    static String nameOf(String holder, String selector) {
        return holder + ">>" + selector;
    }

    /** What a running program cannot change about a class. */
    static Map<String, String> factsOf(ClassDef definition) {
        Map<String, String> facts = new LinkedHashMap<>();
        ClassDef superclass = definition.superclass();
        facts.put(superclassSubject(definition), superclass == null ? "" : superclass.qualifiedName());
        facts.put("the shape of " + definition, definition.shape().name().toLowerCase(Locale.ROOT));
        for (Side side : Side.values()) {
            String owner = definition.nameOf(side);
            facts.put(
                    "the traits of " + owner,
                    words(definition.traits(side), (TraitUse use) -> use.trait().qualifiedName()));
            facts.put(
                    "the instance variables of " + owner,
                    words(definition.instanceVariables(side), InstanceVariable::name));
        }
        facts.put(
                "the class variables of " + definition,
                words(
                        definition.classVariables().stream()
                                .map(SharedVariable::name)
                                .sorted()
                                .toList(),
                        name -> name));
        facts.put("the pools of " + definition, words(definition.pools(), ClassDef::qualifiedName));
        return facts;
    }

    /** Every class that a program has is the subject of this. */
    static String superclassSubject(ClassDef definition) {
        return "the superclass of " + definition;
    }

    String digestOfLibrary() {
        StringBuilder all = new StringBuilder();
        program.classes().stream().filter(ClassDef::isLibrary).forEach(each -> all.append(factsOf(each)));
        return digestOf(all.toString());
    }

    @Nullable
    Entry entryFor(String holder, String selector) {
        return entries.get(nameOf(holder, selector));
    }

    private void add(Member member) {
        Answer answer = lookup.findIn(member.holder(), member.side(), member.selector());
        List<MethodDef> methods =
                answer instanceof Answer.Found found ? List.of(found.method()) : ((Answer.Conflict) answer).methods();
        if (!member.holder().isLibrary() || !methods.get(0).isLibrary()) {
            String name = nameOf(Unit.nameOf(member.holder(), member.side()), member.selector());
            entries.put(name, new Entry(member, methods.get(0), digestOf(words(methods, Outline::textOf))));
        }
    }

    /** A method that the compiler has made has no source. */
    private static String textOf(MethodDef method) {
        return method.sourceText().isEmpty() ? AstPrinter.print(method) : method.sourceText();
    }

    private static String digestOf(String text) {
        return UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8)).toString();
    }

    private static <T> String words(List<T> items, Function<T, String> word) {
        return items.stream().map(word).collect(Collectors.joining(" "));
    }
}
