package stc.optimizer.flow;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import stc.frontend.ast.Pragma;
import stc.frontend.foreign.Export;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Side;
import stc.ir.ClassSet;
import stc.optimizer.build.ExportEntry;
import stc.optimizer.build.Routines;
import stc.optimizer.model.Routine;
import stc.optimizer.model.RuntimeClass;
import stc.optimizer.model.Selector;
import stc.optimizer.model.StaticObject;
import stc.optimizer.model.Universe;

/**
 * Interprets the program over types until nothing grows, starting from the runtime's entries.
 *
 * <ol>
 *   <li>A routine is analysed in several {@link Context}s, as the {@link Splitter} decides. Code is looked at only once
 *       a type reaches it, so what follows a call that never returns is never reached.
 *   <li>A call with few receivers links to its callees directly; the others go through a {@link Summary}.
 *   <li>Whatever reads a {@link Variable} is evaluated again when that grows.
 *   <li>What would widen most types, but is seldom what a program lives on, waits for the first fixed point: a perform
 *       of the library's methods by selectors that are not known singly, a store by index into the library's objects,
 *       and the answer of a method marked {@code <unforeseen>}. So the routines which only these reach are known, and
 *       can be compiled the cheap way; and the types until then can serve as a {@link Forecast}.
 * </ol>
 */
public final class Analysis {
    private static final int MAX_NESTED_RUNS = 200;

    final Routines routines;
    final Universe universe;
    final Identities identities;
    final Heap heap;
    final Splitter splitter;
    final PrimitiveFlow primitives;
    final Selector doesNotUnderstand;
    final Deque<Activation> contextQueue = new ArrayDeque<>();
    /** Summaries are dear, so they wait until the contexts are quiet. */
    final Deque<Activation> summaryQueue = new ArrayDeque<>();

    final Map<Routine, Contexts> contexts = new HashMap<>();
    /** For each selector that is sent, the routines that it finds, each with the receivers that find it. */
    final Map<Selector, Map<Routine, BitSet>> bindings = new HashMap<>();

    final Map<Selector, BitSet> performed = new LinkedHashMap<>();
    final Set<Identity.Symbols> askedAbout = new LinkedHashSet<>();
    final Set<String> runtimeFunctions = new HashSet<>();
    final Map<String, Routine> entries = new LinkedHashMap<>();
    final Map<Export, Routine> exports = new LinkedHashMap<>();

    /** Whether the program does so before the first fixed point. */
    boolean startsProcesses;

    /** Whether it performs a selector that was made from a String. */
    boolean performsAnything;

    private final Map<Selector, SendSummary> sendSummaries = new HashMap<>();
    private final Map<Integer, BlockSummary> blockSummaries = new HashMap<>();
    private final Map<Identity.Symbols, Map<Integer, PerformSummary>> performSummaries = new HashMap<>();
    private final List<MethodDef> dormantEntries = new ArrayList<>();
    private final Readers awaitingForecast = new Readers();
    private boolean primaryPhase = true;
    private boolean needsForecast;
    private int nestedRuns;

    private Analysis(Routines routines) {
        this.routines = routines;
        universe = routines.universe();
        identities = new Identities(universe);
        heap = new Heap(universe, identities);
        splitter = new Splitter(this);
        primitives = new PrimitiveFlow(this);
        doesNotUnderstand = universe.selector("doesNotUnderstand:");
    }

    /** {@code runtimeFunctions} are those that the program calls by other means than a method's pragma. */
    public static ClosedWorld of(Routines routines, String... runtimeFunctions) {
        Analysis analysis = new Analysis(routines);
        analysis.findEntries();
        List.of(runtimeFunctions).forEach(analysis::noteRuntimeFunction);
        analysis.admitHost();
        analysis.solve();
        analysis.startsProcesses = analysis.runtimeFunctions.contains("start_process")
                || analysis.runtimeFunctions.contains("expect_calls_from_c");
        Forecast forecast = analysis.needsForecast ? Forecast.from(analysis) : Forecast.NONE;
        analysis.primaryPhase = false;
        analysis.awaitingForecast.wake();
        analysis.solve();
        return new ClosedWorld(analysis, forecast);
    }

    static Forecast forecast(Routines routines) {
        Analysis analysis = new Analysis(routines);
        analysis.findEntries();
        analysis.solve();
        analysis.startsProcesses = analysis.runtimeFunctions.contains("start_process");
        return Forecast.from(analysis);
    }

