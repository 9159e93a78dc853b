package stc.optimizer.flow;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import stc.frontend.foreign.Export;
import stc.ir.ClassSet;
import stc.ir.Function;
import stc.ir.Target;
import stc.optimizer.model.Field;
import stc.optimizer.model.Routine;
import stc.optimizer.model.RuntimeClass;
import stc.optimizer.model.Selector;
import stc.optimizer.model.Send;
import stc.optimizer.model.StaticObject;
import stc.optimizer.model.Universe;

/** The world of a sealed program, of which the analysis has seen everything. */
public final class ClosedWorld implements World {
    private static final int MAX_CLASSES_ASKED = 16;

    private final Analysis analysis;
    private final Forecast forecast;
    private final ClassSet instantiated;
    private final Map<Selector, ByReceiver<Target>> targets = new HashMap<>();
    private final Map<Selector, Map<ClassSet, List<Target>>> targetsByReceivers = new HashMap<>();
    private final Map<Selector, ClassSet> unbound = new HashMap<>();
    private final Map<Call, List<Context>> matches = new HashMap<>();
    private final Map<Call, ClassSet> results = new HashMap<>();
    private final Map<Call, Call> narrowedCalls = new HashMap<>();
    private final RuntimeClass messageClass;
    private final Set<Selector> askedAbout = new HashSet<>();
    private boolean asksAboutAnything;

    ClosedWorld(Analysis analysis, Forecast forecast) {
        this.forecast = forecast;
        this.analysis = analysis;
        this.messageClass = analysis.universe.libraryClass("Message");
        this.instantiated = ClassSet.of(analysis.heap.instantiated());
        for (Identity.Symbols symbols : analysis.askedAbout) {
            askAbout(symbols);
        }
    }

    Analysis analysis() {
        return analysis;
    }

    @Override
    public Universe universe() {
        return analysis.universe;
    }

    @Override
    public ClassSet instantiated() {
        return instantiated;
    }

    @Override
    public Map<String, Routine> entries() {
        return analysis.entries;
    }

    @Override
    public Map<Export, Routine> exports() {
        return analysis.exports;
    }

    @Override
    public List<Send> performed() {
        List<Send> sends = new ArrayList<>();
        for (Map.Entry<Selector, BitSet> each : analysis.performed.entrySet()) {
            sends.add(new Send(each.getKey(), ClassSet.of(each.getValue())));
        }
        return sends;
    }

    @Override
    public List<Routine> exposed() {
        return List.of();
    }

    @Override
    public @Nullable StaticObject relyOn(Selector selector, Target target) {
        return null;
    }

    @Override
    public boolean asksWhatRespondsTo(Selector selector) {
        return asksAboutAnything || askedAbout.contains(selector);
    }

    @Override
    public boolean usesRespondsTo() {
        return !analysis.askedAbout.isEmpty();
    }

    @Override
    public boolean hasProcesses() {
        return analysis.startsProcesses;
    }

    @Override
    public int userRoutineCount() {
        int count = 0;
        for (Routine routine : analysis.contexts.keySet()) {
            count += routine.isInLibrary() ? 0 : 1;
        }
        return count;
    }

    @Override
    public boolean canRun(Routine routine) {
        return analysis.contexts.containsKey(routine);
    }

    @Override
    public boolean isOnlyForReflection(Routine routine) {
        Contexts family = analysis.contexts.get(routine);
        return family == null || !family.isPrimary;
    }

    @Override
    public boolean isReached(StaticObject object) {
        return analysis.heap.isReached(object);
    }

    @Override
    public boolean accessesOnlyByName(RuntimeClass runtimeClass) {
        return analysis.heap.isAccessedOnlyByName(runtimeClass.id());
    }

    @Override
    public boolean isRead(RuntimeClass runtimeClass, Field field) {
        return analysis.heap.isRead(runtimeClass.id(), field);
    }

    @Override
    public List<Target> targets(Send send) {
        return targetsByReceivers
                .computeIfAbsent(send.selector(), key -> new HashMap<>())
                .computeIfAbsent(send.receivers(), key -> findTargets(send));
    }

    private List<Target> findTargets(Send send) {
        List<Target> possible = new ArrayList<>(2);
        for (Target target : allTargets(send.selector()).candidatesFor(send.receivers())) {
            if (target.receivers().intersects(send.receivers())) {
                possible.add(new Target(target.routine(), target.receivers().intersection(send.receivers())));
            }
        }
        return possible;
    }

    @Override
    public Send missesOf(Send send) {
        return new Send(analysis.doesNotUnderstand, send.receivers().intersection(unbound(send.selector())));
    }

