package stc.optimizer.pass;

import java.util.List;
import stc.ir.Block;
import stc.ir.ClassSet;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Likelihood;
import stc.ir.Op;
import stc.optimizer.graph.ColdBlocks;

/**
 * Where the fast path passes two class tests of one value in a row, makes it pass one. Telling the failures apart is
 * left to the slow path.
 *
 * <pre>
 * b1: is_class {SmallInteger} v1, slow1, b2                     b1: is_class {Float} v1, b3, b4
 * b2: is_class {Float} v1, b3, slow2            becomes         b4: is_class {SmallInteger} v1, slow1, slow2
 * </pre>
 */
final class TestFusion {
    private TestFusion() {}

    static boolean run(Function function) {
        ColdBlocks.mark(function);
        boolean changed = false;
        for (Block block : List.copyOf(function.blocks())) {
            while (guards(block) && continuesGuarding(block, block.successor(fastSide(block)))) {
                fuse(function, block, block.successor(fastSide(block)));
                changed = true;
            }
        }
        if (changed) {
            function.sortBlocks();
        }
        return changed;
    }

    private static boolean guards(Block block) {
        return block.terminator().is(Op.IS_CLASS)
                && block.successor(0).isCold() != block.successor(1).isCold()
                && !block.isCold();
    }

    private static boolean continuesGuarding(Block block, Block next) {
        return guards(next)
                && next.body().isEmpty()
                && next.phis().isEmpty()
                && next.predecessors().size() == 1
                && next.terminator().arg(0).equals(block.terminator().arg(0));
    }

    private static void fuse(Function function, Block block, Block next) {
        Instr first = block.terminator();
        Instr both = function.newCopy(first, first.arg(0))
                .with(passing(block).intersection(passing(next)))
                .expecting(Likelihood.FIRST);
        int fastSide = fastSide(next);
        Block fast = next.successor(fastSide);
        Block failed = function.newBlock();
        block.giveTerminatorTo(failed);
        block.terminate(both, fast, failed);
        for (Instr phi : fast.phis()) {
            phi.addArg(phi.arg(fast.predecessors().indexOf(next)));
        }
        function.keepOnlySuccessor(next, 1 - fastSide);
        next.setCold(true);
        failed.setCold(true);
    }

    private static ClassSet passing(Block guard) {
        ClassSet tested = guard.terminator().attribute(ClassSet.class);
        return fastSide(guard) == 0 ? tested : tested.complement();
    }

    private static int fastSide(Block guard) {
        return guard.successor(0).isCold() ? 1 : 0;
    }
}
