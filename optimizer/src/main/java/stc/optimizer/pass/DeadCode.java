package stc.optimizer.pass;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import stc.ir.Block;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Op;

/** Removes the instructions that nothing with an effect depends on. */
final class DeadCode {
    private DeadCode() {}

    static boolean run(Function function) {
        boolean[] live = new boolean[function.instrLimit()];
        Deque<Instr> work = new ArrayDeque<>();
        for (Block block : function.blocks()) {
            work.push(block.terminator());
            for (Instr instr : block.body()) {
                if (instr.op().effect() == Op.Effect.WRITES || instr.is(Op.PARAM)) {
                    live[instr.id()] = true;
                    work.push(instr);
                }
            }
        }
        while (!work.isEmpty()) {
            Instr instr = work.pop();
            for (int i = 0; i < instr.argCount(); i++) {
                if (!live[instr.arg(i).id()]) {
                    live[instr.arg(i).id()] = true;
                    work.push(instr.arg(i));
                }
            }
        }
        boolean changed = false;
        for (Block block : function.blocks()) {
            changed |= retain(block.phis(), live);
            changed |= retain(block.body(), live);
        }
        return changed;
    }

    private static boolean retain(List<Instr> instructions, boolean[] live) {
        int kept = 0;
        for (int i = 0; i < instructions.size(); i++) {
            if (live[instructions.get(i).id()]) {
                instructions.set(kept++, instructions.get(i));
            }
        }
        if (kept == instructions.size()) {
            return false;
        }
        instructions.subList(kept, instructions.size()).clear();
        return true;
    }
}
