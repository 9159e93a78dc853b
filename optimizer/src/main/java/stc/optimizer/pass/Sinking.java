package stc.optimizer.pass;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import stc.ir.Block;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Op;
import stc.ir.analysis.Dominators;
import stc.ir.analysis.Loops;
import stc.optimizer.graph.ColdBlocks;
import stc.optimizer.graph.Edge;

/**
 * Does a conversion where its result is used, not where its operand was made. Most uses of a box or a tag are on slow
 * paths or after a loop, so the fast path keeps only the raw value.
 */
final class Sinking {
    private Sinking() {}

    static boolean run(Function function) {
        ColdBlocks.mark(function);
        Loops loops = new Loops(function, new Dominators(function));
        boolean changed = false;
        for (Block block : List.copyOf(function.blocks())) {
            for (Instr phi : block.phis()) {
                changed |= sinkToEdges(function, phi, loops);
            }
            Map<Instr, Instr> here = new HashMap<>(0);
            for (Instr instr : block.takeBody()) {
                sinkOperands(function, instr, loops, here);
                block.add(instr);
            }
            sinkOperands(function, block.terminator(), loops, here);
            changed |= !here.isEmpty();
        }
        function.sortBlocks();
        return changed;
    }

    private static boolean sinkToEdges(Function function, Instr phi, Loops loops) {
        boolean changed = false;
        for (int i = 0; i < phi.argCount(); i++) {
            Block from = phi.block().predecessors().get(i);
            Instr operand = phi.arg(i);
            boolean isRareEdge = phi.block().isCold() && !from.isCold();
            if (isRareEdge ? isConversion(operand) : pays(operand, from, loops)) {
                Block place = new Edge(from, phi.block()).place(function);
                phi.setArg(i, place.add(function.newCopy(operand, operand.args())));
                changed = true;
            }
        }
        return changed;
    }

    private static void sinkOperands(Function function, Instr user, Loops loops, Map<Instr, Instr> here) {
        for (int i = 0; i < user.argCount(); i++) {
            Instr operand = user.arg(i);
            if (pays(operand, user.block(), loops)) {
                user.setArg(
                        i, here.computeIfAbsent(operand, key -> user.block().add(function.newCopy(key, key.args()))));
            }
        }
    }

    private static boolean pays(Instr operand, Block place, Loops loops) {
        if (!isConversion(operand) || operand.block().equals(place)) {
            return false;
        }
        if (place.isCold()) {
            return !operand.block().isCold();
        }
        Loops.Loop loop = loops.loopOf(place);
        return (operand.is(Op.BOX) || operand.is(Op.BOX_OR_NIL))
                && (loop == null || loops.contains(loop, operand.block()));
    }

    private static boolean isConversion(Instr instr) {
        return instr.is(Op.BOX) || instr.is(Op.BOX_OR_NIL) || instr.is(Op.TAG) || instr.is(Op.CHARACTER);
    }
}
