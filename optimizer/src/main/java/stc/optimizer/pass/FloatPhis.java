package stc.optimizer.pass;

import java.util.List;
import stc.ir.Block;
import stc.ir.ClassSet;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.ir.layout.Layout;
import stc.optimizer.graph.Cursor;
import stc.optimizer.graph.Edge;

/**
 * Carries Floats through phis as raw doubles, where one of the operands was just boxed.
 *
 * <pre>
 * v3 = phi (box v1), v2          becomes          v3 = box (phi v1, (unbox v2))
 * </pre>
 */
final class FloatPhis {
    private FloatPhis() {}

    static boolean run(Function function, Layout layout) {
        Cursor code = new Cursor(function, layout);
        boolean any = false;
        for (boolean changed = true; changed; any |= changed) {
            changed = false;
            for (Block block : List.copyOf(function.blocks())) {
                for (int i = 0; i < block.phis().size(); i++) {
                    if (pays(block.phis().get(i))) {
                        block.phis().set(i, unboxed(block.phis().get(i), code));
                        changed = true;
                    }
                }
            }
        }
        if (any) {
            function.sortBlocks();
        }
        return any;
    }

    private static boolean pays(Instr phi) {
        for (int i = 0; i < phi.argCount() && phi.classes().equals(ClassSet.FLOAT); i++) {
            if (phi.arg(i).is(Op.BOX)) {
                return true;
            }
        }
        return false;
    }

    private static Instr unboxed(Instr phi, Cursor code) {
        Block block = phi.block();
        Function function = code.function();
        Instr raw = function.newInstr(Op.PHI, Kind.DOUBLE).at(phi.position());
        raw.moveTo(block);
        Instr boxed =
                function.newInstr(Op.BOX, Kind.OOP, raw).typed(ClassSet.FLOAT).at(phi.position());
        boxed.moveTo(block);
        block.body().add(0, boxed);
        phi.replaceWith(boxed);
        for (int i = 0; i < phi.argCount(); i++) {
            Instr operand = phi.arg(i);
            Block from = block.predecessors().get(i);
            if (operand.is(Op.BOX)) {
                raw.addArg(operand.arg(0));
            } else {
                code.in(new Edge(from, block).place(function)).at(phi.position());
                raw.addArg(code.unbox(operand));
            }
        }
        return raw;
    }
}
