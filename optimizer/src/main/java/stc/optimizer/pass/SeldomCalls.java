package stc.optimizer.pass;

import stc.ir.Block;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Op;
import stc.ir.analysis.Dominators;
import stc.ir.analysis.Loops;
import stc.optimizer.graph.ColdBlocks;
import stc.optimizer.graph.Frequencies;
import stc.optimizer.model.Expectation;

/**
 * Marks the calls that a library method makes on few of its paths, such as those that grow a collection. They get less
 * effort, wherever the method is inlined. The user's code is not second-guessed like this.
 */
final class SeldomCalls {
    private static final double SELDOM = 0.55;

    private SeldomCalls() {}

    static boolean mark(Function function) {
        ColdBlocks.mark(function);
        Frequencies frequencies = new Frequencies(function, new Loops(function, new Dominators(function)));
        boolean changed = false;
        for (Block block : function.blocks()) {
            for (Instr instr : block.body()) {
                if ((instr.is(Op.SEND) || instr.is(Op.INVOKE)) && frequencies.of(block) < SELDOM) {
                    instr.withNumber(Math.max(instr.number(), Expectation.SELDOM));
                    changed = true;
                }
            }
        }
        return changed;
    }
}
