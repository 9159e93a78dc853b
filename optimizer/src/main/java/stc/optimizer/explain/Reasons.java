package stc.optimizer.explain;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import stc.frontend.model.Program;
import stc.ir.Target;
import stc.optimizer.build.Routines;
import stc.optimizer.flow.Analysis;
import stc.optimizer.flow.Chains;
import stc.optimizer.flow.ClosedWorld;
import stc.optimizer.model.HostInterface;
import stc.optimizer.model.Routine;
import stc.optimizer.model.Universe;

/** Puts into words the chain that keeps a method in a program. */
public final class Reasons {
    private Reasons() {}

    /** A line for each step, from the method back to the runtime. There are none if the method cannot run. */
    public static List<String> of(String method, Program program, HostInterface host, Target target) {
        ClosedWorld world = Analysis.of(new Routines(new Universe(program, target.layout(), host)));
        List<Chains.Step> steps = stepsTo(Chains.to(method, world));
        List<String> lines = new ArrayList<>();
        steps.forEach(step -> lines.add(lineFor(step)));
        if (steps.stream().anyMatch(step -> step.link() == Chains.Link.COMPUTED_PERFORM)) {
            lines.addAll(List.of("", "The program makes Symbols from Strings:"));
            stepsTo(Chains.toComputedSymbol(world)).forEach(step -> lines.add(lineFor(step)));
        }
        return lines;
    }

    private static List<Chains.Step> stepsTo(Chains.@Nullable Step last) {
        List<Chains.Step> steps = new ArrayList<>();
        for (Chains.Step step = last; step != null; step = step.previous()) {
            // The statements after a primitive are a routine of their own, with the same name.
            if (step.routine().role() != Routine.Role.FALLBACK) {
                steps.add(step);
            }
        }
        return steps;
    }

    private static String lineFor(Chains.Step step) {
        return step.routine().name() + " " + reasonFor(step);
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
