package stc.optimizer.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import stc.frontend.model.ClassDef;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Openness;
import stc.frontend.model.Origin;
import stc.frontend.model.Program;
import stc.frontend.model.SharedVariable;
import stc.frontend.model.Side;
import stc.optimizer.live.Outline;

/** The objects through which a program sees itself: classes, methods and the bindings of variables. */
public final class Mirrors {
    private final Universe universe;
    private final Map<RuntimeClass, StaticObject> classObjects = new HashMap<>();
    private final Map<SharedVariable, StaticObject> bindings = new HashMap<>();
    private final Map<SharedVariable, StaticObject> instances = new HashMap<>();
    private final Map<StaticObject, RuntimeClass> describedClasses = new HashMap<>();
    private final Map<StaticObject, SharedVariable> variables = new HashMap<>();
    private final Map<String, StaticObject> importedGlobals = new HashMap<>();
    private final Set<StaticObject> requiredGlobals = new LinkedHashSet<>();
    private final Map<Selector, StaticObject> alarms = new LinkedHashMap<>();
    private @Nullable Visibility visibility;

    Mirrors(Universe universe) {
        this.universe = universe;
    }

    public StaticObject classObject(RuntimeClass described) {
        StaticObject object = classObjects.get(described);
        if (object == null) {
            object = new StaticObject(
                    universe.metaclassOf(described), described.text(), new ClassMirror(universe, described));
            classObjects.put(described, object);
            describedClasses.put(object, described);
        }
        return object;
    }

    public StaticObject classObject(ClassDef definition) {
        return classObject(universe.classOf(definition, Side.INSTANCE));
    }

    /** The class whose methods compiled code calls on its own account. */
    public StaticObject runtime() {
        return classObject(universe.libraryClass("Runtime"));
    }

    public StaticObject binding(SharedVariable variable) {
        StaticObject binding = bindings.get(variable);
        if (binding == null) {
            Constant value = variable.kind() == SharedVariable.Kind.GLOBAL_INSTANCE ? instance(variable) : Constant.NIL;
            binding = newBinding(variable.name(), value, variable.kind() != SharedVariable.Kind.UNDEFINED_GLOBAL);
            bindings.put(variable, binding);
            variables.put(binding, variable);
        }
        return binding;
    }

    /** The object that a {@code <global:>} pragma asks for. */
    public StaticObject instance(SharedVariable variable) {
        StaticObject instance = instances.get(variable);
        if (instance == null) {
            RuntimeClass owner = universe.classOf(Objects.requireNonNull(variable.owner()), Side.INSTANCE);
            boolean isSystem = owner.equals(universe.libraryClass("SystemDictionary"));
            instance = new StaticObject(owner, variable.name(), new StaticObject.Contents() {
                @Override
                public Constant field(String name) {
                    return switch (isSystem ? name : "") {
                        case "bindings" -> globalBindings();
                        case "variables" -> undefinedGlobals();
                        case "inventory" ->
                            universe.literals()
                                    .string(new Outline(universe.program())
                                            .inventory()
                                            .text());
                        default -> Constant.NIL;
                    };
                }
            });
            instances.put(variable, instance);
            variables.put(instance, variable);
        }
        return instance;
    }

    /** The class that the object is, or null. */
    public @Nullable RuntimeClass classDescribedBy(StaticObject object) {
        return describedClasses.get(object);
    }

    /** The variable whose binding or constant value the object is, or null. */
    public @Nullable SharedVariable variableOf(StaticObject object) {
        return variables.get(object);
    }

    /** What a method of {@code user} sends {@code read} and {@code write:} to, for a global that no source defines. */
    public StaticObject undefinedGlobal(SharedVariable variable, RuntimeClass user, MethodDef method) {
        if (!universe.openness().isApart()) {
            return binding(variable);
        }
        // A superclass that was not seen may have a class variable of that name.
        Constant scope = user.isFloating() ? classObject(user.definition()) : Constant.NIL;
        String key = variable.name() + (user.isFloating() ? " in " + user.definition() : "");
        StaticObject global = importedGlobals.computeIfAbsent(
                key,
                unused -> new StaticObject(universe.libraryClass("ImportedGlobal"), key, new StaticObject.Contents() {
                    @Override
                    public Constant field(String name) {
                        return name.equals("key")
                                ? universe.literals().symbol(variable.name())
                                : name.equals("scope") ? scope : Constant.NIL;
                    }
                }));
        if (universe.openness() == Openness.LIBRARY
                && universe.patch() == null
                && method.origin() == Origin.WRITTEN
                && !universe.program().boundary().assignedGlobals().contains(variable.name())) {
            requiredGlobals.add(global);
        }
        return global;
    }

    /** A variable that is nil until a library gives some class the selector, in a way that code has not allowed for. */
    public StaticObject alarm(Selector selector) {
        return alarms.computeIfAbsent(
                universe.selector(selector.name()), key -> newBinding(key.name(), Constant.NIL, true));
    }

    public Map<Selector, StaticObject> alarms() {
        return alarms;
    }

    /** The globals that a library's code reads and never assigns, so that the program must have them. */
    Set<StaticObject> requiredGlobals() {
        return requiredGlobals;
    }

    private StaticObject newBinding(String key, Constant value, boolean isDefined) {
        return new StaticObject(universe.libraryClass("VariableBinding"), key, new StaticObject.Contents() {
            @Override
            public Constant field(String name) {
                return switch (name) {
                    case "key" -> universe.literals().symbol(key);
                    case "value" -> value;
                    case "isDefined" -> universe.literals().bool(isDefined);
                    default -> Constant.NIL;
                };
            }
        });
    }

    private StaticObject globalBindings() {
        Program program = universe.program();
        List<StaticObject> all = new ArrayList<>();
        for (ClassDef definition : program.classes()) {
            if (program.isGlobal(definition) && visibility().shows(definition)) {
                all.add(newBinding(definition.name(), classObject(definition), true));
            }
        }
        program.globals().aliases().forEach((alias, definition) -> {
            if (visibility().shows(definition)) {
                all.add(newBinding(alias, classObject(definition), true));
            }
        });
        for (SharedVariable variable : program.globals().variables()) {
            ClassDef owner = variable.owner();
            if (owner == null || visibility().shows(owner)) {
                all.add(binding(variable));
            }
        }
        return universe.literals().array(all);
    }

    private StaticObject undefinedGlobals() {
        return universe.literals()
                .array(universe.program().globals().variables().stream()
                        .filter(variable -> variable.kind() == SharedVariable.Kind.UNDEFINED_GLOBAL)
                        .map(this::binding)
                        .toList());
    }

    Visibility visibility() {
        if (visibility == null) {
            visibility = new Visibility(universe.program());
        }
        return visibility;
    }
}
