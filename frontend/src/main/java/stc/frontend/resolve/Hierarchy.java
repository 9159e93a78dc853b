package stc.frontend.resolve;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import stc.frontend.Dialect;
import stc.frontend.declaration.ClassDeclaration;
import stc.frontend.declaration.ClassDeclaration.Kind;
import stc.frontend.declaration.FileBuilder;
import stc.frontend.declaration.Name;
import stc.frontend.declaration.Unit;
import stc.frontend.model.ClassDef;
import stc.frontend.model.Openness;
import stc.frontend.model.Origin;

/**
 * Makes a class of each definition, and links it to its superclass. A class whose superclass is missing is left out
 * with its subclasses, so that its name is an undefined global.
 */
final class Hierarchy {
    private static final int DEEPEST = 1000;

    /** The compiler lays out and makes their instances itself. */
    private static final Set<String> FINAL_CLASSES = Set.of(
            "SmallInteger",
            "LargePositiveInteger",
            "LargeNegativeInteger",
            "Float",
            "Character",
            "UndefinedObject",
            "True",
            "False",
            "BlockClosure",
            "CapturedVariable");
    /** The roots of classes that describe a package to an image's tools, and are no part of a program. */
    private static final Set<String> PACKAGING = Set.of("BaselineOf", "ConfigurationOf", "PackageManifest");

    private static final int LINKING = -1;
    private static final int OMITTED = -2;

    private final Environment environment;
    private final Map<ClassDef, List<ClassDeclaration>> parts = new LinkedHashMap<>();
    /** The declaration that gives each class its superclass. */
    private final Map<ClassDef, ClassDeclaration> definitions = new LinkedHashMap<>();
    /** The number of superclasses above each class that has been visited, or one of the two states. */
    private final Map<ClassDef, Integer> depths = new HashMap<>();

    private final Map<ClassDef, List<ClassDeclaration>> linked = new LinkedHashMap<>();

    Hierarchy(Environment environment) {
        this.environment = environment;
    }

    /** Each class, after its superclass, with its definitions and then its extensions. */
    Map<ClassDef, List<ClassDeclaration>> build() {
        for (ClassDeclaration declared : environment.declarations.classes()) {
            if (declared.kind() != Kind.EXTENSION) {
                define(declared);
            }
        }
        for (ClassDeclaration declared : environment.declarations.classes()) {
            nameGlobals(declared);
        }
        for (ClassDef definition : definitions.keySet()) {
            link(definition, 0);
        }
        for (ClassDef definition : definitions.keySet()) {
            if (!linked.containsKey(definition) && !definition.isLibrary()) {
                environment.globals.removeClass(definition);
                environment.omittedClasses.add(definition.name());
            }
        }
        for (ClassDeclaration declared : environment.declarations.classes()) {
            if (declared.kind() == Kind.EXTENSION) {
                extend(declared);
            }
        }
        return linked;
    }

    private void define(ClassDeclaration declared) {
        Unit unit = declared.unit();
        Name name = declared.name();
        String path = Environment.qualify(declared.namespace(), FileBuilder.withoutRoot(name.text()));
        if (Environment.lastOf(path).isEmpty()) {
            environment.diagnostics.error(name.position(), "a class needs a name");
            return;
        }
        ClassDef definition = environment.findClass(path, "", unit);
        if (definition == null || definition.isLibrary() != unit.isLibrary()) {
            definition = new ClassDef(new ClassDef.Header(
                    Environment.lastOf(path),
                    Environment.outerOf(path),
                    declared.kind() == Kind.TRAIT,
                    unit.origin(),
                    unit.packageName(),
                    name.position()));
            environment.globals.addClass(definition);
            parts.put(definition, new ArrayList<>());
        } else if (unit.dialect() == Dialect.GNU && unit.origin() == Origin.WRITTEN) {
            environment.diagnostics.warning(name.position(), duplicate(definition) + "; the two are merged");
        } else if (unit.origin() != Origin.TYPED) {
            environment.complain(unit, name.position(), duplicate(definition));
        }
        partsOf(definition).add(declared);
        definitions.put(definition, declared);
    }

    private static String duplicate(ClassDef first) {
        return first + " is already defined at " + first.position();
    }

    private void nameGlobals(ClassDeclaration declared) {
        if (declared.aliases().isEmpty() && declared.globalInstances().isEmpty()) {
            return;
        }
        ClassDef owner = environment.findClass(declared.name().text(), declared.namespace(), declared.unit());
        if (owner != null) {
            for (String alias : declared.aliases()) {
                environment.globals.addAlias(alias, owner);
            }
            for (String global : declared.globalInstances()) {
                environment.globals.addInstance(global, owner);
            }
        }
    }

