package stc.regalloc;

import static stc.regalloc.RegisterFile.NONE;
import static stc.regalloc.RegisterFile.bit;
import static stc.regalloc.RegisterFile.contains;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Proves that every operation of an allocated procedure finds its operands where it looks for them. It runs the code on
 * symbols: each register and slot holds the set of values that it is known to equal, and where paths join only what
 * they agree on survives. It uses none of the allocator's analyses.
 */
public final class Checker {
    private static final Value[] NOTHING = {};

    private final RegisterFile file;
    private final Allocator.Result result;
    private final List<MachineBlock> blocks;
    /** For each block, what each place holds at its start: the registers, the word slots, then the double slots. */
    private final Value[][][] starts;

    private final BitSet waiting = new BitSet();
    /** The slots in which different values are stored at different times. */
    private final BitSet sharedSlots = new BitSet();

    private Checker(Procedure procedure, RegisterFile file, Allocator.Result result) {
        this.file = file;
        this.result = result;
        blocks = procedure.blocks();
        starts = new Value[blocks.size()][][];
    }

    /** Throws an {@link IllegalStateException} that names the first fault. */
    public static void check(Procedure procedure, RegisterFile file, Allocator.Result result) {
        new Checker(procedure, file, result).run();
    }

    private void run() {
        findSharedSlots();
        Value[][] unknown = new Value[file.limit() + result.wordSlots() + result.doubleSlots()][];
        Arrays.fill(unknown, NOTHING);
        arrive(blocks.get(0), unknown);
        // Knowledge only shrinks, so a fault that is found on the way would still be one at the end.
        for (int next = 0; next >= 0; next = waiting.nextSetBit(0)) {
            for (; next >= 0; next = waiting.nextSetBit(next)) {
                waiting.clear(next);
                execute(blocks.get(next), starts[next].clone());
            }
        }
    }

    private void findSharedSlots() {
        Map<Integer, Value> tenants = new HashMap<>();
        for (MachineBlock block : blocks) {
            for (Operation operation : block.operations) {
                if (operation instanceof Move move && move.to == NONE) {
                    int slot = place(move.target, NONE);
                    Value earlier = tenants.put(slot, move.target);
                    if (earlier != null && !earlier.equals(move.target)) {
                        sharedSlots.set(slot);
                    }
                }
            }
        }
    }

    private void execute(MachineBlock block, Value[][] state) {
        if (!block.usesFrame) {
            forget(state, file.preserved());
            Arrays.fill(state, file.limit(), state.length, NOTHING);
        }
        for (Operation operation : block.operations) {
            if (operation instanceof Move move) {
                require(move.from != NONE || move.to != NONE, block, "a move has no register");
                write(state, place(move.target, move.to), read(state, move.source, move.from), block);
                continue;
            }
            checkOperands(operation, state, block);
            forget(state, operation.clobbered);
            if (operation.equals(block.terminator()) && block.successors.size() == 2) {
                arrive(block.successors.get(1), onSecondEdge(operation, state.clone()));
            }
            if (operation.result != null) {
                checkResult(operation, block);
                write(state, operation.resultRegister, new Value[] {operation.result}, block);
            }
        }
        if (!block.successors.isEmpty()) {
            arrive(block.successors.get(0), withPhis(block.successors.get(0), block.inputIndex, state));
        }
    }

    private void checkOperands(Operation operation, Value[][] state, MachineBlock block) {
        for (int i = 0; i < operation.operands.length; i++) {
            Value operand = operation.operands[i];
            int register = operation.registers[i];
            long place = register == NONE ? RegisterFile.HOME : bit(register);
            if ((operation.allowed[i] & place) == 0 || !includes(read(state, operand, register), operand)) {
                throw fault(block, operand + " is not in " + (register == NONE ? "its home" : "register " + register));
            }
        }
    }

