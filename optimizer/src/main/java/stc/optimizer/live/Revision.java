package stc.optimizer.live;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import stc.frontend.model.ClassDef;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Patch;
import stc.frontend.model.Patch.Member;
import stc.frontend.model.Side;
import stc.optimizer.image.Unit;
import stc.optimizer.live.Outline.Entry;
import stc.traits.Answer;

/** The changes that make a running program agree with its sources, or the obstacles that forbid them all. */
public final class Revision {
    private final Inventory held;
    private final Outline sources;
    private final Set<ClassDef> classes = new LinkedHashSet<>();
    private final Map<Member, MethodDef> compiled = new LinkedHashMap<>();
    private final Map<Member, MethodDef> promised = new LinkedHashMap<>();
    private final List<String> removals = new ArrayList<>();
    private final Inventory added = new Inventory();
    private final StringBuilder withdrawn = new StringBuilder();
    private final List<String> summary = new ArrayList<>();
    private final List<String> obstacles = new ArrayList<>();

    private Revision(Inventory held, Outline sources) {
        this.held = held;
        this.sources = sources;
    }

    /** For a program that has just connected. It gets the classes that it lacks, but only promises of their methods. */
    public static Revision toGreet(Inventory held, Outline sources, Predicate<MethodDef> replacesLibraryMethod) {
        Revision revision = new Revision(held, sources);
        revision.compare(replacesLibraryMethod, false);
        return revision;
    }

    /** For sources that were {@code former}. What has changed comes with its code, so that no process waits for it. */
    public static Revision toUpdate(
            Inventory held, Outline former, Outline sources, Predicate<MethodDef> replacesLibraryMethod) {
        Revision revision = new Revision(held, sources);
        revision.compare(replacesLibraryMethod, true);
        revision.findLosses(former, replacesLibraryMethod);
        return revision;
    }

    /** For a promise that the program has come upon. It is empty if another process of the program was first. */
    public static Revision toFetch(Inventory held, Outline sources, String holder, String selector) {
        Revision revision = new Revision(held, sources);
        String name = Outline.nameOf(holder, selector);
        Entry entry = sources.entryFor(holder, selector);
        if (entry != null && isPromised(held.get(name))) {
            revision.include(name, entry, true);
        } else if (isPromised(held.get(name))) {
            revision.obstacles.add("the server's sources do not have it");
        }
        return revision;
    }

    public Patch patch() {
        return new Patch(classes, compiled, promised);
    }

    /** For each method that goes, the runtime's name for its class and then its selector. */
    public List<String> removals() {
        return removals;
    }

    /** What the program's inventory gains. It is empty if there is nothing to do. */
    public String record() {
        return added.text() + withdrawn;
    }

    /** A phrase for each change. */
    public List<String> summary() {
        return summary;
    }

    public List<String> obstacles() {
        return obstacles;
    }

    private void compare(Predicate<MethodDef> replacesLibraryMethod, boolean isEager) {
        if (!sources.digestOfLibrary().equals(held.get(Outline.CLASS_LIBRARY))) {
            obstacles.add(
                    "the target's standard classes differ: it has another dialect or version of stc, or the sources add variables or traits to one");
        }
        sources.classes.forEach(this::compare);
        sources.entries.forEach((name, entry) -> {
            String old = held.get(name);
            if (old != null && old.endsWith(entry.digest())) {
                return;
            }
            if (old == null && hidesLibraryMethod(entry, replacesLibraryMethod)) {
                obstacles.add(entry.member() + " would replace a method of the class library");
            }
            include(name, entry, isEager || (old != null && !isPromised(old)) || overridesInLibrary(entry.member()));
            if (!classes.contains(entry.member().holder())) {
                summary.add((old == null ? "added " : "replaced ") + entry.member());
            }
        });
    }

    private void compare(ClassDef definition) {
        Map<String, String> facts = Outline.factsOf(definition);
        if (held.get(Outline.superclassSubject(definition)) == null) {
            classes.add(definition);
            facts.forEach(added::put);
            summary.add("added " + definition);
            return;
        }
        facts.forEach((subject, value) -> {
            if (!value.equals(held.get(subject))) {
                obstacles.add(subject + " cannot change from (" + held.get(subject) + ") to (" + value + ")");
            }
        });
    }

    private void findLosses(Outline former, Predicate<MethodDef> replacesLibraryMethod) {
        for (ClassDef old : former.classes) {
            ClassDef now = sources.program.classNamed(old.qualifiedName());
            if (now == null || now.isLibrary()) {
                obstacles.add("the class " + old + " cannot be removed");
            }
        }
        former.entries.forEach((name, entry) -> {
            Member member = entry.member();
            if (sources.entries.containsKey(name)) {
                return;
            }
            if (hidesLibraryMethod(entry, replacesLibraryMethod)) {
                obstacles.add(member + " cannot be removed, as it has replaced a method of the class library");
            }
            removals.addAll(List.of(Unit.nameOf(member.holder(), member.side()), member.selector()));
            withdrawn.append(name).append('\n');
            summary.add("removed " + member);
        });
    }

    private void include(String name, Entry entry, boolean wantsCode) {
        Member member = entry.member();
        boolean hasCode = wantsCode && !(member.holder().isTrait() && member.side() == Side.INSTANCE);
        (hasCode ? compiled : promised).put(member, entry.method());
        added.put(name, (hasCode ? Outline.COMPILED : Outline.PROMISED) + entry.digest());
    }

    private boolean hidesLibraryMethod(Entry entry, Predicate<MethodDef> replacesLibraryMethod) {
        Member member = entry.member();
        return replacesLibraryMethod.test(entry.method())
                || (member.holder().isLibrary()
                        && sources.lookup
                                        .composition(member.holder(), member.side())
                                        .answers()
                                        .get(member.selector())
                                instanceof Answer.Found found
                        && found.method().isLibrary());
    }

    /** The umbilical's own code might send it, and so cannot wait for it. */
    private boolean overridesInLibrary(Member member) {
        return member.holder().isLibrary()
                && !(sources.lookup.findAbove(member.holder(), member.side(), member.selector())
                        instanceof Answer.Missing);
    }

    private static boolean isPromised(@Nullable String fact) {
        return fact != null && fact.startsWith(Outline.PROMISED);
    }
}
