package stc.frontend.resolve;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import stc.frontend.ast.Binding;
import stc.frontend.ast.Node;
import stc.frontend.ast.Nodes;
import stc.frontend.model.ClassDef;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Side;

/**
 * Finds the classes that a class-side {@code initialize} may rely on. An export lists its classes by name, which says
 * nothing of the order in which they were initialised in the image.
 */
final class ClassDependencies {
    private final Map<ClassDef, List<ClassDef>> direct = new HashMap<>();
    private final Map<ClassDef, Set<ClassDef>> transitive = new HashMap<>();

    /** The classes with an {@code initialize} that {@code definition} reaches, and that do not reach it in turn. */
    List<ClassDef> prerequisitesOf(ClassDef definition) {
        List<ClassDef> prerequisites = new ArrayList<>();
        for (ClassDef other : reachedFrom(definition)) {
            if (other.method(Side.CLASS, "initialize") != null
                    && !reachedFrom(other).contains(definition)) {
                prerequisites.add(other);
            }
        }
        return prerequisites;
    }

    private Set<ClassDef> reachedFrom(ClassDef start) {
        return transitive.computeIfAbsent(start, this::search);
    }

    private Set<ClassDef> search(ClassDef start) {
        Set<ClassDef> reached = new LinkedHashSet<>(List.of(start));
        List<ClassDef> queue = new ArrayList<>(reached);
        for (int i = 0; i < queue.size(); i++) {
            for (ClassDef next : direct.computeIfAbsent(queue.get(i), ClassDependencies::namedBy)) {
                if (!next.isLibrary() && reached.add(next)) {
                    queue.add(next);
                }
            }
        }
        return reached;
    }

    /** Its superclass, its pools, and the classes in its class-side methods. */
    private static List<ClassDef> namedBy(ClassDef definition) {
        List<ClassDef> named = new ArrayList<>(definition.pools());
        ClassDef parent = definition.superclass();
        if (parent != null) {
            named.add(parent);
        }
        for (MethodDef method : definition.methods(Side.CLASS)) {
            Nodes.forEach(method.body().statements(), node -> {
                if (node instanceof Node.Variable variable && variable.binding() instanceof Binding.ClassRef ref) {
                    named.add(ref.definition());
                }
            });
        }
        return named;
    }
}
