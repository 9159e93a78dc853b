package stc.optimizer;

import java.util.Set;
import stc.optimizer.profile.Profiling;

/**
 * How a program is compiled.
 *
 * @param optimize false for the plain translation
 * @param verify whether the IR is verified after every pass
 * @param disabledPasses the names of passes to skip, for finding faults
 */
public record Options(boolean optimize, boolean verify, Set<String> disabledPasses, Profiling profiling) {}
