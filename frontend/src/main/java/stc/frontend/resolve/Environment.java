package stc.frontend.resolve;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import stc.frontend.declaration.ClassDeclaration;
import stc.frontend.declaration.Declarations;
import stc.frontend.declaration.FileBuilder;
import stc.frontend.declaration.Unit;
import stc.frontend.model.Boundary;
import stc.frontend.model.ClassDef;
import stc.frontend.model.Globals;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Origin;
import stc.frontend.source.Diagnostic.Severity;
import stc.frontend.source.Diagnostics;
import stc.frontend.source.SourcePosition;

/** What every step of resolution shares: the program-wide names, and where to report. */
final class Environment {
    final Globals globals = new Globals();
    final Declarations declarations;
    final Diagnostics diagnostics;
    final Suggestions suggestions = new Suggestions();
    /** Whether to report what is merely untidy in the library, as well as what is wrong. */
    final boolean checksLibrary;
    /** The globals that the program gives a value as it runs, with any namespace. */
    final Set<String> assignedGlobals;

    final Boundary boundary;
    /** The classes that were left out because a superclass is missing, which has been reported once. */
    final Set<String> omittedClasses = new HashSet<>();
    /** The namespaces that each class names among its pools. */
    final Map<ClassDef, List<String>> imports = new HashMap<>();

    /** The user's methods that have taken the place of one of the class library's. */
    final Set<MethodDef> replacements = new HashSet<>();

    /** The start-up methods that make a class ready for use, each with that class. */
    final Map<MethodDef, ClassDef> preparations = new HashMap<>();

    Environment(Declarations declarations, Diagnostics diagnostics, boolean checksLibrary, Boundary boundary) {
        this.boundary = boundary;
        this.assignedGlobals = boundary.assignedGlobals();
        this.declarations = declarations;
        this.diagnostics = diagnostics;
        this.checksLibrary = checksLibrary;
    }

    /** One that must exist. */
    ClassDef libraryClass(String name) {
        return Objects.requireNonNull(globals.libraryClass(name), name);
    }

    /** The class that {@code name} means in a namespace of {@code unit}, looking outwards. */
    @Nullable
    ClassDef findClass(String name, String namespace, Unit unit) {
        String path = FileBuilder.withoutRoot(name);
        for (String outer = path.equals(name) ? namespace : ""; ; outer = outerOf(outer)) {
            String qualified = qualify(outer, path);
            ClassDef found = unit.isLibrary() ? globals.libraryClass(qualified) : globals.classNamed(qualified);
            if (found != null || outer.isEmpty()) {
                return found;
            }
        }
    }

    /** The full path of the namespace or namespace's variable that {@code name} means, or null. */
    @Nullable
    String findInNamespaces(String name, String namespace) {
        for (String outer = namespace; ; outer = outerOf(outer)) {
            String path = qualify(outer, name);
            if (isNamespace(path) || (isNamespace(outerOf(path)) && assignedGlobals.contains(path))) {
                return path;
            } else if (outer.isEmpty()) {
                return null;
            }
        }
    }

    /** Whether a name that no source defines may yet be defined where the program runs. */
    boolean expectsMore() {
        return !boundary.openness().isComplete();
    }

    /** Whether the declaration is part of a library, and adds to a class that is not. */
    boolean reachesOutside(ClassDeclaration part, ClassDef definition) {
        return !boundary.owns(definition)
                && boundary.owns(part.unit().origin(), part.name().position());
    }

    boolean isNamespace(String path) {
        return declarations.namespaces().containsKey(path);
    }

    /** Reports a fault that code from an image gets away with, since the image may have made it right. */
    void complain(Unit unit, SourcePosition position, String message) {
        diagnostics.report(unit.origin() == Origin.EXPORTED ? Severity.WARNING : Severity.ERROR, position, message);
    }

    /** A hint to add to a message about an unknown class. */
    String suggestClass(String name) {
        return suggestions.hint(name, globals::definedNames);
    }

    static String qualify(String namespace, String name) {
        return namespace.isEmpty() ? name : namespace + "." + name;
    }

    static String outerOf(String path) {
        return path.substring(0, Math.max(path.lastIndexOf('.'), 0));
    }

    static String lastOf(String path) {
        return path.substring(path.lastIndexOf('.') + 1);
    }
}