    private void findEntries() {
        for (MethodDef method : universe.program().libraryClass("Runtime").methods(Side.CLASS)) {
            if (method.isLibrary() && method.argumentCount() == 0) {
                Pragma entry = method.pragma("entry:");
                if (entry != null && !(universe.host().exists() && entry.text(0).equals("main"))) {
                    enter(method, entry);
                } else if (method.pragma("entry:neededBy:") != null) {
                    dormantEntries.add(method);
                }
            }
        }
    }

    private void admitHost() {
        for (Export export : universe.host().exports()) {
            noteRuntimeFunction("call_export");
            Routine routine = ExportEntry.of(universe, export);
            exports.put(export, routine);
            splitter.forSummary(routine, routine.holder()).accept(0, Type.of(ClassSet.SMALL_INTEGER));
        }
    }

    private void enter(MethodDef method, Pragma entry) {
        StaticObject runtime = universe.mirrors().runtime();
        Routine routine = routines.of(method, runtime.runtimeClass());
        entries.put(entry.text(0), routine);
        splitter.forSummary(routine, runtime.runtimeClass()).accept(0, heap.reach(runtime));
    }

    private void solve() {
        while (!contextQueue.isEmpty() || !summaryQueue.isEmpty()) {
            (contextQueue.isEmpty() ? summaryQueue : contextQueue).remove().run();
        }
    }

    /** Evaluates a new callee at once, so that its caller need not stop at every call and start again. */
    void runSoon(Activation callee) {
        if (nestedRuns < MAX_NESTED_RUNS
                && (callee instanceof Context || callee.result.type().isEmpty())) {
            nestedRuns++;
            callee.run();
            nestedRuns--;
        }
    }

    boolean isPrimaryPhase() {
        return primaryPhase;
    }

    boolean isPrimary(Routine routine) {
        return primaryPhase || contextsOf(routine).isPrimary;
    }

    /** False until the forecast has been taken. The asker is then evaluated again. */
    boolean admitsUnforeseen(Activation asker) {
        awaitingForecast.add(asker);
        needsForecast = true;
        return !primaryPhase;
    }

    /** Looks a selector up, and remembers that it is sent to the class. */
    @Nullable
    Routine bind(RuntimeClass receiver, Selector selector) {
        Routine routine = routines.find(receiver, selector);
        if (routine != null) {
            bindings.computeIfAbsent(selector, key -> new LinkedHashMap<>(2))
                    .computeIfAbsent(routine, key -> new BitSet())
                    .set(receiver.id());
        }
        return routine;
    }

    Contexts contextsOf(Routine routine) {
        Contexts family = contexts.get(routine);
        if (family == null) {
            family = new Contexts(routine, primaryPhase);
            contexts.put(routine, family);
        }
        return family;
    }

    SendSummary sendSummary(Selector selector) {
        return sendSummaries.computeIfAbsent(selector, key -> new SendSummary(this, selector));
    }

    BlockSummary blockSummary(int parameterCount) {
        return blockSummaries.computeIfAbsent(parameterCount, key -> new BlockSummary(this, parameterCount));
    }

    PerformSummary performSummary(Identity.Symbols group, int parameterCount) {
        return performSummaries
                .computeIfAbsent(group, key -> new HashMap<>())
                .computeIfAbsent(parameterCount, key -> new PerformSummary(this, group, parameterCount));
    }

    void notePerformed(Selector selector, ClassSet receivers) {
        BitSet known = performed.computeIfAbsent(selector, key -> new BitSet());
        for (int i = 0; i < receivers.size(); i++) {
            known.set(receivers.get(i));
        }
    }

    void noteAskedAbout(Type selector) {
        for (Identity identity : selector.identities) {
            if (identity instanceof Identity.Symbols symbols) {
                askedAbout.add(symbols);
            }
        }
    }

    void noteRuntimeFunction(String name) {
        runtimeFunctions.add(name);
        for (int i = dormantEntries.size() - 1; i >= 0; i--) {
            Pragma entry = Objects.requireNonNull(dormantEntries.get(i).pragma("entry:neededBy:"));
            if (entry.text(1).equals(name)) {
                enter(dormantEntries.remove(i), entry);
            }
        }
    }
}
