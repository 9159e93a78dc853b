package stc.optimizer.build;

import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Patch;
import stc.ir.ClassSet;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Position;
import stc.optimizer.model.Routine;
import stc.optimizer.model.RuntimeClass;
import stc.optimizer.model.Selector;
import stc.optimizer.model.Universe;
import stc.optimizer.profile.Counters;
import stc.optimizer.profile.Feedback;
import stc.traits.Answer;

/** Says which routine a send runs. A method has one routine for each class that uses it, made when first needed. */
public final class Routines {
    private final Universe universe;
    private final Debugging debugging;
    private final OpenCoding openCoding;
    private final @Nullable Counters counters;
    private final Feedback feedback;
    private final Map<Selector, BitSet> understanding = new HashMap<>();
    private final Map<String, BitSet> holders = new HashMap<>();
    private final Map<RuntimeClass, Map<MethodDef, Routine>> byUser = new HashMap<>();
    private final Map<RuntimeClass, Map<Selector, Routine>> madeUp = new HashMap<>();

    public Routines(Universe universe) {
        this(universe, Debugging.NONE, null, new Feedback());
    }

    /** With {@code counters}, the routines count what they run. */
    public Routines(Universe universe, Debugging debugging, @Nullable Counters counters, Feedback feedback) {
        this.universe = universe;
        this.debugging = debugging;
        this.counters = counters;
        this.feedback = feedback;
        this.openCoding = new OpenCoding(universe);
    }

    public Universe universe() {
        return universe;
    }

    /** Null if the message is not understood. */
    public @Nullable Routine find(RuntimeClass receiver, Selector selector) {
        RuntimeClass user = selector.above();
        if (user != null) {
            return of(
                    universe.lookup().findAbove(user.definition(), user.side(), selector.name()),
                    universe.selector(selector.name()));
        }
        BitSet holders = holders().get(selector.name());
        RuntimeClass holder = holders == null ? null : receiver;
        while (holder != null && holders != null && !holders.get(holder.id())) {
            holder = holder.superclass();
        }
        Routine routine = holder == null
                ? null
                : of(universe.lookup().findIn(holder.definition(), holder.side(), selector.name()), selector);
        if (routine == null && selector.name().equals("doesNotUnderstand:")) {
            // The user has made a root class without it.
            return madeUp(receiver, selector, code -> code.sendToRuntime("notUnderstood:", code.parameter(1)));
        }
        return routine;
    }

    public boolean isImplemented(Selector selector) {
        return holders().containsKey(selector.name());
    }

    /** The classes that have a method for the selector. The caller must not change the set. */
    public BitSet thoseUnderstanding(Selector selector) {
        BitSet classes = understanding.get(selector);
        if (classes == null) {
            ClassSet all = ClassSet.NONE;
            BitSet ids = holders().getOrDefault(selector.name(), new BitSet());
            for (int id = ids.nextSetBit(0); id >= 0; id = ids.nextSetBit(id + 1)) {
                all = all.union(universe.classWithId(id).kinds());
            }
            classes = all.toBitSet();
            understanding.put(selector, classes);
        }
        return classes;
    }

    public List<Selector> allSelectors() {
        return holders().keySet().stream().map(universe::selector).toList();
    }

    public @Nullable Routine of(Answer answer, Selector selector) {
        if (answer instanceof Answer.Found found) {
            return of(found.method(), universe.classOf(found.user(), found.side()));
        }
        if (answer instanceof Answer.Conflict conflict) {
            return madeUp(universe.classOf(conflict.user(), conflict.side()), selector, code -> {
                Instr receiver = code.parameter(0);
                return code.sendToRuntime("traitConflict:in:", code.symbol(selector.name()), receiver);
            });
        }
        return null;
    }

    public Routine of(Patch.Member member) {
        Answer answer = universe.lookup().findIn(member.holder(), member.side(), member.selector());
        return Objects.requireNonNull(of(answer, universe.selector(member.selector())));
    }

    public Routine of(MethodDef method, RuntimeClass user) {
        Map<MethodDef, Routine> known = routinesOf(user);
        Routine routine = known.get(method);
        if (routine == null) {
            routine = new MethodUse(this, method, user).newRoutine();
            known.put(method, routine);
        }
        return routine;
    }

    /** A library's own copy of the primitive that runs initialisers and top-level statements. */
    public Routine startUp() {
        RuntimeClass runtime = universe.mirrors().runtime().runtimeClass();
        Routine primitive = Objects.requireNonNull(find(runtime, universe.selector("runProgram")));
        return new Routine(
                primitive.name(), runtime, Routine.Role.SCRIPT, 1, primitive.method(), false, primitive::template);
    }

    /** Null if nothing has asked for it. */
    public @Nullable Routine existing(MethodDef method, RuntimeClass user) {
        return routinesOf(user).get(method);
    }

    /** Gives {@code action} each method's routines so far, in no order. */
    public void forEach(BiConsumer<MethodDef, Routine> action) {
        byUser.values().forEach(known -> known.forEach(action));
    }

    /** The routines of a class that stand for no method, but report an error. */
    public Map<Selector, Routine> madeUpFor(RuntimeClass user) {
        return madeUp.computeIfAbsent(user, key -> new LinkedHashMap<>(0));
    }

    Probes probesOf(MethodDef method) {
        return new Probes(method, counters, feedback);
    }

    Debugging debugging() {
        return debugging;
    }

    /** The selectors that the code so far has open-coded, and that no method of the user's may therefore have. */
    public Set<String> openCoded() {
        return openCoding.assumed;
    }

    OpenCoding openCoding() {
        return openCoding;
    }

    /** For each selector, the classes in which one step of lookup finds it. */
    private Map<String, BitSet> holders() {
        if (holders.isEmpty()) {
            for (int id = 1; id < universe.classLimit(); id++) {
                RuntimeClass holder = universe.classWithId(id);
                for (String selector : universe.lookup().selectors(holder.definition(), holder.side())) {
                    holders.computeIfAbsent(selector, key -> new BitSet()).set(id);
                }
            }
        }
        return holders;
    }

    private Routine madeUp(RuntimeClass user, Selector selector, java.util.function.Function<Emitter, Instr> body) {
        String name = user.text() + ">>" + selector.name();
        int parameterCount = selector.arity() + 1;
        Supplier<Function> builder = () -> {
            Emitter code = new Emitter(universe, name, parameterCount, Position.NONE);
            code.answer(body.apply(code));
            return code.finish();
        };
        return madeUpFor(user)
                .computeIfAbsent(
                        selector,
                        key -> new Routine(name, user, Routine.Role.METHOD, parameterCount, null, false, builder));
    }

    private Map<MethodDef, Routine> routinesOf(RuntimeClass user) {
        return byUser.computeIfAbsent(user, key -> new HashMap<>());
    }
}
