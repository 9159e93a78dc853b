package stc.optimizer.pass;

import stc.ir.Block;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.optimizer.graph.SsaConstruction;

/** Joins a block to its only predecessor, steps over empty blocks, and drops tests whose outcome does not matter. */
final class BlockMerging {
    private BlockMerging() {}

    static boolean run(Function function) {
        boolean changed = SsaConstruction.removeTrivialPhis(function);
        for (Block block : function.blocks()) {
            if (block.isTerminated()) {
                changed |= stepOverEmptySuccessors(function, block);
                changed |= absorbSuccessors(block);
            }
        }
        if (changed) {
            function.sortBlocks();
            SsaConstruction.removeTrivialPhis(function);
        }
        return changed;
    }

    private static boolean absorbSuccessors(Block block) {
        boolean changed = false;
        while (block.terminator().is(Op.JUMP)
                && block.successor(0).predecessors().size() == 1
                && !block.successor(0).equals(block)) {
            Block successor = block.successor(0);
            for (Instr phi : successor.phis()) {
                phi.replaceWith(phi.arg(0));
            }
            successor.phis().clear();
            block.removeTerminator();
            for (Instr instr : successor.takeBody()) {
                block.add(instr);
            }
            successor.giveTerminatorTo(block);
            changed = true;
        }
        return changed;
    }

    private static boolean stepOverEmptySuccessors(Function function, Block block) {
        boolean changed = false;
        for (int i = 0; i < block.successors().size(); i++) {
            Block middle = block.successor(i);
            if (!middle.phis().isEmpty()
                    || !middle.body().isEmpty()
                    || block.terminator().is(Op.SET_JUMP)) {
                continue;
            }
            boolean isTest = isPlainTest(block.terminator());
            if (isTest && (middle.terminator().is(Op.UNREACHABLE) || rejoins(middle, block, block.successor(1 - i)))) {
                function.keepOnlySuccessor(block, 1 - i);
                return true;
            }
            if (middle.terminator().is(Op.JUMP) && canStepOver(block, middle, middle.successor(0))) {
                Block target = middle.successor(0);
                int place = target.predecessors().indexOf(middle);
                block.redirect(middle, target);
                for (Instr phi : target.phis()) {
                    phi.addArg(phi.arg(place));
                }
                if (middle.predecessors().isEmpty()) {
                    middle.removeTerminator();
                }
                changed = true;
            }
        }
        return changed;
    }

    private static boolean canStepOver(Block block, Block middle, Block target) {
        boolean definesValue = block.terminator().kind() != Kind.VOID;
        return !target.equals(middle)
                && !block.successors().contains(target)
                && !definesValue
                && middle.isCold() == target.isCold();
    }

    /** Whether going through the empty {@code middle} is the same as going straight to {@code target}. */
    private static boolean rejoins(Block middle, Block block, Block target) {
        if (!middle.terminator().is(Op.JUMP) || !middle.successor(0).equals(target)) {
            return false;
        }
        for (Instr phi : target.phis()) {
            if (!phi.arg(target.predecessors().indexOf(middle))
                    .equals(phi.arg(target.predecessors().indexOf(block)))) {
                return false;
            }
        }
        return true;
    }

    private static boolean isPlainTest(Instr terminator) {
        return terminator.kind() == Kind.VOID && terminator.op().successorCount() == 2;
    }
}
