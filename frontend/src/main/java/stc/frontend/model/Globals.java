package stc.frontend.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The names that all methods see. A class of the user's hides the library's from the user's code only. */
public final class Globals {
    private final Map<String, ClassDef> libraryClasses = new LinkedHashMap<>();
    private final Map<String, ClassDef> userClasses = new LinkedHashMap<>();
    private final Map<String, SharedVariable> variables = new LinkedHashMap<>();

    public @Nullable ClassDef libraryClass(String qualifiedName) {
        return libraryClasses.get(qualifiedName);
    }

    /** The class that a name means in the user's code. */
    public @Nullable ClassDef classNamed(String qualifiedName) {
        ClassDef found = userClasses.get(qualifiedName);
        return found != null ? found : libraryClasses.get(qualifiedName);
    }

    /** The other names that {@code <alias:>} gives to library classes, unless a class of the user's has them. */
    public Map<String, ClassDef> aliases() {
        Map<String, ClassDef> aliases = new LinkedHashMap<>();
        for (Map.Entry<String, ClassDef> entry : libraryClasses.entrySet()) {
            String name = entry.getKey();
            if (!name.equals(entry.getValue().qualifiedName()) && !userClasses.containsKey(name)) {
                aliases.put(name, entry.getValue());
            }
        }
        return aliases;
    }

    public void addAlias(String name, ClassDef libraryClass) {
        libraryClasses.put(name, libraryClass);
    }

    public void removeClass(ClassDef userClass) {
        userClasses.remove(userClass.qualifiedName());
    }

    public synchronized @Nullable SharedVariable variableNamed(String name) {
        return variables.get(name);
    }

    /** The global instances, and the undefined globals that the user's code or a parsed library method names. */
    public synchronized List<SharedVariable> variables() {
        return new ArrayList<>(variables.values());
    }

    /** The variable of this name, which is made as an undefined global if there is none. */
    public synchronized SharedVariable intern(String name) {
        SharedVariable found = variables.get(name);
        if (found == null) {
            found = new SharedVariable(name, SharedVariable.Kind.UNDEFINED_GLOBAL, null);
            variables.put(name, found);
        }
        return found;
    }

    /** The names of all classes and global instances. */
    public Set<String> definedNames() {
        Set<String> names = new LinkedHashSet<>(userClasses.keySet());
        names.addAll(libraryClasses.keySet());
        for (SharedVariable variable : variables()) {
            if (variable.kind() == SharedVariable.Kind.GLOBAL_INSTANCE) {
                names.add(variable.name());
            }
        }
        return names;
    }

    public void addClass(ClassDef definition) {
        (definition.isLibrary() ? libraryClasses : userClasses).put(definition.qualifiedName(), definition);
    }

    public synchronized void addInstance(String name, ClassDef owner) {
        variables.put(name, new SharedVariable(name, SharedVariable.Kind.GLOBAL_INSTANCE, owner));
    }
}
