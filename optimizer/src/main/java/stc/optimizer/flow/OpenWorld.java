package stc.optimizer.flow;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import stc.frontend.ast.Pragma;
import stc.frontend.foreign.Export;
import stc.frontend.model.ClassDef;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Patch;
import stc.frontend.model.Side;
import stc.ir.ClassSet;
import stc.ir.Function;
import stc.ir.Target;
import stc.ir.layout.KernelClass;
import stc.optimizer.build.Routines;
import stc.optimizer.model.Field;
import stc.optimizer.model.Routine;
import stc.optimizer.model.RuntimeClass;
import stc.optimizer.model.Selector;
import stc.optimizer.model.Send;
import stc.optimizer.model.StaticObject;
import stc.optimizer.model.Universe;
import stc.traits.Answer;

/**
 * The world of an open program or a library. Code that the compiler never sees may call any method with anything,
 * subclass any class and store into any field, so nearly every answer is "anything". But what the analysis finds for
 * the program alone is a good forecast, and decides which targets are worth a guard.
 */
public final class OpenWorld implements World {
    /** With no forecast, a receiver that is known to have one of so few classes may have any of them. */
    private static final int FEW_CLASSES = 12;

    /** A library compares class numbers one by one. */
    private static final int MAX_RECEIVERS_IN_LIBRARY = 4;

    /** Libraries are likely to spend time in these, whether or not the program does. */
    private static final Set<String> BUSY_PACKAGES = Set.of("Kernel", "Numbers", "Collections", "Streams", "Text");

    private static final ClassSet USUAL_RECEIVERS_OF_PRIMITIVES =
            ClassSet.SMALL_INTEGER.union(ClassSet.FLOAT).union(ClassSet.ARRAY).union(ClassSet.CLOSURE);

    private final Routines routines;
    private final Universe universe;
    private final Binder binder;
    private final Forecast forecast;
    private final List<Routine> exposed = new ArrayList<>();
    private final Set<Routine> idle = new HashSet<>();
    private final Map<String, Routine> entries = new LinkedHashMap<>();
    private final Map<Selector, Map<ClassSet, List<Target>>> targets = new HashMap<>();
    private final Map<Selector, ClassSet> guesses = new HashMap<>();
    private final Map<RuntimeClass, ClassSet> receivers = new HashMap<>();

    public OpenWorld(Routines routines, boolean optimize) {
        this.routines = routines;
        universe = routines.universe();
        binder = new Binder(routines);
        forecast = optimize && !universe.openness().isApart() ? Analysis.forecast(routines) : Forecast.NONE;
        Patch patch = universe.patch();
        if (patch != null) {
            patch.compiled().keySet().forEach(member -> exposed.add(routines.of(member)));
        } else {
            for (int id = 1; id < universe.classLimit(); id++) {
                expose(universe.classWithId(id));
            }
        }
        findEntries();
    }

    private void expose(RuntimeClass holder) {
        ClassDef definition = holder.definition();
        if (definition.isTrait() && !holder.isMetaclass()) {
            return;
        }
        if (!universe.owns(holder)) {
            for (MethodDef method : definition.methods(holder.side())) {
                if (universe.program().boundary().owns(method)) {
                    exposed.add(routines.of(method, holder));
                }
            }
            return;
        }
        for (String name : universe.lookup().selectors(definition, holder.side())) {
            Answer answer = universe.lookup().findIn(definition, holder.side(), name);
            Routine routine = Objects.requireNonNull(routines.of(answer, universe.selector(name)));
            exposed.add(routine);
            if (answer instanceof Answer.Found found
                    && found.method().isLibrary()
                    && !BUSY_PACKAGES.contains(found.method().packageName())) {
                idle.add(routine);
            }
        }
        if (holder.superclass() == null) {
            exposed.add(Objects.requireNonNull(routines.find(holder, universe.selector("doesNotUnderstand:"))));
        }
    }

    private void findEntries() {
        RuntimeClass runtime = universe.mirrors().runtime().runtimeClass();
        if (universe.openness().isApart()) {
            entries.put("start", routines.startUp());
            return;
        }
        for (MethodDef method : runtime.definition().methods(Side.CLASS)) {
            Pragma entry = method.pragma("entry:") != null ? method.pragma("entry:") : method.pragma("entry:neededBy:");
            if (entry != null && method.isLibrary()) {
                entries.put(entry.text(0), routines.of(method, runtime));
            }
        }
    }

    public Binder binder() {
        return binder;
    }

    @Override
    public Universe universe() {
        return universe;
    }

    @Override
    public ClassSet instantiated() {
        return ClassSet.ALL;
    }

    @Override
    public Map<String, Routine> entries() {
        return entries;
    }

    @Override
    public Map<Export, Routine> exports() {
        return Map.of();
    }

    @Override
    public List<Send> performed() {
        return List.of();
    }

    @Override
    public List<Routine> exposed() {
        return exposed;
    }

    /** Every method has its code, so none needs an entry just to be found. */
    @Override
    public boolean asksWhatRespondsTo(Selector selector) {
        return false;
    }

    @Override
    public boolean usesRespondsTo() {
        return false;
    }

    @Override
    public boolean hasProcesses() {
        return forecast.hasProcesses();
    }

