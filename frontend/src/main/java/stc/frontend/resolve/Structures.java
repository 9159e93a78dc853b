package stc.frontend.resolve;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import stc.frontend.ast.Node;
import stc.frontend.declaration.ClassDeclaration;
import stc.frontend.declaration.ClassDeclaration.Kind;
import stc.frontend.declaration.Name;
import stc.frontend.model.ClassDef;
import stc.frontend.model.InstanceVariable;
import stc.frontend.model.Shape;
import stc.frontend.model.Side;
import stc.frontend.model.TraitUse;

/** Gives each linked class its traits, pools, variables, shape and layout. */
final class Structures {
    private static final int MOST_FIELDS = 4000;
    /** Lookup follows every path to a trait, and a few layers of shared traits could make billions. */
    private static final int MOST_TRAITS = 1000;

    private final Environment environment;
    private final Map<ClassDef, List<ClassDeclaration>> classes;
    private final Set<ClassDef> started = new HashSet<>();
    private final Set<ClassDef> finished = new LinkedHashSet<>();
    /** How many traits each definition reaches, once for each path. */
    private final Map<ClassDef, Integer> traitCounts = new HashMap<>();

    Structures(Environment environment, Map<ClassDef, List<ClassDeclaration>> classes) {
        this.environment = environment;
        this.classes = classes;
    }

    /** Answers the classes, each after its superclass and its traits. */
    List<ClassDef> build() {
        for (ClassDef definition : classes.keySet()) {
            complete(definition);
        }
        for (ClassDef definition : finished) {
            layOut(definition, Side.CLASS, inheritedByClassSide(definition));
        }
        return List.copyOf(finished);
    }

    private void complete(ClassDef definition) {
        if (!started.add(definition)) {
            return;
        }
        List<ClassDeclaration> parts = classes.getOrDefault(definition, List.of());
        ClassDef parent = definition.superclass();
        definition.setShape(parent == null ? Shape.FIXED : parent.shape());
        composeTraits(definition, parts);
        for (ClassDeclaration part : parts) {
            refuseToReshape(definition, part);
            describe(definition, part);
            addVariables(definition, part, Side.INSTANCE);
            addVariables(definition, part, Side.CLASS);
            addPools(definition, part);
        }
        layOut(definition, Side.INSTANCE, parent == null ? List.of() : parent.allInstanceVariables(Side.INSTANCE));
        finished.add(definition);
    }

    private void refuseToReshape(ClassDef definition, ClassDeclaration part) {
        boolean reshapes = part.kind() != Kind.EXTENSION
                || definition.isTrait()
                || !part.classVariables().isEmpty();
        for (Side side : Side.values()) {
            reshapes |= !part.variables(side).isEmpty() || part.traits(side) != null;
        }
        if (reshapes && environment.reachesOutside(part, definition)) {
            environment.diagnostics.error(
                    part.name().position(),
                    definition + " is compiled elsewhere, so a library cannot change its definition");
        }
    }

    private void composeTraits(ClassDef definition, List<ClassDeclaration> parts) {
        List<TraitUse> instanceSide = usesOf(definition, parts, Side.INSTANCE);
        List<TraitUse> declared = usesOf(definition, parts, Side.CLASS);
        List<TraitUse> classSide = new ArrayList<>(declared);
        for (TraitUse use : instanceSide) {
            if (declared.stream().noneMatch(other -> other.trait() == use.trait() && other.side() == Side.CLASS)) {
                classSide.add(TraitExpressions.whole(use.trait(), Side.CLASS));
            }
        }
        definition.setTraits(Side.INSTANCE, instanceSide);
        definition.setTraits(Side.CLASS, classSide);
    }

    private List<TraitUse> usesOf(ClassDef user, List<ClassDeclaration> parts, Side side) {
        List<TraitUse> uses = new ArrayList<>();
        int count = 0;
        for (ClassDeclaration part : parts) {
            Node expression = part.traits(side);
            if (expression == null) {
                continue;
            }
            for (TraitUse use : new TraitExpressions(environment, part).evaluate(expression)) {
                if (started.size() - finished.size() <= MOST_TRAITS) {
                    complete(use.trait());
                }
                int added = 1 + traitCounts.getOrDefault(use.trait(), 0);
                if (started.contains(use.trait()) && !finished.contains(use.trait())) {
                    environment.diagnostics.error(
                            expression.position(), "a cycle: " + user + " uses itself, through " + use.trait());
                } else if (!finished.contains(use.trait()) || count + added > MOST_TRAITS) {
                    environment.diagnostics.error(
                            expression.position(),
                            user + " reaches more than " + MOST_TRAITS + " traits, counting each path to one");
                } else if (side == Side.INSTANCE && use.side() == Side.CLASS) {
                    environment.diagnostics.error(
                            expression.position(), "only a class side can use a trait's class side");
                } else {
                    uses.add(use);
                    count += added;
                }
            }
        }
        traitCounts.merge(user, count, Math::max);
        return uses;
    }

