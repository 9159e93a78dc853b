package stc.optimizer.flow;

import java.util.ArrayList;
import java.util.List;
import stc.ir.Block;
import stc.ir.ClassSet;
import stc.ir.Instr;

/** What the analysis has found of a routine's template, for some of its callers. */
interface Findings {
    ClassSet parameter(int index);

    ClassSet classesOf(Instr value);

    /** The same, given the class tests on the way to the block; none if that is not reached. */
    ClassSet classesIn(Instr value, Block block);

    boolean reaches(Block block);

    boolean takes(Block block, int successor);

    static <T extends Findings> ByReceiver<T> indexed(List<T> all) {
        return new ByReceiver<>(all, each -> each.parameter(0));
    }

    /**
     * Those that between them account for every such call. Any that the program makes was analysed in some context
     * whose parameters overlap it; and one whose parameters include it will do alone, if no identities are at stake.
     */
    static <T extends Findings> List<T> matching(ByReceiver<T> all, Call call) {
        List<T> found = new ArrayList<>();
        T narrowest = null;
        for (T each : all.candidatesFor(call.parameter(0))) {
            if (each.overlaps(call)) {
                found.add(each);
                if (each.includes(call) && (narrowest == null || each.breadth(call) < narrowest.breadth(call))) {
                    narrowest = each;
                }
            }
        }
        return narrowest == null ? found : List.of(narrowest);
    }

    default boolean overlaps(Call call) {
        for (int i = 0; i < call.routine().parameterCount(); i++) {
            if (!parameter(i).intersects(call.parameter(i))) {
                return false;
            }
        }
        return true;
    }

    default boolean includes(Call call) {
        for (int i = 0; i < call.routine().parameterCount(); i++) {
            ClassSet classes = call.parameter(i);
            if (!classes.isWithin(parameter(i))
                    || classes.intersects(ClassSet.CLOSURE)
                    || classes.intersects(ClassSet.SYMBOL)) {
                return false;
            }
        }
        return true;
    }

    default long breadth(Call call) {
        long breadth = 0;
        for (int i = 0; i < call.routine().parameterCount(); i++) {
            breadth += parameter(i).size();
        }
        return breadth;
    }
}
