package stc.optimizer.flow;

import java.util.BitSet;
import stc.ir.ClassSet;
import stc.ir.layout.KernelClass;
import stc.optimizer.model.Routine;
import stc.optimizer.model.RuntimeClass;

/**
 * Chooses the context that a call enters, which is where the analysis gets its precision. A method is analysed apart
 * for each receiver class; an iterator for each block that it is given; and arithmetic for each kind of argument.
 */
final class Splitter {
    private static final int MAX_BLOCK_DEPTH = 4;
    /** Past this many contexts, new ones are made only where sharing would ruin the result. */
    private static final int CONTEXT_BUDGET = 30_000;
    /** A summary's receivers share a context once the routine has this many. */
    private static final int MAX_CONTEXTS_FOR_SUMMARIES = 12;

    private static final int[] SHARED = {};
    private static final ClassSet[] ARGUMENT_KINDS = {
        ClassSet.SMALL_INTEGER,
        ClassSet.FLOAT,
        ClassSet.LARGE_INTEGER,
        ClassSet.SMALL_INTEGER
                .union(ClassSet.FLOAT)
                .union(ClassSet.LARGE_INTEGER)
                .complement()
    };

    private final Analysis analysis;
    private final ClassSet numbers;
    private final BitSet splitByOperands = new BitSet();
    private int contextCount;

    Splitter(Analysis analysis) {
        this.analysis = analysis;
        this.numbers = analysis.universe.libraryClass("Number").kinds();
        ClassSet special = numbers.union(ClassSet.CLOSURE).union(ClassSet.SYMBOL);
        for (int i = 0; i < special.size(); i++) {
            splitByOperands.set(special.get(i));
        }
    }

    /** The receivers whose contexts depend on more than their class, even when a summary calls. */
    BitSet splitByOperands() {
        return splitByOperands;
    }

    void enter(Calls calls, Routine routine, RuntimeClass receiverClass, Type[] operands) {
        Type receiver = operands[0].within(receiverClass.asSet());
        boolean sharingIsCheap = routine.role() != Routine.Role.PRIMITIVE && !receiverClass.isMetaclass();
        if (sharingIsCheap
                && (!analysis.isPrimary(routine)
                        || (!withinBudget() && analysis.contextsOf(routine).all.size() > MAX_CONTEXTS_FOR_SUMMARIES))) {
            calls.link(shared(routine), receiver, operands);
        } else if (operands.length == 2
                && numbers.contains(receiverClass.id())
                && !operands[1].classes.equals(ClassSet.CLOSURE)) {
            for (int kind = 0; kind < ARGUMENT_KINDS.length; kind++) {
                if (mayBe(calls, operands[1].classes.intersection(ARGUMENT_KINDS[kind]))) {
                    int[] key = {receiverClass.id(), 0, -1 - kind};
                    calls.link(context(routine, key, 0, ARGUMENT_KINDS[kind]), receiver, operands);
                }
            }
        } else if (receiverClass.id() == KernelClass.BLOCK_CLOSURE.number()) {
            for (Identity block : receiver.identities) {
                enterByBlocks(calls, routine, Type.of(block), operands);
            }
        } else {
            enterByBlocks(calls, routine, receiver, operands);
        }
    }

    /** The context for a receiver that a summary has found. */
    Context forSummary(Routine routine, RuntimeClass receiverClass) {
        Contexts family = analysis.contextsOf(routine);
        int[] key = new int[routine.parameterCount() + 1];
        key[0] = receiverClass.id();
        boolean exact = analysis.isPrimaryPhase() && family.all.size() < MAX_CONTEXTS_FOR_SUMMARIES && withinBudget();
        return exact ? context(routine, key, 0, ClassSet.ALL) : shared(routine);
    }

    Context shared(Routine routine) {
        return context(routine, SHARED, 0, ClassSet.ALL);
    }

    Context contextOf(Identity.BlockValue block) {
        Context context = block.context;
        if (context == null) {
            contextCount++;
            context = new Context(analysis, analysis.contextsOf(block.routine), block.depth - 1, ClassSet.ALL, block);
            block.context = context;
        }
        return context;
    }

    private void enterByBlocks(Calls calls, Routine routine, Type receiver, Type[] operands) {
        int[] key = new int[operands.length + 1];
        key[0] = receiver.classes.get(0);
        int depth = 0;
        boolean splitsArguments = calls.caller instanceof Context && analysis.isPrimaryPhase() && withinBudget();
        for (int i = 0; i < operands.length; i++) {
            Type operand = i == 0 ? receiver : operands[i];
            if (operand.identities.length == 1 && operand.identities[0] instanceof Identity.BlockValue block) {
                boolean onlyRunsIt = i == 0 && routine.role() == Routine.Role.PRIMITIVE;
                if (onlyRunsIt || (splitsArguments && block.depth <= MAX_BLOCK_DEPTH && operand.classes.isSingle())) {
                    key[i + 1] = block.id();
                    depth = Math.max(depth, block.depth);
                }
            }
        }
        calls.link(context(routine, key, depth, ClassSet.ALL), receiver, operands);
    }

    private Context context(Routine routine, int[] key, int depth, ClassSet lastParameter) {
        Contexts family = analysis.contextsOf(routine);
        Context context = family.find(key);
        if (context == null) {
            contextCount++;
            context = new Context(analysis, family, depth, lastParameter, null);
            family.put(key, context);
        }
        return context;
    }

    private boolean withinBudget() {
        return contextCount < CONTEXT_BUDGET;
    }

    private static boolean mayBe(Calls calls, ClassSet classes) {
        for (int i = 0; i < classes.size(); i++) {
            if (!classes.isFinite() || calls.exists(classes.get(i))) {
                return true;
            }
        }
        return false;
    }
}
