package stc.optimizer;

import stc.ir.Function;
import stc.ir.debug.Catalogue;
import stc.ir.object.Data;
import stc.optimizer.flow.World;

/** Receives a program's functions, one at a time, and its data. */
public interface Output {
    /** What is known of the whole program. This comes first. */
    default void analysed(World world) {}

    /** A function just before lowering, which changes it in place. */
    default void optimized(Function function) {}

    /** A function of machine operations only, which the optimiser will not touch again. */
    default void function(Function lowered) {}

    default void data(Data data) {}

    /** What a debugger needs to read that data. */
    default void catalogue(Catalogue catalogue) {}

    default void progress(int functionsDone, int estimatedTotal) {}
}
