package stc.optimizer.flow;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import stc.ir.Block;
import stc.ir.ClassSet;
import stc.ir.Instr;
import stc.ir.Position;
import stc.optimizer.model.Primitive;
import stc.optimizer.model.Routine;

/** Finds a shortest chain of calls from one of the runtime's entries to a routine, through what the analysis linked. */
public final class Chains {
    /** How one routine leads to the next. */
    public enum Link {
        ENTRY,
        CALL,
        BLOCK,
        /** A perform of a Symbol that is not known there, but is some literal. */
        PERFORM,
        /** The same, where the program also makes Symbols from Strings. */
        COMPUTED_PERFORM
    }

    /** The routine is reached by the code at {@code site}, which is in that of the previous step. */
    public record Step(
            Routine routine,
            Link link,
            Position site,
            @Nullable Step previous) {}

    private final Analysis analysis;
    private final Map<Context, Step> steps = new HashMap<>();
    private final Deque<Context> work = new ArrayDeque<>();
    /** Links made once anything could be performed come last, so that a chain shows the cause and not an effect. */
    private final Deque<Runnable> lateLinks = new ArrayDeque<>();
    /** For each summary, the receivers that have been followed through it. */
    private final Map<Activation, ClassSet> followed = new HashMap<>();

    private Chains(Analysis analysis) {
        this.analysis = analysis;
    }

    /** The last step to a routine with this name, or null if none can run. */
    public static @Nullable Step to(String name, ClosedWorld world) {
        return new Chains(world.analysis()).search(routine -> routine.name().equals(name));
    }

    /** The same for a routine that makes a Symbol from a String. */
    public static @Nullable Step toComputedSymbol(ClosedWorld world) {
        return new Chains(world.analysis()).search(Chains::makesSymbol);
    }

    private static boolean makesSymbol(Routine routine) {
        return routine.template().blocks().stream()
                .flatMap(block -> block.instructions().stream())
                .anyMatch(instr -> instr.attribute() instanceof Primitive.Declared primitive
                        && primitive.answers().intersects(ClassSet.SYMBOL));
    }

    private @Nullable Step search(Predicate<Routine> isWanted) {
        List<Routine> entries = new ArrayList<>(analysis.entries.values());
        entries.addAll(analysis.exports.values());
        for (Routine entry : entries) {
            for (Context context : analysis.contextsOf(entry).all) {
                reach(context, Link.ENTRY, Position.NONE, null);
            }
        }
        while (!work.isEmpty() || !lateLinks.isEmpty()) {
            if (work.isEmpty()) {
                lateLinks.remove().run();
                continue;
            }
            Context context = work.remove();
            Step step = Objects.requireNonNull(steps.get(context));
            if (isWanted.test(step.routine)) {
                return step;
            }
            for (Block block : context.family.template.blocks()) {
                for (Instr instr : block.instructions()) {
                    follow(context.siteOf(instr), instr.position(), step);
                }
            }
        }
        return null;
    }

    /** A block counts as reached by the code that makes it, which says more than the iterator that runs it. */
    private void follow(@Nullable Object site, Position position, Step from) {
        if (site instanceof Identity.BlockValue block && block.context != null) {
            reach(block.context, Link.BLOCK, position, from);
        } else if (site instanceof Calls calls) {
            followCalls(calls, ClassSet.ALL, Link.CALL, position, from);
        }
    }

    private void followCalls(Calls calls, ClassSet possible, Link link, Position position, Step from) {
        int place = 0;
        for (Map.Entry<Activation, Type> each : calls.callees().entrySet()) {
            Activation callee = each.getKey();
            // A summary remembers only the receivers that it passed last.
            Type given = calls.caller instanceof Summary ? callee.parameters[0].type() : each.getValue();
            Runnable follow = () -> enter(callee, given.classes.intersection(possible), link, position, from);
            if (place++ < calls.earlyCalleeCount() || calls.caller instanceof PerformSummary) {
                follow.run();
            } else {
                lateLinks.add(follow);
            }
        }
    }

    private void enter(Activation callee, ClassSet receivers, Link link, Position position, Step from) {
        if (receivers.isEmpty() || callee instanceof BlockSummary) {
            return;
        }
        if (callee instanceof Context context && context.family.routine.role() != Routine.Role.BLOCK) {
            reach(context, link, position, from);
        } else if (callee instanceof Summary summary && isNews(summary, receivers)) {
            followCalls(summary.calls, receivers, linkThrough(summary, link), position, from);
        }
    }

    private static Link linkThrough(Summary summary, Link link) {
        if (summary instanceof PerformSummary perform) {
            return perform.performsAnything() ? Link.COMPUTED_PERFORM : Link.PERFORM;
        }
        return link;
    }

    private boolean isNews(Summary summary, ClassSet receivers) {
        ClassSet known = followed.getOrDefault(summary, ClassSet.NONE);
        followed.put(summary, known.union(receivers));
        return !receivers.isWithin(known);
    }

    private void reach(Context context, Link link, Position site, @Nullable Step from) {
        if (steps.putIfAbsent(context, new Step(context.family.routine, link, site, from)) == null) {
            work.add(context);
        }
    }
}
