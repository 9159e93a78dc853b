package stc.optimizer.profile;

import org.jspecify.annotations.Nullable;
import stc.frontend.model.Program;
import stc.ir.layout.Layout;

/**
 * What a compilation has to do with profiles.
 *
 * @param records whether the program counts what it runs
 * @param profile the counts that guide the compilation, if any
 * @param shrinks whether what never ran is to leave the executable
 */
public record Profiling(boolean records, @Nullable Profile profile, boolean shrinks) {
    public static final Profiling NONE = new Profiling(false, null, false);

    public @Nullable Counters countersFor(Program program) {
        return records ? new Counters(new MethodIndex(program)) : null;
    }

    public Feedback feedbackOn(Program program) {
        return profile == null ? new Feedback() : new Feedback(profile, new MethodIndex(program));
    }

    public Shrinking shrinkingOf(Program program, Layout layout, Feedback feedback) {
        return shrinks ? Shrinking.of(program, layout, feedback) : Shrinking.NONE;
    }
}
