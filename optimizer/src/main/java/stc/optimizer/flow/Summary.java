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
    private boolean operandsGrew;

    Summary(Analysis analysis, int parameterCount) {
        super(analysis, analysis.summaryQueue, parameterCount, ClassSet.ALL);
        calls = new Calls(this);
    }

    @Override
    final void evaluate() {
        Type[] operands = parameterTypes();
        operandsGrew = calls.areNew(operands);
        findCallees(operands);
        for (Map.Entry<Context, BitSet> callee : pending.entrySet()) {
            calls.link(callee.getKey(), Type.of(ClassSet.of(callee.getValue())), operands);
        }
        pending.clear();
        if (operandsGrew) {
            calls.passToAll(operands);
        }
    }

    abstract void findCallees(Type[] operands);

    /** The receivers' classes whose callees may have changed since this was last asked. */
    final BitSet unsettledReceivers() {
        ClassSet classes = parameters[0].type().classes;
        BitSet receivers = (BitSet) analysis.heap.instantiatedReadBy(this).clone();
        if (operandsGrew) {
            seenReceivers.andNot(analysis.splitter.splitByOperands());
        }
        receivers.andNot(seenReceivers);
        if (classes.isFinite()) {
            receivers.and(classes.toBitSet());
        } else {
            receivers.andNot(classes.complement().toBitSet());
        }
        seenReceivers.or(receivers);
        return receivers;
    }

    final BitSet allReceivers() {
        return seenReceivers;
    }

    final void enter(Routine routine, RuntimeClass receiver, Type[] operands) {
        if (analysis.splitter.splitByOperands().get(receiver.id())) {
            analysis.splitter.enter(calls, routine, receiver, operands);
        } else {
            pending.computeIfAbsent(analysis.splitter.forSummary(routine, receiver), key -> new BitSet())
                    .set(receiver.id());
        }
    }
}
