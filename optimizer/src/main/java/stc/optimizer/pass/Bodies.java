package stc.optimizer.pass;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import stc.ir.Function;
import stc.optimizer.flow.Call;
import stc.optimizer.flow.World;
import stc.optimizer.graph.ColdBlocks;
import stc.optimizer.model.Goal;
import stc.optimizer.model.Routine;

/** Optimises routines for inlining, bottom up, and once for each kind of call. So sizes are those after inlining. */
final class Bodies {
    /** The passes that a body goes through. */
    interface Optimizer {
        void optimize(Function function, Routine routine, Goal goal);
    }

    private static final int MAX_NESTING = 24;
    /** How much smaller a routine may turn out than its template, or than it did the first time. */
    private static final int SHRINKAGE = 3;

    /** An operand with more classes than this counts as any, so that similar calls share a body. */
    private static final int MAX_CLASSES = 4;

    private final World world;
    private final Optimizer optimizer;
    private final Map<Goal, Map<Call, Body>> finished = new EnumMap<>(Goal.class);
    private final Map<Routine, Integer> leastSizes = new HashMap<>();
    private final Map<Routine, List<Integer>> measuredSizes = new HashMap<>();
    private final List<Call> inProgress = new ArrayList<>();

    Bodies(World world, Optimizer optimizer) {
        this.world = world;
        this.optimizer = optimizer;
    }

    /** Null if the routine is plainly larger than {@code sizeLimit}, or if it would have to be inlined in itself. */
    @Nullable
    Body ifWithin(int sizeLimit, Call call, Goal goal) {
        Routine routine = call.routine();
        if (!routine.isInlinable() || (routine.role() != Routine.Role.PRIMITIVE && leastSize(routine) > sizeLimit)) {
            return null;
        }
        Call narrowed = world.narrowed(call.coarsened(MAX_CLASSES));
        Body body = finished(goal).get(narrowed);
        return body != null || inProgress.size() >= MAX_NESTING || isInProgress(narrowed)
                ? body
                : optimize(narrowed, goal);
    }

    Body of(Call call, Goal goal) {
        Call narrowed = world.narrowed(call.coarsened(MAX_CLASSES));
        Body body = finished(goal).get(narrowed);
        return body == null ? optimize(narrowed, goal) : body;
    }

    private Body optimize(Call call, Goal goal) {
        Routine routine = call.routine();
        inProgress.add(call);
        Function function = world.instantiate(call, routine.name());
        optimizer.optimize(function, routine, goal);
        inProgress.remove(inProgress.size() - 1);
        Body body = Body.of(function);
        finished(goal).put(call, body);
        if (goal == Goal.SPEED) {
            List<Integer> sizes = measuredSizes.computeIfAbsent(routine, key -> new ArrayList<>());
            sizes.add(body.hotSize());
            leastSizes.put(routine, Collections.min(sizes) / Math.max(1, SHRINKAGE + 1 - sizes.size()));
        }
        return body;
    }

    private Map<Call, Body> finished(Goal goal) {
        return finished.computeIfAbsent(goal, key -> new HashMap<>());
    }

    /** A library method, such as {@code do:}, may well be inside itself for another receiver. */
    private boolean isInProgress(Call call) {
        int depth = 0;
        for (Call outer : inProgress) {
            if (outer.equals(call)) {
                return true;
            }
            depth += outer.routine().equals(call.routine()) ? 1 : 0;
        }
        return depth > 1;
    }

    /** A guess at the smallest that the routine's hot code could come to, which saves optimising hopeless ones. */
    private int leastSize(Routine routine) {
        Integer size = leastSizes.get(routine);
        if (size == null) {
            Function template = routine.template();
            ColdBlocks.mark(template);
            size = Body.of(template).hotSize() / SHRINKAGE;
            leastSizes.put(routine, size);
        }
        return size;
    }
}
