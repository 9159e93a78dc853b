package stc.frontend.resolve;

import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import stc.frontend.Dialect;
import stc.frontend.ast.Binding;
import stc.frontend.ast.Local;
import stc.frontend.ast.Node;
import stc.frontend.ast.Nodes;
import stc.frontend.declaration.Script;
import stc.frontend.model.SharedVariable;

/**
 * The variables of top-level statements: those that a file declares, and lower-case names that need no declaration.
 * One that a single script uses becomes a temporary of it, which the optimiser can keep in a register.
 */
final class TopLevelVariables {

    private final Environment environment;
    private final Map<String, Local> undeclared = new HashMap<>();
    private final IdentityHashMap<Script, Map<String, Local>> uses = new IdentityHashMap<>();
    private final Map<Local, Integer> scriptCounts = new HashMap<>();
    private final Map<Local, Binding> shared = new HashMap<>();
    /** The undeclared variables that exist: in the GNU dialect all, and otherwise those that are assigned. */
    private final Set<Local> defined = new HashSet<>();

    TopLevelVariables(Environment environment) {
        this.environment = environment;
        for (Script script : environment.declarations.scripts()) {
            Map<String, Local> used = new LinkedHashMap<>();
            collect(script, script.statements(), namesOf(script.temporaries(), Set.of()), used);
            uses.put(script, used);
            for (Local variable : used.values()) {
                scriptCounts.put(variable, scriptCounts.getOrDefault(variable, 0) + 1);
            }
        }
    }

    /** What the names in a script mean. Those that become its own are added to {@code temporaries}. */
    Map<String, Binding> bind(Script script, List<Local> temporaries) {
        Map<String, Binding> bindings = new HashMap<>();
        for (Local variable : uses.getOrDefault(script, Map.of()).values()) {
            if (!defined.contains(variable)) {
                continue;
            }
            if (scriptCounts.getOrDefault(variable, 0) == 1) {
                temporaries.add(variable);
                continue;
            }
            Binding binding = shared.get(variable);
            if (binding == null) {
                binding = new Binding.Shared(
                        new SharedVariable(variable.identifier(), SharedVariable.Kind.TOP_LEVEL, null));
                shared.put(variable, binding);
            }
            bindings.put(variable.identifier(), binding);
        }
        return bindings;
    }

    private void collect(Script script, List<Node> nodes, Set<String> inner, Map<String, Local> used) {
        for (Node node : nodes) {
            Set<String> innermost = inner;
            if (node instanceof Node.Block block) {
                innermost = namesOf(block.parameters(), namesOf(block.temporaries(), inner));
            } else if (node instanceof Node.Variable variable
                    && variable.binding() instanceof Binding.Undeclared name) {
                note(script, name.identifier(), node, inner, used);
            } else if (node instanceof Node.Assignment assignment
                    && assignment.target() instanceof Binding.Undeclared name) {
                note(script, name.identifier(), node, inner, used);
            }
            collect(script, Nodes.children(node), innermost, used);
        }
    }

    private void note(Script script, String name, Node use, Set<String> inner, Map<String, Local> used) {
        if (inner.contains(name) || Resolver.RESERVED.contains(name)) {
            return;
        }
        Local variable = script.fileVariables().named(name);
        boolean isDefined = variable != null
                || use instanceof Node.Assignment
                || script.unit().dialect() == Dialect.GNU;
        if (variable == null) {
            if (Character.isUpperCase(name.charAt(0))
                    || environment.assignedGlobals.contains(name)
                    || Resolver.isStandardStream(name, script.unit())) {
                return;
            }
            undeclared.putIfAbsent(name, new Local(name, false, use.position()));
            variable = Objects.requireNonNull(undeclared.get(name));
        }
        used.put(name, variable);
        if (isDefined) {
            defined.add(variable);
        }
    }

    private static Set<String> namesOf(List<Local> locals, Set<String> outer) {
        if (locals.isEmpty()) {
            return outer;
        }
        Set<String> names = new HashSet<>(outer);
        for (Local local : locals) {
            names.add(local.identifier());
        }
        return names;
    }
}
