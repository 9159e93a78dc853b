package stc.regalloc;

import static stc.regalloc.RegisterFile.NONE;

import java.util.ArrayList;
import java.util.List;

/**
 * The scan stores a value wherever it loses its register, which keeps the stores for a slow path in that path. Where
 * one store at the definition would run less often, as for a value from outside a loop, this puts that in their place.
 */
final class SpillPlacement {
    private SpillPlacement() {}

    static void run(Procedure procedure) {
        float[] spillWeights = new float[procedure.values.size()];
        for (MachineBlock block : procedure.blocks()) {
            for (Operation operation : block.operations) {
                if (operation instanceof Move move && move.spill) {
                    spillWeights[move.source.id] += block.frequency;
                }
            }
        }
        boolean changed = false;
        for (Value value : procedure.values) {
            value.storedAtDefinition |= spillWeights[value.id] > value.definitionWeight;
            changed |= value.storedAtDefinition;
        }
        if (changed) {
            for (MachineBlock block : procedure.blocks()) {
                rewrite(block);
            }
        }
    }

    private static void rewrite(MachineBlock block) {
        List<Operation> out = new ArrayList<>(block.operations.size());
        for (Phi phi : block.phis) {
            if (phi.result.storedAtDefinition && phi.register != NONE) {
                out.add(Move.spill(phi.result, phi.register));
            }
        }
        if (block.predecessors.size() == 1) {
            MachineBlock predecessor = block.predecessors.get(0);
            if (predecessor.successors.get(0).equals(block)) {
                storeResult(predecessor.terminator(), out);
            }
        }
        for (Operation operation : block.operations) {
            if (!(operation instanceof Move move && move.spill && move.source.storedAtDefinition)) {
                out.add(operation);
            }
            if (!operation.equals(block.terminator())) {
                storeResult(operation, out);
            }
        }
        block.operations = out;
    }

    private static void storeResult(Operation operation, List<Operation> out) {
        if (operation.result != null && operation.result.storedAtDefinition) {
            out.add(Move.spill(operation.result, operation.resultRegister));
        }
    }
}
