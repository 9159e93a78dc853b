package stc.optimizer.flow;

import java.util.BitSet;
import java.util.Objects;
import stc.ir.ClassSet;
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
        BitSet found = (BitSet) failing.clone();
        if (!selector.equals(analysis.doesNotUnderstand)) {
            found.and(analysis.routines.thoseUnderstanding(selector));
        }
        failing.andNot(found);
        for (int id = found.nextSetBit(0); id >= 0; id = found.nextSetBit(id + 1)) {
            RuntimeClass receiver = analysis.universe.classWithId(id);
            enter(Objects.requireNonNull(analysis.bind(receiver, selector)), receiver, operands);
        }
        if (!failing.isEmpty()) {
            calls.complain(selector, operands[0].within(ClassSet.of(failing)));
        }
        if (calls.misses()) {
            analysis.heap.keepInMessage(operands, this);
        }
    }
}
