package stc.optimizer.pass;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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

    private final World world;
    private final BiConsumer<Function, Goal> optimizer;
    private final Map<Goal, Map<Call, Body>> finished = new EnumMap<>(Goal.class);
    private final Map<Routine, Integer> plainSizes = new HashMap<>();
    private final List<Call> inProgress = new ArrayList<>();

    Bodies(World world, BiConsumer<Function, Goal> optimizer) {
        this.world = world;
        this.optimizer = optimizer;
    }

    /** Null if the routine is plainly larger than {@code sizeLimit}, or if it would have to be inlined in itself. */
    @Nullable Body of(Call exactCall, Goal goal, int sizeLimit) {
        Routine routine = exactCall.routine();
        if (!routine.isInlinable() || (routine.role() != Routine.Role.PRIMITIVE && plainSize(routine) > sizeLimit)) {
            return null;
        }
        Call call = world.narrowed(exactCall);
        Map<Call, Body> known = finished.computeIfAbsent(goal, key -> new HashMap<>());
        Body body = known.get(call);
        if (body == null && inProgress.size() < MAX_NESTING && !isInProgress(call)) {
            inProgress.add(call);
            Function function = world.instantiate(call, routine.name());
            optimizer.accept(function, goal);
            inProgress.remove(inProgress.size() - 1);
            body = Body.of(function);
            known.put(call, body);
        }
        return body;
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

    /** A lower bound in practice: a send usually becomes an instruction at least, and some are pruned. */
    private int plainSize(Routine routine) {
        Integer size = plainSizes.get(routine);
        if (size == null) {
            Function template = routine.template();
            ColdBlocks.mark(template);
            size = Body.of(template).hotSize() / 4;
            plainSizes.put(routine, size);
        }
        return size;
    }
}
