package stc.optimizer.pass;

import stc.ir.Function;
import stc.ir.IrVerifier;
import stc.optimizer.Options;
import stc.optimizer.flow.World;
import stc.optimizer.model.Goal;
import stc.optimizer.model.Routine;

/** The passes, in order. */
public final class Pipeline {
    private final Options options;

    public Pipeline(World world, Options options) {
        this.options = options;
    }

    public void optimize(Function function, Routine routine, Goal goal) {
        if (options.verify()) {
            IrVerifier.verify(function);
        }
    }

    public void tidy(Function function, Goal goal) {
        if (options.verify()) {
            IrVerifier.verifyLowered(function);
        }
    }
}
