package stc.regalloc;

import static stc.regalloc.RegisterFile.NONE;
import static stc.regalloc.RegisterFile.bit;
import static stc.regalloc.RegisterFile.contains;
import static stc.regalloc.RegisterFile.first;

import java.util.ArrayList;
import java.util.List;

/**
 * Gives registers to the operations of one block after another. When registers run out, the value whose next use is
 * furthest loses its own, and gets a second chance at that use. So a value's life is split wherever that helps.
 */
final class LinearScan {
    private final RegisterFile file;
    private final Preferences preferences;
    private final ParallelMove moves;
    private final Edges edges;

    private MachineBlock block;
    private Assignment state;
    private List<Operation> out = new ArrayList<>();

    /** The registers that the current operation reads. */
    private long locked;

    private int position;

    LinearScan(Procedure procedure, RegisterFile file) {
        this.file = file;
        preferences = new Preferences(file);
        moves = new ParallelMove(procedure, file);
        edges = new Edges(procedure, file, preferences, moves);
        block = procedure.blocks().get(0);
        state = new Assignment(file);
    }

    void run(List<MachineBlock> blocks) {
        for (MachineBlock next : blocks) {
            scan(next);
        }
        edges.connect(blocks);
    }

    private void scan(MachineBlock next) {
        block = next;
        state = edges.enter(block);
        for (long rest = state.occupied; rest != 0; rest &= rest - 1) {
            Value value = state.holders[first(rest)];
            value.nextUse = block.distanceTo(value);
            hold(first(rest), value, state.isUnsaved(first(rest)));
        }
        for (Phi phi : block.phis) {
            phi.result.nextUse = phi.firstUse;
        }
        out = new ArrayList<>(block.operations.size() + 4);
        for (Operation operation : block.operations) {
            allocate(operation);
        }
        block.operations = out;
        edges.leave(block, state);
        for (long rest = state.occupied; rest != 0; rest &= rest - 1) {
            state.holders[first(rest)].register = NONE;
        }
    }

    private void allocate(Operation operation) {
        Value[] operands = operation.operands;
        operation.registers = new int[operands.length];
        position = operation.position;
        locked = 0;
        long fixed = 0;
        for (int i = 0; i < operands.length; i++) {
            operands[i].nextUse = operation.nextUses[i];
            fixed |= bit(operation.fixedRegister(i));
        }
        for (int i = 0; i < operands.length; i++) {
            boolean inPlace = contains(operation.allowed[i] & ~fixed, operands[i].register);
            operation.registers[i] = inPlace ? operands[i].register : NONE;
            locked |= bit(operation.registers[i]);
        }
        if ((fixed | operation.clobbered) != 0) {
            placeFixedOperands(operation, fixed);
        }
        placeOtherOperands(operation, false);
        placeOtherOperands(operation, true);

        release(operation.clobbered);
        for (Value operand : operands) {
            if (operand.nextUse == Value.DEAD) {
                release(bit(operand.register));
            }
        }
        if (operation.result != null) {
            placeResult(operation, operation.result);
        }
        out.add(operation);
    }

    /** Gets values out of the registers that the operation demands or destroys, and its fixed operands in. */
    private void placeFixedOperands(Operation operation, long fixed) {
        long undisturbed = 0;
        for (int i = 0; i < operation.operands.length; i++) {
            Value operand = operation.operands[i];
            int register = operation.fixedRegister(i);
            if (register != NONE) {
                operation.registers[i] = register;
                moves.add(Move.copy(operand, operand.register, register));
                undisturbed |= operand.register == register ? bit(register) : 0;
            }
        }
        long free = ~(state.occupied | fixed | operation.clobbered);
        long doomed = state.occupied & (operation.clobbered | (fixed & ~undisturbed));
        while (doomed != 0) {
            int register = nearestUsed(doomed);
            doomed &= ~bit(register);
            free &= ~bit(rescue(register, free, operation));
        }
        moves.flush(state.occupied | locked, out);
        locked |= fixed;
    }

    /** Empties a register, keeping its value if that is still needed. Answers where the value is now. */
    private int rescue(int register, long free, Operation operation) {
        Value value = state.holders[register];
        if (value.nextUse == Value.DEAD && !isAwaited(value, operation)) {
            release(bit(register));
            return NONE;
        }
        long refuges = operation.call ? preferences.refuges(value) : file.of(value.bank);
        boolean worthRegister = value.nextUse < NextUses.COLD || !operation.call;
        int refuge = worthRegister
                ? preferences.choose(value, free & refuges & preferences.affordable(block), 0, block)
                : NONE;
        if (refuge == NONE) {
            evict(register);
        } else {
            boolean unsaved = state.isUnsaved(register);
            out.add(Move.copy(value, register, refuge));
            release(bit(register));
            hold(refuge, value, unsaved);
        }
        return refuge;
    }

