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
    void findCallees(Type[] operands) {
        BitSet failing = unsettledReceivers();
        for (int id = failing.nextSetBit(0); id >= 0; id = failing.nextSetBit(id + 1)) {
            RuntimeClass receiver = analysis.universe.classWithId(id);
            Routine routine = analysis.bind(receiver, selector);
            if (routine != null) {
                failing.clear(id);
                enter(routine, receiver, operands);
            }
        }
        if (!failing.isEmpty()) {
            calls.complain(selector, operands[0].within(ClassSet.of(failing)));
        }
        if (calls.misses()) {
            analysis.heap.keepInMessage(operands, this);
        }
    }
}
