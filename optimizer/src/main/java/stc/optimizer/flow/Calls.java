package stc.optimizer.flow;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import stc.ir.ClassSet;
import stc.optimizer.model.Routine;
import stc.optimizer.model.RuntimeClass;
import stc.optimizer.model.Selector;

/** The activations that one call reaches, and what they answer to it. */
final class Calls {
    /** A send to more classes than this shares one {@link SendSummary} with all the others like it. */
    private static final int MAX_DIRECT_RECEIVERS = 8;

    final Activation caller;

    private final Analysis analysis;
    /** Each callee, with the receivers that this call gives it. */
    private final Map<Activation, Type> callees = new LinkedHashMap<>(2);

    private Type @Nullable [] lastOperands;
    private boolean misses;
    private int earlyCalleeCount;

    Calls(Activation caller) {
        this.caller = caller;
        this.analysis = caller.analysis;
    }

    /** Whether some receiver has been found not to understand. */
    boolean misses() {
        return misses;
    }

    Map<Activation, Type> callees() {
        return callees;
    }

    /** How many of the callees were linked before the program could perform any selector at all. */
    int earlyCalleeCount() {
        return earlyCalleeCount;
    }

    Type send(Selector selector, Type[] operands) {
        if (areNew(operands)) {
            if (operands[0].classes.size() > MAX_DIRECT_RECEIVERS) {
                link(analysis.sendSummary(selector), operands[0], operands);
            } else {
                sendToEach(selector, operands, true);
            }
        }
        if (misses) {
            analysis.heap.keepInMessage(operands, caller);
        }
        return result();
    }

    /** Unless it {@code complains}, what is not understood only counts as a miss. */
    void sendToEach(Selector selector, Type[] operands, boolean complains) {
        ClassSet receivers = operands[0].classes;
        for (int i = 0; i < receivers.size(); i++) {
            if (!exists(receivers.get(i))) {
                continue;
            }
            RuntimeClass receiver = analysis.universe.classWithId(receivers.get(i));
            Routine routine = analysis.bind(receiver, selector);
            misses |= routine == null;
            if (routine != null) {
                analysis.splitter.enter(this, routine, receiver, operands);
            } else if (complains) {
                complain(selector, operands[0].within(receiver.asSet()));
            }
        }
    }

    /** Sends {@code doesNotUnderstand:}. */
    void complain(Selector selector, Type receivers) {
        misses = true;
        Type[] operands = {receivers, analysis.heap.message(selector)};
        if (caller instanceof Context) {
            sendToEach(analysis.doesNotUnderstand, operands, false);
        } else {
            link(analysis.sendSummary(analysis.doesNotUnderstand), receivers, operands);
        }
    }

    Type invoke(Routine routine, Type[] operands) {
        if (areNew(operands)) {
            ClassSet receivers = operands[0].classes;
            if (receivers.size() > MAX_DIRECT_RECEIVERS) {
                link(analysis.splitter.shared(routine), operands[0], operands);
            } else {
                for (int i = 0; i < receivers.size(); i++) {
                    analysis.splitter.enter(this, routine, analysis.universe.classWithId(receivers.get(i)), operands);
                }
            }
        }
        return result();
    }

    Type callBlock(Type[] operands) {
        if (areNew(operands)) {
            for (Identity identity : operands[0].identities) {
                if (identity instanceof Identity.BlockValue block) {
                    enterBlock(block, operands);
                } else {
                    link(analysis.blockSummary(operands.length), Type.of(identity), operands);
                }
            }
        }
        return result();
    }

    void enterBlock(Identity.BlockValue block, Type[] operands) {
        if (block.routine.parameterCount() == operands.length) {
            link(analysis.splitter.contextOf(block), Type.of(block), operands);
        }
    }

    /** Gives the callee {@code receiver} and the rest of the operands. */
    void link(Activation callee, Type receiver, Type[] operands) {
        Type known = callees.get(callee);
        callees.put(callee, known == null || caller instanceof Summary ? receiver : known.join(receiver));
        callee.accept(0, receiver);
        pass(callee, operands);
        if (known == null) {
            earlyCalleeCount += analysis.performsAnything ? 0 : 1;
            analysis.runSoon(callee);
            callee.answerTo(caller);
        }
    }

    /** Gives every callee so far the arguments, unless it is one of those for {@code doesNotUnderstand:}. */
    void passToAll(Type[] operands) {
        for (Activation callee : callees.keySet()) {
            if (callee instanceof Context) {
                pass(callee, operands);
            }
        }
    }

    Type result() {
        Type result = Type.NONE;
        for (Map.Entry<Activation, Type> callee : callees.entrySet()) {
            result = result.join(callee.getKey().result.type());
            if (callee.getKey().answersReceiver()) {
                result = result.join(callee.getValue());
            }
        }
        return result;
    }

    boolean areNew(Type[] operands) {
        Type[] last = lastOperands;
        lastOperands = operands;
        for (int i = 0; i < operands.length; i++) {
            if (last == null || !last[i].isSame(operands[i])) {
                return true;
            }
        }
        return false;
    }

    /** A class without instances can appear in a type through a class test. The call is redone if it gets one. */
    boolean exists(int classId) {
        if (analysis.heap.hasInstances(classId, caller)) {
            return true;
        }
        lastOperands = null;
        return false;
    }

    private static void pass(Activation callee, Type[] operands) {
        for (int i = 1; i < operands.length; i++) {
            callee.accept(i, operands[i]);
        }
    }
}
