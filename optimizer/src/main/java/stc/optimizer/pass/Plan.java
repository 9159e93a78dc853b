package stc.optimizer.pass;

import java.util.List;
import org.jspecify.annotations.Nullable;
import stc.ir.ClassSet;
import stc.optimizer.model.Routine;
import stc.optimizer.model.Send;

/** The guards for one send, in the order to test them. */
record Plan(List<Arm> arms, boolean restIsRare) {
    /**
     * A target to test for.
     *
     * @param argument for arithmetic, the classes to require of the argument too
     */
    record Arm(
            Routine routine, ClassSet receivers, @Nullable ClassSet argument) {}

    static final Plan NONE = new Plan(List.of(), false);

    boolean isArithmetic() {
        return !arms.isEmpty() && arms.get(0).argument != null;
    }

    /** Whether it singles out one expected class, for which a copy of even the only target would be faster. */
    boolean narrows(Send send) {
        return arms.size() == 1
                && arms.get(0).receivers.isSingle()
                && !send.expected().isEmpty()
                && !send.receivers().isSingle();
    }

    /** Whether it is for arithmetic, with a Float as one operand or the other. */
    boolean isOnlyForFloats() {
        return arms.stream()
                .allMatch(arm -> arm.argument != null
                        && (arm.receivers.equals(ClassSet.FLOAT) || arm.argument.equals(ClassSet.FLOAT)));
    }
}
