package stc.optimizer.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import stc.frontend.model.ClassDef;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Openness;
import stc.frontend.model.Patch;
import stc.frontend.model.Program;

/** The objects through which a binary library tells the program that loads it what it brings. */
public final class LibraryMirrors {
    private final Universe universe;
    private final Mirrors mirrors;

    public LibraryMirrors(Universe universe) {
        this.universe = universe;
        this.mirrors = universe.mirrors();
    }

    /** What {@code BinaryLibrary>>readContents} takes apart. All the code must have been translated. */
    public StaticObject contents() {
        Program program = universe.program();
        List<StaticObject> classes = new ArrayList<>();
        List<StaticObject> named = new ArrayList<>();
        List<StaticObject> hidden = new ArrayList<>();
        boolean isGuest = universe.openness() == Openness.GUEST;
        for (ClassDef definition : program.classes()) {
            if (program.boundary().owns(definition)) {
                classes.add(mirrors.classObject(definition));
                if (program.isGlobal(definition)) {
                    named.add(mirrors.classObject(definition));
                }
            } else if (isGuest && !mirrors.visibility().shows(definition)) {
                hidden.add(mirrors.classObject(definition));
            }
        }
        Literals literals = universe.literals();
        return literals.array(List.of(
                literals.array(classes),
                literals.array(named),
                literals.array(List.copyOf(mirrors.requiredGlobals())),
                literals.symbols(List.copyOf(new TreeSet<>(program.boundary().assignedGlobals()))),
                isGuest ? literals.array(hidden) : Constant.NIL));
    }

    /** An Array with an Array of CompiledMethods for each class that a library gives any to. */
    public StaticObject methods() {
        Patch patch = universe.patch();
        if (patch != null) {
            return methodsOf(patch);
        }
        List<StaticObject> all = new ArrayList<>();
        for (int id = 1; id < universe.classLimit(); id++) {
            RuntimeClass holder = universe.classWithId(id);
            List<StaticObject> methods = new ArrayList<>();
            boolean isOwn = universe.owns(holder);
            for (MethodDef method :
                    isOwn ? List.<MethodDef>of() : holder.definition().methods(holder.side())) {
                if (universe.program().boundary().owns(method)) {
                    methods.add(MethodMirror.of(universe, method.selector(), method, holder));
                }
            }
            StaticObject array = isOwn
                    ? new ClassMirror(universe, holder).methods()
                    : universe.literals().array(methods);
            if (!array.elements().isEmpty()) {
                all.add(array);
            }
        }
        return universe.literals().array(all);
    }

    private StaticObject methodsOf(Patch patch) {
        Map<RuntimeClass, List<StaticObject>> byHolder = new LinkedHashMap<>();
        for (Map<Patch.Member, MethodDef> members : List.of(patch.promised(), patch.compiled())) {
            members.forEach((member, method) -> {
                RuntimeClass holder = universe.holderOf(member);
                byHolder.computeIfAbsent(holder, key -> new ArrayList<>())
                        .add(MethodMirror.of(universe, member.selector(), method, holder));
            });
        }
        Literals literals = universe.literals();
        return literals.array(byHolder.values().stream().map(literals::array).toList());
    }
}
