package stc.optimizer.explain;

import java.util.ArrayList;
import java.util.List;
import stc.frontend.model.Program;
import stc.ir.Target;
import stc.optimizer.build.Routines;
import stc.optimizer.flow.Analysis;
import stc.optimizer.flow.Chains;
import stc.optimizer.flow.World;
import stc.optimizer.model.Routine;
import stc.optimizer.model.Universe;

/** Puts into words the chain that keeps a method in a program. */
public final class Reasons {
    private Reasons() {}

    /** A line for each step, from the method back to the runtime. There are none if the method cannot run. */
    public static List<String> of(String method, Program program, Target target) {
        World world = Analysis.of(new Routines(new Universe(program, target.layout())));
        List<String> lines = new ArrayList<>();
        for (Chains.Step step = Chains.to(method, world); step != null; step = step.previous()) {
            // The statements after a primitive are a routine of their own, with the same name.
            if (step.routine().role() != Routine.Role.FALLBACK) {
                lines.add(step.routine().name() + " " + reasonFor(step));
            }
        }
        return lines;
    }

    private static String reasonFor(Chains.Step step) {
        Chains.Step previous = step.previous();
        String by = previous == null ? "the runtime" : previous.routine().name();
        String place = step.site().line() == 0
                ? ""
                : " (" + step.site().file() + ":" + step.site().line() + ")";
        return switch (step.link()) {
            case ENTRY, CALL -> "is called by " + by + place;
            case BLOCK -> "is made by " + by + place;
            case PERFORM -> "may be run by " + by + place + ", as its selector is a literal that the program passes on";
            case COMPUTED_PERFORM -> "may be run by " + by + place + ", whose selector may be made from a String";
        };
    }
}
