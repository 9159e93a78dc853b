package stc.optimizer;

import stc.ir.Function;
import stc.ir.object.Data;

/** Receives a program's functions, one at a time, and then its data. */
public interface Output {
    /** A function just before lowering, which changes it in place. */
    default void optimized(Function function) {}

    /** A function of machine operations only, which the optimiser will not touch again. */
    void function(Function lowered);

    void data(Data data);

    default void progress(int functionsDone, int estimatedTotal) {}
}