    private static void checkResult(Operation operation, MachineBlock block) {
        require(contains(operation.resultAllowed, operation.resultRegister), block, "a result is in a wrong register");
        int shared = firstOperandInResult(operation);
        boolean spoilt = operation.shape != Operation.Shape.FREE && shared >= operation.overwritableOperands();
        require(!spoilt, block, "a result overwrites an operand that is yet to be read");
    }

    private static int firstOperandInResult(Operation operation) {
        for (int i = 0; i < operation.registers.length; i++) {
            if (operation.registers[i] == operation.resultRegister) {
                return i;
            }
        }
        return -1;
    }

    private Value[][] onSecondEdge(Operation terminator, Value[][] state) {
        if (terminator.result != null && !(terminator.reversible && firstOperandInResult(terminator) >= 0)) {
            state[terminator.resultRegister] = NOTHING;
        }
        if (terminator.returnsTwice) {
            sharedSlots.stream().forEach(slot -> state[slot] = NOTHING);
        }
        return state;
    }

    /** Whatever equals a phi's input now equals the phi, and whatever equalled its last result no longer does. */
    private static Value[][] withPhis(MachineBlock block, int inputIndex, Value[][] state) {
        for (int place = 0; place < state.length && !block.phis.isEmpty(); place++) {
            Value[] before = state[place];
            for (int i = 0; i < block.phis.size() && before.length > 0; i++) {
                Phi phi = block.phis.get(i);
                state[place] = including(state[place], phi.result, includes(before, phi.inputs[inputIndex]));
            }
        }
        return state;
    }

    private void arrive(MachineBlock block, Value[][] state) {
        Value[][] known = starts[block.order];
        if (known == null) {
            starts[block.order] = state;
            waiting.set(block.order);
            return;
        }
        for (int place = 0; place < known.length; place++) {
            for (Value value : known[place]) {
                if (!includes(state[place], value)) {
                    known[place] = including(known[place], value, false);
                    waiting.set(block.order);
                }
            }
        }
    }

    private Value[] read(Value[][] state, Value value, int register) {
        return register == NONE && value.home != Value.Home.SLOT ? new Value[] {value} : state[place(value, register)];
    }

    private void write(Value[][] state, int place, Value[] contents, MachineBlock block) {
        boolean preserved = place < file.limit() && contains(file.preserved(), place);
        require(!preserved || contains(result.preserved(), place), block, "a preserved register is not saved");
        require(block.usesFrame || (!preserved && place < file.limit()), block, "the frame is used unannounced");
        state[place] = contents;
    }

    private int place(Value value, int register) {
        if (register == NONE && value.slot >= 0) {
            return file.limit() + (value.bank == Bank.WORD ? 0 : result.wordSlots()) + value.slot;
        }
        if (!contains(file.of(value.bank), register)) {
            throw new IllegalStateException(value + " is in neither a slot nor a register of its bank");
        }
        return register;
    }

    private void forget(Value[][] state, long registers) {
        for (long rest = registers & file.all(); rest != 0; rest &= rest - 1) {
            state[RegisterFile.first(rest)] = NOTHING;
        }
    }

    private static boolean includes(Value[] set, Value value) {
        for (Value member : set) {
            if (member.equals(value)) {
                return true;
            }
        }
        return false;
    }

    /** The set with or without a value. */
    private static Value[] including(Value[] set, Value value, boolean included) {
        if (includes(set, value) == included) {
            return set;
        }
        Value[] changed = Arrays.copyOf(set, set.length + (included ? 1 : -1));
        if (included) {
            changed[set.length] = value;
        } else if (includes(changed, value)) {
            changed[Arrays.asList(changed).indexOf(value)] = set[set.length - 1];
        }
        return changed;
    }

    private static void require(boolean condition, MachineBlock block, String complaint) {
        if (!condition) {
            throw fault(block, complaint);
        }
    }

    private static IllegalStateException fault(MachineBlock block, String complaint) {
        return new IllegalStateException("in " + block + ", " + complaint);
    }
}
