package stc.optimizer.graph;

import java.util.ArrayList;
import java.util.LinkedHashMap;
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
    private final Map<Instr, Instr> originals = new LinkedHashMap<>();

    public Duplication(Function function) {
        this.function = function;
    }

    public void record(Instr original, Instr copy) {
        if (original.kind() != Kind.VOID) {
            originals.put(original, original);
            originals.put(copy, original);
        }
    }

    /** The operands for a copy of {@code instr}, given the copies of what precedes it in its block. */
    public static Instr[] operandsOf(Instr instr, Map<Instr, Instr> copies) {
        Instr[] operands = instr.args();
        for (int i = 0; i < operands.length; i++) {
            operands[i] = copies.getOrDefault(operands[i], operands[i]);
        }
        return operands;
    }

    /** Gives the target's phis an operand for a new edge, from a copy of {@code block}. */
    public static void addEdgeOperands(Block block, Block target, Map<Instr, Instr> copies) {
        int place = target.predecessors().indexOf(block);
        for (Instr phi : target.phis()) {
            phi.addArg(copies.getOrDefault(phi.arg(place), phi.arg(place)));
        }
    }

    public void repair() {
        for (Map.Entry<Instr, Instr> entry : originals.entrySet()) {
            Instr definition = entry.getKey();
            Block block = definition.block();
            if (definition.op().isTerminator() && block.isTerminated()) {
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
        Versions.rebind(function, originals, SsaConstruction.withTrivialPhis(function));
        SsaConstruction.removeTrivialPhis(function);
    }
}
