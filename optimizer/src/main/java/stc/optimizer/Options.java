package stc.optimizer;

import java.util.Set;
import stc.optimizer.build.Debugging;
import stc.optimizer.profile.Profiling;

/**
 * How a program is compiled.
 *
 * @param optimize false for the plain translation
 * @param describe whether a debugger is to be told of variables and classes
 * @param verify whether the IR is verified after every pass
 * @param disabledPasses the names of passes to skip, for finding faults
 */
public record Options(
        boolean optimize, boolean describe, boolean verify, Set<String> disabledPasses, Profiling profiling) {
    public boolean enables(String pass) {
        return !disabledPasses.contains(pass);
    }

    Debugging debugging() {
        if (!describe) {
            return Debugging.NONE;
        }
        return optimize ? Debugging.FOLLOW_VALUES : Debugging.KEEP_COPIES;
    }
}
