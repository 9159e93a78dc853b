package stc.optimizer.flow;

import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import stc.ir.ClassSet;

/** Something that is called: it has types for its parameters and result, and is evaluated again as they grow. */
abstract class Activation {
    final Analysis analysis;
    final Variable[] parameters;
    final Variable result;

    private final Deque<Activation> queue;
    private final ClassSet lastParameter;
    private final List<Activation> summaries = new ArrayList<>(0);
    private boolean answersReceiver;
    private boolean scheduled;
    private boolean running;

    /** Only classes in {@code lastParameter} get into the last argument. The receiver never saturates. */
    Activation(Analysis analysis, Deque<Activation> queue, int parameterCount, ClassSet lastParameter) {
        this.analysis = analysis;
        this.queue = queue;
        this.lastParameter = lastParameter;
        result = analysis.identities.newVariable();
        parameters = new Variable[parameterCount];
        for (int i = 0; i < parameterCount; i++) {
            ClassSet saturation = i == parameterCount - 1 ? lastParameter : ClassSet.ALL;
            parameters[i] = new Variable(analysis.identities, i == 0 ? null : saturation);
        }
    }

    /** Whether the receiver may be answered too. That is kept out of the result, so each caller gets only its own. */
    final boolean answersReceiver() {
        return answersReceiver;
    }

    final void answerReceiver() {
        if (!answersReceiver) {
            answersReceiver = true;
            result.wakeReaders();
            for (Activation summary : summaries) {
                summary.answerReceiver();
            }
        }
    }

    /** A summary answers whatever its callees do, with no need to be evaluated for it. */
    final void answerTo(Activation caller) {
        if (caller instanceof Context) {
            result.readBy(caller);
            return;
        }
        summaries.add(caller);
        result.flowInto(caller.result);
        if (answersReceiver) {
            caller.answerReceiver();
        }
    }

    @SuppressWarnings("ReferenceEquality") // A type that has not grown is the same object.
    final void accept(int index, Type argument) {
        Type before = parameters[index].type();
        parameters[index].add(index == parameters.length - 1 ? argument.within(lastParameter) : argument);
        if (parameters[index].type() != before) {
            schedule();
        }
    }

    final void schedule() {
        if (!scheduled) {
            scheduled = true;
            queue.add(this);
        }
    }

    /** Evaluates it if that is due, and it is not being evaluated further up the stack. */
    final void run() {
        if (scheduled && !running) {
            scheduled = false;
            running = true;
            evaluate();
            running = false;
        }
    }

    final Type[] parameterTypes() {
        Type[] types = new Type[parameters.length];
        for (int i = 0; i < types.length; i++) {
            types[i] = parameters[i].type();
        }
        return types;
    }

    abstract void evaluate();
}
