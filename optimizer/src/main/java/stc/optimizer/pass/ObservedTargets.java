package stc.optimizer.pass;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import stc.optimizer.flow.World;
import stc.optimizer.model.Routine;
import stc.optimizer.pass.Plan.Arm;
import stc.optimizer.profile.Feedback;

/**
 * Chooses a send's guards by how often a profile saw each target called. It counts calls from anywhere, so a target
 * with few of them is rare at every send that is itself common.
 */
final class ObservedTargets {
    private static final int MAX_GUARDS = 6;
    /** Below this share of the calls, a target is not worth a test; and below the second, it is not expected. */
    private static final double WORTH_A_GUARD = 0.02;

    private static final double RARE = 0.002;

    private final Feedback feedback;

    ObservedTargets(Feedback feedback) {
        this.feedback = feedback;
    }

    /** The most called come first. Null if the profile cannot tell. */
    @Nullable
    Plan plan(List<World.Target> targets) {
        List<Arm> arms = new ArrayList<>();
        for (World.Target target : targets) {
            arms.add(new Arm(target.routine(), target.receivers(), null));
        }
        if (!canRank(arms) || arms.stream().noneMatch(arm -> feedback.heatOf(arm.routine()) == Feedback.Heat.HOT)) {
            return null;
        }
        List<Arm> guarded = ranked(arms, RARE);
        if (guarded.size() > MAX_GUARDS) {
            guarded = ranked(arms, WORTH_A_GUARD).stream().limit(MAX_GUARDS).toList();
        }
        return new Plan(guarded, callsOf(guarded) >= (1 - WORTH_A_GUARD) * callsOf(arms));
    }

    /** The same arms in the profile's order, without those that never ran. */
    List<Arm> corrected(List<Arm> guessed) {
        // Counting and indexing make integers common in any program, so only a method that never ran is dropped.
        return canRank(guessed) ? ranked(guessed, Double.MIN_NORMAL) : guessed;
    }

    private boolean canRank(List<Arm> arms) {
        return arms.stream().noneMatch(arm -> feedback.heatOf(arm.routine()) == Feedback.Heat.UNKNOWN)
                && callsOf(arms) > 0;
    }

    private List<Arm> ranked(List<Arm> arms, double leastShare) {
        double least = leastShare * callsOf(arms);
        return arms.stream()
                .filter(arm -> callsOf(arm.routine()) >= least)
                .sorted(Comparator.comparingDouble(arm -> -callsOf(arm.routine())))
                .toList();
    }

    private double callsOf(List<Arm> arms) {
        return arms.stream().mapToDouble(arm -> callsOf(arm.routine())).sum();
    }

    private double callsOf(Routine routine) {
        return (double) feedback.callsOf(routine);
    }
}
