package stc.optimizer.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import stc.frontend.ast.Local;
import stc.frontend.ast.Pragma;
import stc.frontend.model.ClassDef;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Openness;
import stc.frontend.model.Origin;
import stc.frontend.model.Patch;
import stc.frontend.model.Program;
import stc.frontend.model.SharedVariable;
import stc.frontend.model.Side;
import stc.optimizer.live.Outline;
import stc.traits.Answer;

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
            object = new StaticObject(universe.metaclassOf(described), described.text(), new ClassContents(described));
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

    /** What {@code BinaryLibrary>>readContents} takes apart. All the code must have been translated. */
    public StaticObject libraryContents() {
        Program program = universe.program();
        List<StaticObject> classes = new ArrayList<>();
        List<StaticObject> named = new ArrayList<>();
        List<StaticObject> hidden = new ArrayList<>();
        boolean isGuest = universe.openness() == Openness.GUEST;
        for (ClassDef definition : program.classes()) {
            if (program.boundary().owns(definition)) {
                classes.add(classObject(definition));
                if (program.isGlobal(definition)) {
                    named.add(classObject(definition));
                }
            } else if (isGuest && !visibility().shows(definition)) {
                hidden.add(classObject(definition));
            }
        }
        Literals literals = universe.literals();
        return literals.array(List.of(
                literals.array(classes),
                literals.array(named),
                literals.array(List.copyOf(requiredGlobals)),
                symbols(List.copyOf(new TreeSet<>(program.boundary().assignedGlobals()))),
                isGuest ? literals.array(hidden) : Constant.NIL));
    }

    /** An Array with an Array of CompiledMethods for each class that a library gives any to. */
    public StaticObject libraryMethods() {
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
                    methods.add(new MethodContents(method.selector(), method, holder).object);
                }
            }
            StaticObject array = isOwn
                    ? new ClassContents(holder).methods()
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
                        .add(new MethodContents(member.selector(), method, holder).object);
            });
        }
        Literals literals = universe.literals();
        return literals.array(byHolder.values().stream().map(literals::array).toList());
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

    private Visibility visibility() {
        if (visibility == null) {
            visibility = new Visibility(universe.program());
        }
        return visibility;
    }

    private StaticObject symbols(List<String> names) {
        return universe.literals()
                .array(names.stream().map(universe.literals()::symbol).toList());
    }

    private final class ClassContents implements StaticObject.Contents {
        private final RuntimeClass described;
        private final ClassDef definition;

        ClassContents(RuntimeClass described) {
            this.described = described;
            this.definition = described.definition();
        }

        @Override
        public Constant field(String name) {
            Literals literals = universe.literals();
            RuntimeClass superclass = described.superclass();
            return switch (name) {
                case "superclass" -> superclass == null ? Constant.NIL : classObject(superclass);
                case "name" -> literals.symbol(definition.name());
                case "thisClass" -> classObject(definition);
                case "placement" -> symbols(List.of(definition.packageName(), definition.category()));
                case "comment" -> literals.string(definition.comment());
                case "instanceVariableNames" ->
                    symbols(described.fields().stream()
                            .filter(field -> field.declarer().equals(described))
                            .map(Field::name)
                            .toList());
                case "subclasses" ->
                    literals.array(definition.subclasses().stream()
                            .filter(subclass -> subclass.packageName().equals(definition.packageName())
                                    || visibility().shows(subclass))
                            .map(Mirrors.this::classObject)
                            .toList());
                case "traits" ->
                    literals.array(definition.traits(described.side()).stream()
                            .map(use -> classObject(universe.classOf(use.trait(), use.side())))
                            .toList());
                case "classVariables" ->
                    literals.array(definition.classVariables().stream()
                            .map(Mirrors.this::binding)
                            .toList());
                case "methods" -> universe.openness().isApart() ? literals.array(List.of()) : methods();
                default -> Constant.NIL;
            };
        }

        private StaticObject methods() {
            List<StaticObject> methods = new ArrayList<>();
            for (String selector : universe.lookup().selectors(definition, described.side())) {
                Answer answer = universe.lookup().findIn(definition, described.side(), selector);
                MethodDef method = answer instanceof Answer.Found found
                        ? found.method()
                        : ((Answer.Conflict) answer).methods().get(0);
                methods.add(new MethodContents(selector, method, described).object);
            }
            return universe.literals().array(methods);
        }
    }

    private final class MethodContents implements StaticObject.Contents {
        final StaticObject object;
        private final String selector;
        private final MethodDef method;
        private final RuntimeClass holder;

        MethodContents(String selector, MethodDef method, RuntimeClass holder) {
            this.selector = selector;
            this.method = method;
            this.holder = holder;
            object = new StaticObject(universe.libraryClass("CompiledMethod"), selector, this);
        }

        @Override
        public Constant field(String name) {
            Literals literals = universe.literals();
            return switch (name) {
                case "selector" -> literals.symbol(selector);
                case "methodClass" -> classObject(holder);
                case "protocol" -> literals.symbol(method.protocol());
                case "sourceCode" -> literals.string(method.sourceText());
                case "argumentNames" ->
                    symbols(method.arguments().stream().map(Local::identifier).toList());
                case "pragmas" ->
                    literals.array(method.pragmas().stream().map(this::pragma).toList());
                default -> Constant.NIL;
            };
        }

        private StaticObject pragma(Pragma pragma) {
            return new StaticObject(universe.libraryClass("Pragma"), pragma.selector(), new StaticObject.Contents() {
                @Override
                public Constant field(String name) {
                    return switch (name) {
                        case "method" -> object;
                        case "selector" -> universe.literals().symbol(pragma.selector());
                        case "arguments" -> universe.literals().arrayOf(pragma.arguments());
                        default -> Constant.NIL;
                    };
                }
            });
        }
    }
}
