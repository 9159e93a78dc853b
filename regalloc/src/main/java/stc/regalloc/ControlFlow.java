package stc.regalloc;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Orders blocks, finds the loops among the hot ones, and estimates how often each block runs. */
final class ControlFlow {
    private static final float TURNS_PER_LOOP = 8;
    private static final float COLD_SHARE = 1f / 1024;
    /** Keeps the estimates of deeply nested loops finite. */
    private static final float MAX_FREQUENCY = 1e12f;

    private static final int UNORDERED = Integer.MAX_VALUE;

    private ControlFlow() {}

    /** Answers the order of {@link Procedure#blocks()}, given all blocks in reverse postorder. */
    static List<MachineBlock> analyse(List<MachineBlock> all) {
        all.get(0).cold = false;
        List<MachineBlock> hot = reversePostorder(all, false);
        for (MachineBlock block : all) {
            block.order = UNORDERED;
        }
        number(hot);
        for (MachineBlock block : all) {
            block.cold = block.order == UNORDERED;
        }
        boolean hasLoops = false;
        for (int i = hot.size() - 1; i >= 0; i--) {
            hasLoops |= findLoopAt(hot.get(i));
        }
        List<MachineBlock> ordered = hasLoops ? withLoopsTogether(hot) : hot;
        for (MachineBlock block : all) {
            if (block.cold) {
                ordered.add(block);
            }
        }
        number(ordered);
        for (MachineBlock block : ordered) {
            block.frequency = estimateFrequency(block);
        }
        return ordered;
    }

    /** The blocks that the first reaches. A block's first successor follows it where that is possible. */
    static List<MachineBlock> reversePostorder(List<MachineBlock> blocks, boolean throughCold) {
        int[] visits = new int[blocks.size()];
        List<MachineBlock> result = new ArrayList<>(blocks.size());
        List<MachineBlock> path = new ArrayList<>();
        path.add(blocks.get(0));
        visits[blocks.get(0).id] = 1;
        while (!path.isEmpty()) {
            MachineBlock block = path.get(path.size() - 1);
            int next = block.successors.size() - visits[block.id]++;
            if (next < 0) {
                result.add(path.remove(path.size() - 1));
                continue;
            }
            MachineBlock successor = block.successors.get(next);
            if (visits[successor.id] == 0 && (throughCold || !successor.cold)) {
                visits[successor.id] = 1;
                path.add(successor);
            }
        }
        Collections.reverse(result);
        return result;
    }

    private static void number(List<MachineBlock> blocks) {
        for (int i = 0; i < blocks.size(); i++) {
            blocks.get(i).order = i;
        }
    }

    /** Gathers the later blocks that lead back to {@code header}. Where a cycle has other ways in, that is a guess. */
    private static boolean findLoopAt(MachineBlock header) {
        List<MachineBlock> work = new ArrayList<>(0);
        addPredecessorsFrom(header, header, work);
        if (work.isEmpty()) {
            return false;
        }
        Loop loop = new Loop(header);
        header.loop = loop;
        while (!work.isEmpty()) {
            MachineBlock block = work.remove(work.size() - 1);
            if (block.loop == null) {
                block.loop = loop;
                addPredecessorsFrom(header, block, work);
            } else if (!block.loop.outermost().equals(loop)) {
                Loop inner = block.loop.outermost();
                inner.parent = loop;
                loop.innermost = false;
                addPredecessorsFrom(header, inner.header, work);
            }
        }
        return true;
    }

    private static void addPredecessorsFrom(MachineBlock header, MachineBlock block, List<MachineBlock> work) {
        for (MachineBlock predecessor : block.predecessors) {
            if (!predecessor.cold && predecessor.order >= header.order) {
                work.add(predecessor);
            }
        }
    }

    /**
     * Sorts topologically, ignoring the edges that go back. Of the blocks that are ready, it takes the latest, and one
     * that leaves a loop only when nothing else is left of that loop.
     */
    private static List<MachineBlock> withLoopsTogether(List<MachineBlock> hot) {
        int[] awaited = new int[hot.size()];
        for (MachineBlock block : hot) {
            for (MachineBlock predecessor : block.predecessors) {
                awaited[block.order] += predecessor.order < block.order ? 1 : 0;
            }
        }
        List<MachineBlock> result = new ArrayList<>(hot.size());
        List<MachineBlock> ready = new ArrayList<>();
        ready.add(hot.get(0));
        while (!ready.isEmpty()) {
            MachineBlock block = ready.remove(ready.size() - 1);
            result.add(block);
            for (int i = block.successors.size() - 1; i >= 0; i--) {
                MachineBlock successor = block.successors.get(i);
                if (!successor.cold && successor.order > block.order && --awaited[successor.order] == 0) {
                    int place = ready.size();
                    while (place > 0 && leaves(ready.get(place - 1).loop, successor, block)) {
                        place--;
                    }
                    ready.add(place, successor);
                }
            }
        }
        return result;
    }

    private static boolean leaves(@Nullable Loop loop, MachineBlock to, MachineBlock from) {
        for (Loop around = loop; around != null && !around.contains(to); around = around.parent) {
            if (around.contains(from)) {
                return true;
            }
        }
        return false;
    }

    static boolean isLoopExit(MachineBlock from, MachineBlock to) {
        return from.loop != null && !from.loop.contains(to);
    }

    private static float estimateFrequency(MachineBlock block) {
        float sum = block.predecessors.isEmpty() ? 1 : 0;
        for (MachineBlock predecessor : block.predecessors) {
            if (predecessor.order < block.order) {
                sum += predecessor.frequency * share(predecessor, block);
            }
        }
        Loop around = block.loop != null && block.isLoopHeader() ? block.loop.parent : block.loop;
        if (!block.cold) {
            // A loop with several exits would otherwise give out more than it took in.
            sum = Math.min(sum, around == null ? 1 : around.header.frequency);
        }
        return Math.min(MAX_FREQUENCY, Math.max(Float.MIN_NORMAL, block.isLoopHeader() ? sum * TURNS_PER_LOOP : sum));
    }

    private static float share(MachineBlock from, MachineBlock to) {
        if (to.cold && !from.cold) {
            return COLD_SHARE;
        }
        if (from.successors.size() == 1) {
            return 1;
        }
        MachineBlock other = from.successors.get(from.successors.get(0).equals(to) ? 1 : 0);
        if (other.cold && !to.cold) {
            return 1;
        }
        if (isLoopExit(from, to) == isLoopExit(from, other)) {
            return 0.5f;
        }
        return isLoopExit(from, to) ? 1 / TURNS_PER_LOOP : 1 - 1 / TURNS_PER_LOOP;
    }
}
