package stc.optimizer.flow;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import stc.ir.ClassSet;
import stc.optimizer.model.Routine;
import stc.optimizer.model.RuntimeClass;

/**
 * Stands for all the calls of one kind that have too many callees to link one by one. With n such calls and m callees
 * the analysis then has n + m links, not n times m.
 */
abstract class Summary extends Activation {
    final Calls calls;

    private final BitSet seenReceivers = new BitSet();
    private final Map<Context, BitSet> pending = new LinkedHashMap<>();

    Summary(Analysis analysis, int parameterCount) {
        super(analysis, analysis.summaryQueue, parameterCount, ClassSet.ALL);
        calls = new Calls(this);
    }

    /** The classes of the receivers that have instances. */
    final BitSet receivers() {
        ClassSet classes = parameters[0].type().classes;
        BitSet receivers = new BitSet();
        BitSet instantiated = analysis.heap.instantiatedReadBy(this);
        for (int id = instantiated.nextSetBit(0); id >= 0; id = instantiated.nextSetBit(id + 1)) {
            receivers.set(id, classes.contains(id));
        }
        return receivers;
    }

    /** Whether the class has not been dealt with once and for all. */
    final boolean isUnsettled(int classId) {
        boolean isNew = !seenReceivers.get(classId);
        seenReceivers.set(classId);
        return isNew || analysis.splitter.looksAtOperands(classId);
    }

    final void enter(Routine routine, RuntimeClass receiver, Type[] operands) {
        if (analysis.splitter.looksAtOperands(receiver.id())) {
            analysis.splitter.enter(calls, routine, receiver, operands);
        } else {
            pending.computeIfAbsent(analysis.splitter.forSummary(routine, receiver), key -> new BitSet()).set(receiver.id());
        }
    }

    /** Links what {@link #enter} has gathered, and takes over the results. */
    final void finish(Type[] operands) {
        for (Map.Entry<Context, BitSet> callee : pending.entrySet()) {
            calls.link(callee.getKey(), Type.of(ClassSet.of(callee.getValue())), operands);
        }
        pending.clear();
        calls.passToAll(operands);
        calls.answerForCaller();
    }
}
