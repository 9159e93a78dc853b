package stc.optimizer.profile;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import stc.frontend.ast.Node;
import stc.frontend.ast.Nodes;
import stc.frontend.model.MethodDef;
import stc.optimizer.model.Goal;
import stc.optimizer.model.Routine;

/** What a profile says of this program's code. These are hints: whatever they say, the program does the same. */
public final class Feedback {
    /** How much of the recorded work a method did. Its blocks count as part of it. */
    public enum Heat {
        /** There is no profile, or the method may be newer than it. */
        UNKNOWN,
        NEVER_RAN,
        WARM,
        HOT
    }

    /** The hot methods are the heaviest that between them did this much of the work. */
    private static final double HOT_SHARE = 0.999;
    /** Less work than this is not worth any effort, however short the runs were. */
    private static final long LEAST_HOT_WEIGHT = 1000;

    /** A block is rare if it runs less than once for so many runs of the statement that it is in. */
    private static final long RARITY = 1000;
    /** With fewer runs of that statement than this, other inputs could well go the other way. */
    private static final long LEAST_SAMPLE = 100;

    private final Map<MethodDef, Profile.Entry> entries = new HashMap<>();
    private final Map<MethodDef, Long> weights = new HashMap<>();
    private final Set<MethodDef> ran = new HashSet<>();
    private final Set<MethodDef> neverRan = new HashSet<>();
    private final Set<MethodDef> hot = new HashSet<>();

    /** Knows nothing. */
    public Feedback() {}

    public Feedback(Profile profile, MethodIndex index) {
        boolean isStale = profile.staleness(index) != null;
        // An umbilical's profile has only the user's methods, and any of the library's may have run.
        boolean coversLibrary = index.methods().stream()
                .anyMatch(method -> method.isLibrary() && profile.mentions(index.nameOf(method)));
        List<MethodDef> counted = new ArrayList<>();
        for (MethodDef method : index.methods()) {
            Profile.Entry entry = profile.countsOf(method, index);
            if (entry != null) {
                counted.add(method);
                entries.put(method, entry);
                weights.put(method, weightOf(entry));
            }
            if (profile.mentions(index.nameOf(method)) || (method.isLibrary() && !coversLibrary)) {
                ran.add(method);
            } else if (method.isLibrary() || !isStale) {
                neverRan.add(method);
            }
        }
        findHot(counted);
    }

    public Heat heatOf(Routine routine) {
        MethodDef method = routine.method();
        if (entries.containsKey(method)) {
            return hot.contains(method) ? Heat.HOT : Heat.WARM;
        }
        return neverRan.contains(method) ? Heat.NEVER_RAN : Heat.UNKNOWN;
    }

    /** Whether a method of this name did, even if it has changed since. */
    public boolean hasRun(MethodDef method) {
        return ran.contains(method);
    }

    /** How many statements of the routine's method ran, counting each call as one more. */
    public long weightOf(Routine routine) {
        return weights.getOrDefault(routine.method(), 0L);
    }

    public long callsOf(Routine routine) {
        Profile.Entry entry = entries.get(routine.method());
        return entry == null ? 0 : entry.calls();
    }

    /** Corrects the goal that was guessed from who calls the routine. */
    public Goal goalFor(Routine routine, Goal guess) {
        return switch (heatOf(routine)) {
            case UNKNOWN -> guess;
            case NEVER_RAN -> guess.isAtLeast(Goal.ONCE) ? Goal.ONCE : guess;
            case WARM -> guess == Goal.PLAIN ? Goal.SIZE : guess;
            case HOT -> routine.role() == Routine.Role.FALLBACK ? guess : Goal.SPEED;
        };
    }

    /** The first statements of those of the method's blocks that hardly ever run. */
    public List<Node> rareStatementsOf(MethodDef method) {
        Profile.Entry entry = entries.get(method);
        List<Node> rare = new ArrayList<>();
        if (entry != null) {
            Statements statements = new Statements(method);
            for (Node statement : statements.all()) {
                long runs = entry.statements().get(statements.numberOf(statement));
                for (Node.Block block : runs < LEAST_SAMPLE ? List.<Node.Block>of() : blocksIn(statement)) {
                    if (mostRunsIn(block, statements, entry) <= runs / RARITY) {
                        rare.add(block.statements().get(0));
                    }
                }
            }
        }
        return rare;
    }

    /** Those that have statements, and are in no other block of the node. */
    private static List<Node.Block> blocksIn(Node node) {
        if (node instanceof Node.Block block) {
            return block.statements().isEmpty() ? List.of() : List.of(block);
        }
        return Nodes.children(node).stream()
                .flatMap(child -> blocksIn(child).stream())
                .toList();
    }

    /** A block that is seldom entered may still hold a busy loop. */
    private static long mostRunsIn(Node.Block block, Statements statements, Profile.Entry entry) {
        long most = 0;
        for (Node statement : block.statements()) {
            most = Math.max(most, entry.statements().get(statements.numberOf(statement)));
            for (Node.Block inner : blocksIn(statement)) {
                most = Math.max(most, mostRunsIn(inner, statements, entry));
            }
        }
        return most;
    }

    private static long weightOf(Profile.Entry entry) {
        return (long) (entry.calls()
                + entry.statements().stream().mapToDouble(Long::doubleValue).sum());
    }

    private void findHot(List<MethodDef> counted) {
        counted.sort(Comparator.comparing(weights::get, Comparator.reverseOrder()));
        double work = HOT_SHARE
                * weights.values().stream().mapToDouble(Long::doubleValue).sum();
        for (MethodDef method : counted) {
            long weight = weights.getOrDefault(method, 0L);
            if (work > 0 && weight >= LEAST_HOT_WEIGHT) {
                hot.add(method);
            }
            work -= weight;
        }
    }
}
