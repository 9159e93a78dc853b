package stc.optimizer.flow;

import java.util.BitSet;
import stc.ir.ClassSet;
import stc.optimizer.model.Routine;
import stc.optimizer.model.RuntimeClass;
import stc.optimizer.model.Selector;

/** All the sends of one selector that have many receivers. */
final class SendSummary extends Summary {
    private final Selector selector;

    SendSummary(Analysis analysis, Selector selector) {
        super(analysis, selector.arity() + 1);
        this.selector = selector;
    }

    @Override
    void evaluate() {
        Type[] operands = parameterTypes();
        BitSet receivers = receivers();
        BitSet failing = new BitSet();
        for (int id = receivers.nextSetBit(0); id >= 0; id = receivers.nextSetBit(id + 1)) {
            if (isUnsettled(id)) {
                RuntimeClass receiver = analysis.universe.classWithId(id);
                Routine routine = analysis.bind(receiver, selector);
                if (routine == null) {
                    failing.set(id);
                } else {
                    enter(routine, receiver, operands);
                }
            }
        }
        if (!failing.isEmpty()) {
            calls.complain(selector, operands[0].within(ClassSet.of(failing)));
        }
        if (calls.misses()) {
            analysis.heap.keepInMessage(operands, this);
        }
        finish(operands);
    }
}
