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
            step = earliestWithNameOf(step);
            steps.add(step);
        }
        return steps;
    }

    /** A method may be reached again for other operands, or as what follows its primitive. That would look circular. */
    private static Chains.Step earliestWithNameOf(Chains.Step step) {
        Chains.Step earliest = step;
        for (Chains.Step each = step.previous(); each != null; each = each.previous()) {
            earliest = each.routine().name().equals(step.routine().name()) ? each : earliest;
        }
        return earliest;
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
