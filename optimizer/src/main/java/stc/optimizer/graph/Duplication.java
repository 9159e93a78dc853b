package stc.optimizer.graph;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import stc.ir.Block;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;

/**
 * Restores SSA form after a pass has copied instructions: each use then gets whichever of the original and its copies
 * reaches it.
 */
public final class Duplication {
    private final Function function;
    /** For each original and each copy, the original, whose id serves as the variable. */
    private final Map<Instr, Instr> originals = new HashMap<>();

    public Duplication(Function function) {
        this.function = function;
    }

    public void record(Instr original, Instr copy) {
        if (original.kind() != Kind.VOID) {
            originals.put(original, original);
            originals.put(copy, original);
        }
    }

    public void repair() {
        for (Map.Entry<Instr, Instr> entry : originals.entrySet()) {
            Instr definition = entry.getKey();
            Block block = definition.block();
            if (definition.op().isTerminator()) {
                block = function.splitEdge(block, block.successor(0));
            }
            block.add(function.newInstr(Op.VARIABLE_SET, Kind.VOID, definition)
                    .withNumber(entry.getValue().id()));
        }
        function.sortBlocks();
        for (Block block : function.blocks()) {
            List<Instr> reads = new ArrayList<>(0);
            for (Instr instr : block.instructions()) {
                for (int i = 0; i < instr.argCount() && !instr.is(Op.VARIABLE_SET); i++) {
                    Instr original = originals.get(instr.arg(i));
                    Block place = instr.is(Op.PHI) ? block.predecessors().get(i) : block;
                    if (original != null && !instr.arg(i).block().equals(place)) {
                        Instr read = function.newInstr(Op.VARIABLE_GET, original.kind())
                                .withNumber(original.id());
                        read.moveTo(place);
                        (instr.is(Op.PHI) ? place.body() : reads).add(read);
                        instr.setArg(i, read);
                    }
                }
            }
            block.body().addAll(0, reads);
        }
        SsaConstruction.run(function);
    }
}
