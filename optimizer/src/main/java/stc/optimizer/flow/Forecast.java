package stc.optimizer.flow;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import stc.ir.ClassSet;
import stc.optimizer.model.Routine;

/**
 * The analysis at its first fixed point: what the program would do if it loaded no library, did not reach into the class
 * library by reflection, and resumed no Error. Nothing may rely on it, but it tells which guards will pay.
 */
final class Forecast {
    static final Forecast NONE = new Forecast(ClassSet.ALL, true);

    private final Map<Routine, ByReceiver<Findings>> findings = new HashMap<>();
    private final ClassSet instantiated;
    private final boolean hasProcesses;

    private Forecast(ClassSet instantiated, boolean hasProcesses) {
        this.instantiated = instantiated;
        this.hasProcesses = hasProcesses;
    }

    static Forecast from(Analysis analysis) {
        Forecast forecast = new Forecast(ClassSet.of(analysis.heap.instantiated()), analysis.startsProcesses);
        analysis.contexts.forEach((routine, family) -> forecast.findings.put(
                routine,
                Findings.indexed(family.all.stream().map(Context::snapshot).toList())));
        return forecast;
    }

    boolean hasProcesses() {
        return hasProcesses;
    }

    boolean rulesOut(Routine routine) {
        return !findings.isEmpty() && !findings.containsKey(routine);
    }

    Hints hintsFor(Call call) {
        ByReceiver<Findings> all = findings.get(call.routine());
        return new Hints(call.routine(), all == null ? List.of() : Findings.matching(all, call), instantiated);
    }
}