    @Override
    public int userRoutineCount() {
        return (int) exposed.stream().filter(routine -> !routine.isInLibrary()).count();
    }

    @Override
    public boolean canRun(Routine routine) {
        return true;
    }

    @Override
    public boolean isOnlyForReflection(Routine routine) {
        return idle.contains(routine) && forecast.rulesOut(routine);
    }

    @Override
    public boolean isReached(StaticObject object) {
        return true;
    }

    @Override
    public boolean accessesOnlyByName(RuntimeClass runtimeClass) {
        return false;
    }

    @Override
    public boolean isRead(RuntimeClass runtimeClass, Field field) {
        return true;
    }

    @Override
    public List<Target> targets(Send send) {
        Selector selector = send.selector();
        RuntimeClass user = selector.above();
        if (user != null) {
            Routine inherited = binder.find(user, selector);
            return inherited == null ? List.of() : List.of(new Target(inherited, send.receivers()));
        }
        return targets.computeIfAbsent(selector, key -> new HashMap<>())
                .computeIfAbsent(likelyReceivers(send), classes -> lookUp(selector, classes));
    }

    private ClassSet likelyReceivers(Send send) {
        ClassSet possible = send.receivers().intersection(universe.known());
        if (!send.expected().isEmpty()) {
            ClassSet expected = possible.intersection(send.expected().get(0));
            return expected.isEmpty() && send.receivers().size() <= FEW_CLASSES ? possible : expected;
        }
        return possible.size() <= FEW_CLASSES
                ? possible
                : possible.intersection(guesses.computeIfAbsent(send.selector(), this::guess));
    }

    /** The classes for which the user has written the method, and the usual ones that have a primitive for it. */
    private ClassSet guess(Selector selector) {
        BitSet likely = (BitSet) routines.thoseUnderstanding(selector).clone();
        for (int id = likely.nextSetBit(0); id >= 0; id = likely.nextSetBit(id + 1)) {
            RuntimeClass each = universe.classWithId(id);
            boolean isUsual = USUAL_RECEIVERS_OF_PRIMITIVES.contains(id);
            Routine routine = isUsual || !each.definition().isLibrary() ? routines.find(each, selector) : null;
            likely.set(
                    id,
                    routine != null
                            && (!routine.isInLibrary()
                                    || (isUsual
                                            && routine.role() == Routine.Role.PRIMITIVE
                                            && routine.holder().superclass() != null
                                            && !routine.holder().equals(universe.libraryClass("Object")))));
        }
        return ClassSet.of(likely);
    }

    private List<Target> lookUp(Selector selector, ClassSet classes) {
        Map<Routine, BitSet> found = new LinkedHashMap<>();
        for (int i = 0; i < classes.size(); i++) {
            Routine routine = binder.find(universe.classWithId(classes.get(i)), selector);
            if (routine != null) {
                found.computeIfAbsent(routine, key -> new BitSet()).set(classes.get(i));
            }
        }
        List<Target> all = new ArrayList<>(found.size());
        found.forEach((routine, ids) -> {
            if (!universe.openness().isApart() || ids.cardinality() <= MAX_RECEIVERS_IN_LIBRARY) {
                all.add(new Target(routine, ClassSet.of(ids)));
            }
        });
        return all;
    }

    @Override
    public @Nullable StaticObject relyOn(Selector selector, Target target) {
        return binder.relyOn(selector, target);
    }

    @Override
    public Send missesOf(Send send) {
        ClassSet rest = send.receivers();
        for (Target target : targets(send)) {
            rest = rest.without(target.receivers());
        }
        return new Send(universe.selector("doesNotUnderstand:"), rest);
    }

    @Override
    public boolean isUnderstoodBySome(Send send) {
        return true;
    }

    @Override
    public Function instantiate(Call call, String name) {
        Call narrowed = narrowed(call);
        return new OpenInstantiation(narrowed, name, forecast.hintsFor(narrowed)).build();
    }

    @Override
    public ClassSet resultOf(Call call) {
        return ClassSet.ALL;
    }

    @Override
    public ClassSet resultOfMisses(Send send) {
        return ClassSet.ALL;
    }

    @Override
    public boolean readsMessageArguments() {
        return true;
    }

    @Override
    public Call narrowed(Call call) {
        Routine routine = call.routine();
        ClassSet[] parameters = new ClassSet[routine.parameterCount()];
        Arrays.setAll(parameters, call::parameter);
        parameters[0] = parameters[0].intersection(
                routine.role() == Routine.Role.BLOCK
                        ? ClassSet.CLOSURE
                        : receivers.computeIfAbsent(routine.holder(), this::receiversOf));
        return new Call(routine, parameters);
    }

    /** The classes that are, or may turn out to be, the holder or its subclasses. */
    private ClassSet receiversOf(RuntimeClass holder) {
        boolean isFinal = holder.id() < KernelClass.LIMIT && !holder.isInstantiable();
        return isFinal
                ? holder.asSet()
                : binder.settled().without(holder.kinds()).complement();
    }

    @Override
    public Set<Routine> blocksIn(ClassSet objects, Field field) {
        return Set.of();
    }

    @Override
    public ClassSet contentsOf(ClassSet objects, @Nullable Field field) {
        return ClassSet.ALL;
    }
}
