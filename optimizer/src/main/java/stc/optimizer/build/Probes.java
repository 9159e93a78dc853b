package stc.optimizer.build;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import stc.frontend.ast.Node;
import stc.frontend.model.MethodDef;
import stc.ir.Op;
import stc.optimizer.profile.Counters;
import stc.optimizer.profile.Feedback;

/**
 * Puts counters in a method's translation, and marks what a profile found rare. Both are instructions, so they go
 * wherever the method is inlined.
 */
final class Probes {
    private final MethodDef method;
    private final @Nullable Counters counters;
    private final Set<Node> rare = Collections.newSetFromMap(new IdentityHashMap<>(0));

    Probes(MethodDef method, @Nullable Counters counters, Feedback feedback) {
        this.method = method;
        this.counters = counters;
        rare.addAll(feedback.rareStatementsOf(method));
    }

    void atEntry(Emitter code) {
        if (counters != null) {
            code.effect(Op.COUNT, null).withNumber(counters.ofCalls(method));
        }
    }

    void before(Node statement, Emitter code) {
        if (rare.contains(statement)) {
            code.effect(Op.RARE, null);
        }
        if (counters != null) {
            code.effect(Op.COUNT, null).withNumber(counters.ofStatement(method, statement));
        }
    }
}