    @Override
    public boolean isUnderstoodBySome(Send send) {
        return !send.receivers().intersection(instantiated).isWithin(unbound(send.selector()));
    }

    /** The classes that either are never sent the selector or do not understand it. */
    private ClassSet unbound(Selector selector) {
        ClassSet classes = unbound.get(selector);
        if (classes == null) {
            BitSet ids = (BitSet) analysis.heap.instantiated().clone();
            for (BitSet receivers :
                    analysis.bindings.getOrDefault(selector, Map.of()).values()) {
                ids.andNot(receivers);
            }
            classes = ClassSet.of(ids);
            unbound.put(selector, classes);
        }
        return classes;
    }

    @Override
    public Function instantiate(Call call, String name) {
        return new Instantiation(call, name, matching(call), instantiated, forecast.hintsFor(call)).build();
    }

    @Override
    public ClassSet resultOf(Call call) {
        ClassSet result = results.get(call);
        if (result == null) {
            result = ClassSet.NONE;
            for (Context context : matching(call)) {
                result = result.union(context.result.type().classes);
                if (context.answersReceiver()) {
                    result = result.union(context.parameter(0).intersection(call.parameter(0)));
                }
            }
            results.put(call, result);
        }
        return result;
    }

    @Override
    public ClassSet resultOfMisses(Send send) {
        ClassSet result = ClassSet.NONE;
        for (Target target : targets(missesOf(send))) {
            result = result.union(resultOf(new Call(target.routine(), target.receivers(), messageClass.asSet())));
        }
        return result;
    }

    @Override
    public boolean readsMessageArguments() {
        return isRead(messageClass, messageClass.field("arguments"));
    }

    @Override
    public Call narrowed(Call call) {
        Call known = narrowedCalls.get(call);
        if (known == null) {
            ClassSet[] parameters = new ClassSet[call.routine().parameterCount()];
            for (int i = 0; i < parameters.length; i++) {
                parameters[i] = parameterOf(call, i);
            }
            known = new Call(call.routine(), parameters);
            narrowedCalls.put(call, known);
        }
        return known;
    }

    /** What a parameter may be in any of the calls that {@code call} describes. */
    private ClassSet parameterOf(Call call, int index) {
        ClassSet classes = ClassSet.NONE;
        for (Context context : matching(call)) {
            classes = classes.union(context.parameter(index));
        }
        return classes.intersection(call.parameter(index));
    }

    @Override
    public Set<Routine> blocksIn(ClassSet objects, Field field) {
        ClassSet holders = objects.intersection(field.declarer().kinds());
        Set<Routine> blocks = new LinkedHashSet<>();
        for (Identity identity : (holders.size() > MAX_CLASSES_ASKED ? Type.NONE : typeIn(holders, field)).identities) {
            if (identity instanceof Identity.BlockValue block && canRun(block.routine)) {
                blocks.add(block.routine);
            } else if (identity instanceof Identity.AnyBlock) {
                return Set.of();
            }
        }
        return blocks;
    }

    @Override
    public ClassSet contentsOf(ClassSet objects, @Nullable Field field) {
        return objects.size() > MAX_CLASSES_ASKED ? ClassSet.ALL : typeIn(objects, field).classes;
    }

    private Type typeIn(ClassSet objects, @Nullable Field field) {
        Type contents = Type.NONE;
        for (int i = 0; i < objects.size(); i++) {
            int id = objects.get(i);
            if (instantiated.contains(id)
                    && (field == null || field.declarer().kinds().contains(id))) {
                contents = contents.join(
                        (field == null ? analysis.heap.elements(id) : analysis.heap.field(id, field)).type());
            }
        }
        return contents;
    }

    private ByReceiver<Target> allTargets(Selector selector) {
        ByReceiver<Target> indexed = targets.get(selector);
        if (indexed == null) {
            List<Target> all = new ArrayList<>();
            for (Map.Entry<Routine, BitSet> binding :
                    analysis.bindings.getOrDefault(selector, Map.of()).entrySet()) {
                all.add(new Target(binding.getKey(), ClassSet.of(binding.getValue())));
            }
            indexed = new ByReceiver<>(all, Target::receivers);
            targets.put(selector, indexed);
        }
        return indexed;
    }

    private List<Context> matching(Call call) {
        Contexts family = analysis.contexts.get(call.routine());
        return family == null
                ? List.of()
                : matches.computeIfAbsent(call, key -> Findings.matching(family.byReceiver, key));
    }

    private void askAbout(Identity.Symbols symbols) {
        asksAboutAnything |= symbols.equals(analysis.identities.computedSymbols);
        askedAbout.addAll(symbols.selectors);
        for (Identity.Symbols included : symbols.included) {
            askAbout(included);
        }
    }
}
