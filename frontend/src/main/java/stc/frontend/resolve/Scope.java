package stc.frontend.resolve;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import stc.frontend.ast.Binding;
import stc.frontend.declaration.FileBuilder;
import stc.frontend.declaration.Unit;
import stc.frontend.model.ClassDef;
import stc.frontend.model.InstanceVariable;
import stc.frontend.model.SharedVariable;
import stc.frontend.model.Side;

/**
 * The names that a method sees beyond its own: instance variables, then class variables and pools, then classes from
 * its namespace outwards, then globals.
 */
record Scope(Environment environment, Unit unit, String namespace, ClassDef owner, Side side) {
    /** Null if no source defines the name. */
    @Nullable
    Binding find(String name) {
        List<InstanceVariable> fields = owner.allInstanceVariables(side);
        InstanceVariable field = null;
        for (InstanceVariable each : fields) {
            if (each.name().equals(name) && (field == null || field.owner() != owner)) {
                field = each;
            }
        }
        if (field != null) {
            return new Binding.Field(field);
        }
        SharedVariable shared = findShared(name);
        return shared != null ? new Binding.Shared(shared) : findGlobal(name);
    }

    private @Nullable SharedVariable findShared(String name) {
        for (ClassDef each = owner; each != null; each = each.superclass()) {
            SharedVariable found = each.classVariable(name);
            for (ClassDef pool : each.pools()) {
                for (ClassDef above = pool; found == null && above != null; above = above.superclass()) {
                    found = above.classVariable(name);
                }
            }
            if (found != null && !hidesUserClass(found)) {
                return found;
            }
        }
        return null;
    }

    /** A user cannot know the library's class variables, so they give way to the user's classes. */
    private boolean hidesUserClass(SharedVariable variable) {
        ClassDef declarer = variable.owner();
        if (unit.isLibrary() || declarer == null || !declarer.isLibrary()) {
            return false;
        }
        ClassDef named = environment.findClass(variable.name(), namespace, unit);
        return named != null && !named.isLibrary();
    }

    private @Nullable Binding findGlobal(String name) {
        ClassDef found = environment.findClass(name, namespace, unit);
        for (ClassDef each = owner; found == null && each != null; each = each.superclass()) {
            for (String imported : environment.imports.getOrDefault(each, List.of())) {
                found = found == null ? environment.findClass(name, imported, unit) : found;
            }
        }
        String global = FileBuilder.withoutRoot(name);
        SharedVariable instance = environment.globals.variableNamed(global);
        boolean isInstance = instance != null && instance.kind() == SharedVariable.Kind.GLOBAL_INSTANCE;
        if (found != null && !(isInstance && found.isLibrary())) {
            return new Binding.ClassRef(found);
        } else if (isInstance
                || (!unit.isLibrary() && environment.assignedGlobals.contains(global) && global.indexOf('.') < 0)) {
            return new Binding.Shared(environment.globals.intern(global));
        }
        return null;
    }

    /** Every name that {@link #find} knows, nearest first. */
    List<String> names() {
        List<String> names = new ArrayList<>();
        owner.allInstanceVariables(side).forEach(field -> names.add(field.name()));
        for (ClassDef each = owner; each != null; each = each.superclass()) {
            each.classVariables().forEach(variable -> names.add(variable.name()));
        }
        names.addAll(environment.globals.definedNames());
        return names;
    }
}