    private int link(ClassDef definition, int pending) {
        Integer known = depths.get(definition);
        if (known != null) {
            return known;
        }
        depths.put(definition, LINKING);
        ClassDeclaration declared = Objects.requireNonNull(definitions.get(definition));
        int depth = linkSuperclass(definition, declared, pending);
        depths.put(definition, depth);
        if (depth != OMITTED) {
            linked.put(definition, partsOf(definition));
        }
        return depth;
    }

    private int linkSuperclass(ClassDef definition, ClassDeclaration declared, int pending) {
        Name name = declared.superclass();
        if (name == null) {
            if (definition.isLibrary() || definition.isTrait()) {
                return 0;
            }
            // Every object must understand doesNotUnderstand:.
            name = new Name("ProtoObject", definition.position());
        }
        ClassDef parent = findSuperclass(definition, name, declared);
        if (parent == null) {
            return OMITTED;
        }
        int above = pending < DEEPEST ? link(parent, pending + 1) : DEEPEST;
        if (above == LINKING) {
            String through = parent == definition ? "" : ", through " + parent;
            environment.diagnostics.error(
                    name.position(), "a cycle: " + definition + " inherits from itself" + through);
        } else if (above >= DEEPEST) {
            environment.diagnostics.error(name.position(), "a class may have at most " + DEEPEST + " superclasses");
        } else if (above != OMITTED) {
            definition.setSuperclass(parent);
            return above + 1;
        }
        return OMITTED;
    }

    private @Nullable ClassDef findSuperclass(ClassDef definition, Name name, ClassDeclaration declared) {
        Unit unit = declared.unit();
        ClassDef parent = environment.findClass(name.text(), declared.namespace(), unit);
        if (parent == definition) {
            ClassDef hidden = definition.namespace().isEmpty()
                    ? environment.globals.libraryClass(name.text())
                    : environment.findClass(name.text(), Environment.outerOf(definition.namespace()), unit);
            return hidden == null ? parent : hidden;
        }
        String fault;
        if (parent == null && PACKAGING.contains(name.text())) {
            return null;
        } else if (parent == null && environment.boundary.openness() == Openness.LIBRARY) {
            return presume(name, unit);
        } else if (parent == null) {
            fault = "the superclass " + name.text() + " of " + definition + " is not defined";
        } else if (parent.isTrait()) {
            fault = parent + " is a trait, so " + definition + " can use it but not inherit from it";
        } else if (parent.isLibrary() && !definition.isLibrary() && FINAL_CLASSES.contains(parent.name())) {
            fault = parent + " cannot have the subclass " + definition + ", since the compiler makes its instances";
        } else {
            return parent;
        }
        String hint = unit.origin() == Origin.EXPORTED
                ? "; the class is left out"
                : parent == null ? environment.suggestClass(name.text()) : "";
        environment.complain(unit, name.position(), fault + hint);
        return null;
    }

    private void extend(ClassDeclaration extension) {
        Name name = extension.name();
        ClassDef extended = environment.findClass(name.text(), extension.namespace(), extension.unit());
        if (extended == null && environment.boundary.openness() == Openness.LIBRARY) {
            extended = presume(name, extension.unit());
        }
        if (extended != null) {
            partsOf(extended).add(extension);
        } else if (environment.omittedClasses.add(Environment.lastOf(name.text()))) {
            String hint = extension.unit().origin() == Origin.EXPORTED ? "" : environment.suggestClass(name.text());
            environment.complain(
                    extension.unit(), name.position(), "there is no class " + name.text() + " to extend" + hint);
        }
    }

    /** Stands in for a class that a library will find by name when it is loaded. */
    private ClassDef presume(Name name, Unit unit) {
        String path = FileBuilder.withoutRoot(name.text());
        ClassDef presumed = new ClassDef(new ClassDef.Header(
                Environment.lastOf(path), Environment.outerOf(path), false, unit.origin(), "", name.position()));
        presumed.presume();
        presumed.setSuperclass(Objects.requireNonNull(environment.globals.libraryClass("Object")));
        environment.globals.addClass(presumed);
        parts.put(presumed, new ArrayList<>());
        depths.put(presumed, 2);
        linked.put(presumed, partsOf(presumed));
        return presumed;
    }

    private List<ClassDeclaration> partsOf(ClassDef definition) {
        return parts.getOrDefault(definition, List.of());
    }
}