    /** Whether the value is an operand that has no place yet. */
    private static boolean isAwaited(Value value, Operation operation) {
        for (int i = 0; i < operation.operands.length; i++) {
            if (operation.registers[i] == NONE && operation.operands[i].equals(value)) {
                return true;
            }
        }
        return false;
    }

    /** Places the operands that must be in registers, or those that may also be taken from home. */
    private void placeOtherOperands(Operation operation, boolean optional) {
        for (int i = 0; i < operation.operands.length; i++) {
            long allowed = operation.allowed[i];
            if (operation.registers[i] != NONE || ((allowed & RegisterFile.HOME) != 0) != optional) {
                continue;
            }
            Value value = operation.operands[i];
            int register = value.register;
            if (!contains(allowed, register)) {
                long candidates = allowed & file.all() & ~locked;
                if (register == NONE && optional) {
                    register = loadIfWorthwhile(value, candidates, operation);
                } else {
                    register = take(value, candidates, bit(value.formerRegister));
                    bring(value, register);
                }
            }
            operation.registers[i] = register;
            locked |= bit(register);
        }
    }

    private int loadIfWorthwhile(Value value, long candidates, Operation operation) {
        long free = candidates & ~state.occupied & ~operation.clobbered & preferences.affordable(block);
        if (free == 0 || block.cold || value.nextUse - operation.position >= NextUses.CALL) {
            return NONE;
        }
        int register = preferences.choose(value, free, bit(value.formerRegister), block);
        bring(value, register);
        return register;
    }

    /** Loads a value, or copies it for one operation if it is already in another register. */
    private void bring(Value value, int register) {
        out.add(Move.copy(value, value.register, register));
        if (value.register == NONE) {
            hold(register, value, false);
        }
    }

    private void placeResult(Operation operation, Value result) {
        long overwritable = 0;
        long restorable = 0;
        long read = 0;
        for (int i = 0; i < operation.operands.length; i++) {
            long register = bit(operation.registers[i]);
            read |= register;
            if (i < operation.overwritableOperands()) {
                overwritable |= register;
                boolean onlyOnFailure =
                        operation.reversible && !block.successors.get(0).needs(operation.operands[i]);
                restorable |= onlyOnFailure ? register : 0;
            }
        }
        long candidates = operation.resultAllowed & file.all();
        if (operation.shape != Operation.Shape.FREE) {
            candidates &= overwritable | ~read;
        }
        long free = candidates & (restorable | (~state.occupied & preferences.affordable(block)));
        int register = preferences.choose(result, free, overwritable, block);
        if (register == NONE) {
            register = take(result, candidates, overwritable);
        }
        operation.resultRegister = register;
        if (block.successors.size() == 2 && operation.equals(block.terminator())) {
            edges.leaveForSecondSuccessor(block, state);
        }
        release(bit(register));
        result.nextUse = operation.resultNextUse;
        preferences.noteUse(register);
        if (result.nextUse != Value.DEAD) {
            hold(register, result, !result.storedAtDefinition);
        }
    }

    /** Answers an empty register among {@code candidates}, evicting a value if that is cheapest. */
    private int take(Value value, long candidates, long handy) {
        long free = candidates & ~state.occupied;
        long affordable = free & preferences.affordable(block);
        if (affordable != 0 || free == candidates) {
            return preferences.choose(value, affordable != 0 ? affordable : free, handy, block);
        }
        int victim = cheapestToEvict(candidates & state.occupied);
        evict(victim);
        return victim;
    }

    private int cheapestToEvict(long registers) {
        int best = NONE;
        long bestScore = -1;
        for (long rest = registers; rest != 0; rest &= rest - 1) {
            int register = first(rest);
            // A value that is saved already costs a load, and not a store as well.
            long distance = Math.max(0, state.holders[register].nextUse - (long) position);
            long score = state.isUnsaved(register) ? distance : 2 * distance + 1;
            if (score > bestScore) {
                best = register;
                bestScore = score;
            }
        }
        return best;
    }

    private int nearestUsed(long registers) {
        int best = first(registers);
        for (long rest = registers; rest != 0; rest &= rest - 1) {
            if (state.holders[first(rest)].nextUse < state.holders[best].nextUse) {
                best = first(rest);
            }
        }
        return best;
    }

    private void evict(int register) {
        if (state.isUnsaved(register)) {
            out.add(Move.spill(state.holders[register], register));
        }
        release(bit(register));
    }

    private void hold(int register, Value value, boolean unsaved) {
        state.put(register, value, unsaved);
        value.register = register;
        value.formerRegister = register;
        preferences.noteUse(register);
    }

    private void release(long registers) {
        for (long rest = registers & state.occupied; rest != 0; rest &= rest - 1) {
            state.holders[first(rest)].register = NONE;
        }
        state.clear(registers);
    }
}