    private void describe(ClassDef definition, ClassDeclaration part) {
        if (!part.comment().isEmpty()) {
            definition.setComment(part.comment());
        }
        if (!part.category().isEmpty() && part.kind() != Kind.EXTENSION) {
            definition.setCategory(part.category());
        }
        for (Name variable : part.classVariables()) {
            definition.addClassVariable(variable.text());
        }
        Shape shape = part.shape();
        if (shape == null || shape == definition.shape()) {
            return;
        }
        boolean isFree =
                definition.shape() == Shape.FIXED || (holdsPointers(shape) && holdsPointers(definition.shape()));
        if (part.unit().isLibrary() || (isFree && part.kind() == Kind.CLASS)) {
            definition.setShape(shape);
        } else {
            environment.complain(
                    part.unit(), part.name().position(), definition + " cannot change the shape that it has");
        }
    }

    private static boolean holdsPointers(Shape shape) {
        return shape == Shape.POINTER || shape == Shape.WEAK;
    }

    private void addVariables(ClassDef definition, ClassDeclaration part, Side side) {
        if (part.variables(side).isEmpty()) {
            return;
        }
        Map<String, ClassDef> owners = new HashMap<>();
        for (ClassDef each = definition; each != null; each = each.superclass()) {
            // A user cannot know the library's names, so may hide them.
            if (each.isLibrary() == definition.isLibrary()) {
                for (InstanceVariable variable : each.instanceVariables(side)) {
                    owners.putIfAbsent(variable.name(), each);
                }
            }
        }
        Set<String> inPart = new HashSet<>();
        for (Name variable : part.variables(side)) {
            ClassDef owner = owners.get(variable.text());
            String quoted = "the instance variable '" + variable.text() + "'";
            if (side == Side.INSTANCE && definition.isLibrary() && !part.unit().isLibrary()) {
                environment.complain(part.unit(), variable.position(), quoted + " cannot be added to a library class");
            } else if (!inPart.add(variable.text())) {
                environment.complain(part.unit(), variable.position(), quoted + " is declared twice");
            } else if (owner != definition) {
                definition.addInstanceVariable(side, variable.text());
                if (owner != null) {
                    environment.diagnostics.warning(
                            variable.position(), quoted + " hides that of " + owner.nameOf(side));
                }
            }
        }
    }

    private void addPools(ClassDef definition, ClassDeclaration part) {
        for (Name name : part.pools()) {
            ClassDef pool = environment.findClass(name.text(), part.namespace(), part.unit());
            String namespace = environment.findInNamespaces(name.text(), part.namespace());
            if (pool != null) {
                definition.addPool(pool);
            } else if (namespace != null || name.text().equals("SystemExceptions")) {
                environment
                        .imports
                        .computeIfAbsent(definition, unused -> new ArrayList<>())
                        .add(namespace == null ? name.text() : namespace);
            } else {
                environment.complain(part.unit(), name.position(), "there is no pool " + name.text());
            }
        }
    }

    private List<InstanceVariable> inheritedByClassSide(ClassDef definition) {
        ClassDef parent = definition.superclass();
        if (parent != null) {
            return parent.allInstanceVariables(Side.CLASS);
        }
        ClassDef root = environment.globals.libraryClass(definition.isTrait() ? "Trait" : "Class");
        return root == null ? List.of() : root.allInstanceVariables(Side.INSTANCE);
    }

    private void layOut(ClassDef definition, Side side, List<InstanceVariable> inherited) {
        List<InstanceVariable> all = inherited;
        if (!definition.instanceVariables(side).isEmpty()
                || !definition.traits(side).isEmpty()) {
            all = new ArrayList<>(inherited);
            all.addAll(definition.instanceVariables(side));
        }
        for (TraitUse use : definition.traits(side)) {
            for (InstanceVariable variable : use.trait().allInstanceVariables(use.side())) {
                if (variable.owner().isTrait() && !all.contains(variable)) {
                    all.add(variable);
                }
            }
        }
        if (all.size() > MOST_FIELDS) {
            environment.diagnostics.error(
                    definition.position(), "a class may have at most " + MOST_FIELDS + " instance variables");
            all = inherited;
        }
        definition.setAllInstanceVariables(side, all);
    }
}
