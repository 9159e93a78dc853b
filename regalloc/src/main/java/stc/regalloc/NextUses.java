package stc.regalloc;

import java.util.ArrayList;
import java.util.List;

/**
 * Measures how far each value is from its next use at every point, which decides what loses its register. A call, a
 * loop's exit and the way into cold code each count as a long distance. The same backward sweep gathers the weights,
 * pressures and affinities that guide the choice of registers.
 */
final class NextUses {
    /** A use nearer than this comes before the next call. */
    static final int CALL = 1 << 8;
    /** A use nearer than this is in the current loop. */
    static final int LOOP_EXIT = 1 << 16;
    /** A use nearer than this is in hot code. */
    static final int COLD = 1 << 24;

    private final List<Value> touched = new ArrayList<>();
    /** For each live value, how many calls the sweep had passed when it met the value's last use. */
    private final int[] callsAtLastUse;

    private boolean gathering;
    private int calls;
    private int liveWords;
    private int liveDoubles;

    private NextUses(Procedure procedure) {
        callsAtLastUse = new int[procedure.values.size()];
    }

    static void compute(Procedure procedure) {
        NextUses pass = new NextUses(procedure);
        List<MachineBlock> blocks = procedure.flowOrder();
        boolean hasLoops = false;
        for (MachineBlock block : blocks) {
            number(block);
            hasLoops |= block.loop != null;
        }
        // A first sweep tells each loop's header enough for the second to carry round the back edge.
        for (int sweeps = hasLoops ? 2 : 1; sweeps > 0; sweeps--) {
            pass.gathering = sweeps == 1;
            for (int i = blocks.size() - 1; i >= 0; i--) {
                pass.sweep(blocks.get(i));
            }
        }
    }

    private static void number(MachineBlock block) {
        int position = 0;
        for (Operation operation : block.operations) {
            operation.position = position;
            operation.nextUses = new int[operation.operands.length];
            position = Math.min(Liveness.FAR, position + (operation.call ? CALL : 1));
        }
    }

    private void sweep(MachineBlock block) {
        for (MachineBlock successor : block.successors) {
            enterFrom(successor, block);
        }
        for (int i = block.operations.size() - 1; i >= 0; i--) {
            notePressure(block);
            pass(block.operations.get(i), block);
        }
        notePressure(block);
        for (Phi phi : block.phis) {
            phi.firstUse = phi.result.nextUse;
            define(phi.result, block);
        }
        for (int i = 0; i < block.liveInCount; i++) {
            block.distances[i] = Math.min(Liveness.FAR, block.liveIn[i].nextUse);
        }
        for (Value value : touched) {
            end(value, block);
        }
        touched.clear();
    }

    private void enterFrom(MachineBlock successor, MachineBlock block) {
        int start = block.terminator().position + 1;
        if (successor.cold && !block.cold) {
            start += COLD;
        } else if (ControlFlow.isLoopExit(block, successor)) {
            start += LOOP_EXIT;
        }
        for (int i = 0; i < successor.liveInCount; i++) {
            use(successor.liveIn[i], start + successor.distances[i]);
        }
        for (Phi phi : successor.phis) {
            Value input = phi.inputs[block.inputIndex];
            use(input, start + Math.min(Liveness.FAR, phi.firstUse));
            if (gathering && input.home == Value.Home.SLOT) {
                input.useWeight += block.frequency;
                if (block.cold == successor.cold && !successor.needs(input)) {
                    phi.result.affinity.merge(input.affinity);
                }
            }
        }
    }

    private void pass(Operation operation, MachineBlock block) {
        if (operation.result != null) {
            operation.resultNextUse = operation.result.nextUse;
            define(operation.result, block);
        }
        if (operation.call) {
            calls++;
            for (Loop loop = block.loop; gathering && loop != null; loop = loop.parent) {
                loop.callWeight += block.frequency;
            }
        }
        Value[] operands = operation.operands;
        for (int i = 0; i < operands.length; i++) {
            operation.nextUses[i] = operands[i].nextUse;
        }
        for (int i = 0; i < operands.length; i++) {
            use(operands[i], operation.position);
            if (gathering) {
                gather(operation, i, block);
            }
        }
    }

    private static void gather(Operation operation, int index, MachineBlock block) {
        Value operand = operation.operands[index];
        operand.useWeight += block.frequency;
        int fixed = operation.fixedRegister(index);
        if (fixed != RegisterFile.NONE && (!block.cold || operand.affinity.root().demanded == RegisterFile.NONE)) {
            operand.affinity.root().demanded = fixed;
        }
        boolean overwritten = index == 0 && operation.shape != Operation.Shape.FREE && !block.cold;
        if (overwritten && operation.result != null && operation.nextUses[0] >= COLD) {
            operation.result.affinity.merge(operand.affinity);
        }
    }

    private void use(Value value, int position) {
        if (value.nextUse == Value.DEAD) {
            touched.add(value);
            callsAtLastUse[value.id] = calls;
            count(value, 1);
        }
        value.nextUse = Math.min(value.nextUse, Math.min(Liveness.FAR, position));
    }

    private void define(Value value, MachineBlock block) {
        value.definitionWeight = block.frequency;
        end(value, block);
    }

    private void end(Value value, MachineBlock block) {
        if (value.nextUse != Value.DEAD) {
            value.nextUse = Value.DEAD;
            count(value, -1);
            if (gathering) {
                value.callWeight += block.frequency * (float) (calls - callsAtLastUse[value.id]);
            }
        }
    }

    private void count(Value value, int change) {
        if (value.tracked && value.bank == Bank.WORD) {
            liveWords += change;
        } else if (value.tracked) {
            liveDoubles += change;
        }
    }

    private void notePressure(MachineBlock block) {
        for (Loop loop = block.loop; gathering && loop != null; loop = loop.parent) {
            loop.wordPressure = Math.max(loop.wordPressure, liveWords);
            loop.doublePressure = Math.max(loop.doublePressure, liveDoubles);
        }
    }
}
