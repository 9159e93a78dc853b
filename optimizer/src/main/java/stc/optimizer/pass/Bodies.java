package stc.optimizer.pass;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import stc.ir.Function;
import stc.optimizer.flow.Call;
import stc.optimizer.flow.World;
import stc.optimizer.graph.ColdBlocks;
import stc.optimizer.model.Goal;
import stc.optimizer.model.Routine;

/** Optimises routines for inlining, bottom up, and once for each kind of call. So sizes are those after inlining. */
final class Bodies {
    private static final int MAX_NESTING = 24;
    /** How much smaller a routine may turn out than it did for other operands. */
    private static final int SHRINKAGE = 3;

    private final World world;
    private final BiConsumer<Function, Goal> optimizer;
    private final Map<Goal, Map<Call, Body>> finished = new EnumMap<>(Goal.class);
    private final Map<Routine, Integer> leastSizes = new HashMap<>();
    private final Set<Routine> measured = new HashSet<>();
    private final List<Call> inProgress = new ArrayList<>();

    Bodies(World world, BiConsumer<Function, Goal> optimizer) {
        this.world = world;
        this.optimizer = optimizer;
    }

    /** Null if the routine is plainly larger than {@code sizeLimit}, or if it would have to be inlined in itself. */
    @Nullable Body ifWithin(int sizeLimit, Call call, Goal goal) {
        Routine routine = call.routine();
        if (!routine.isInlinable() || (routine.role() != Routine.Role.PRIMITIVE && leastSize(routine) > sizeLimit)) {
            return null;
        }
        Call narrowed = world.narrowed(call);
        Body body = finished(goal).get(narrowed);
        return body != null || inProgress.size() >= MAX_NESTING || isInProgress(narrowed) ? body : optimize(narrowed, goal);
    }

    Body of(Call call, Goal goal) {
        Call narrowed = world.narrowed(call);
        Body body = finished(goal).get(narrowed);
        return body == null ? optimize(narrowed, goal) : body;
    }

    private Body optimize(Call call, Goal goal) {
        Routine routine = call.routine();
        inProgress.add(call);
        Function function = world.instantiate(call, routine.name());
        optimizer.accept(function, goal);
        inProgress.remove(inProgress.size() - 1);
        Body body = Body.of(function);
        finished(goal).put(call, body);
        if (goal == Goal.SPEED) {
            int estimate = body.hotSize() / SHRINKAGE;
            leastSizes.put(routine, measured.add(routine) ? Math.max(estimate, leastSize(routine)) : Math.min(estimate, leastSize(routine)));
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
