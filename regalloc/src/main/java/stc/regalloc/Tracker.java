package stc.regalloc;

import static stc.regalloc.RegisterFile.NONE;
import static stc.regalloc.RegisterFile.bit;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Follows some values through an allocated procedure, for a debugger. A value is in a place if every path to that point
 * leaves it there, so it may still be found after its last use.
 */
public final class Tracker {
    private final RegisterFile file;
    private final Set<Value> followed;
    private final boolean[] framed;
    private final Contents nothing;
    private final @Nullable Contents[] starts;
    private final BitSet waiting = new BitSet();

    /** {@code framed} says, by block id, whether the slots and the preserved registers are the procedure's own. */
    public Tracker(RegisterFile file, Allocator.Result allocation, Set<Value> followed, boolean[] framed) {
        this.file = file;
        this.followed = followed;
        this.framed = framed;
        nothing = new Contents(file.limit(), allocation.wordSlots());
        starts = new Contents[framed.length];
    }

    /** Finds the contents at the start of each block, given the register that each parameter arrives in. */
    public void run(Procedure procedure, Map<Value, Integer> parameters) {
        List<MachineBlock> blocks = procedure.blocks();
        Contents atEntry = nothing;
        for (Map.Entry<Value, Integer> parameter : parameters.entrySet()) {
            atEntry = defining(atEntry, parameter.getKey(), parameter.getValue());
        }
        arrive(blocks.get(0), atEntry);
        for (int next = 0; next >= 0; next = waiting.nextSetBit(0)) {
            for (; next >= 0; next = waiting.nextSetBit(next)) {
                waiting.clear(next);
                pass(blocks.get(next));
            }
        }
    }

    public Contents atStart(MachineBlock block) {
        return Objects.requireNonNull(starts[block.id]);
    }

    /** What is certain at any point within an operation, which may be several instructions, or a call. */
    public Contents during(Operation operation, Contents before) {
        return before.withoutRegisters(operation.clobbered | bit(operation.resultRegister));
    }

    public Contents after(Operation operation, Contents before) {
        if (operation instanceof Move move) {
            return before.with(move.target, move.to, before.at(move.source, move.from));
        }
        Contents contents = during(operation, before);
        return operation.result == null ? contents : defining(contents, operation.result, operation.resultRegister);
    }

    public Contents withoutFrame(Contents contents) {
        return contents.withoutRegisters(file.preserved()).withoutSlots();
    }

    private void pass(MachineBlock block) {
        Contents contents = atStart(block);
        for (Operation operation : block.operations) {
            if (block.successors.size() == 2 && operation.equals(block.terminator())) {
                MachineBlock second = block.successors.get(1);
                Contents failed = onFailure(operation, contents);
                arrive(second, operation.returnsTwice ? failed.neededBy(second) : failed);
            }
            contents = after(operation, contents);
        }
        if (!block.successors.isEmpty()) {
            MachineBlock first = block.successors.get(0);
            for (Phi phi : first.phis) {
                if (phi.isNeeded() && followed.contains(phi.result)) {
                    contents = contents.with(phi.result, phi.register, phi.result);
                }
            }
            arrive(first, contents);
        }
    }

    private Contents onFailure(Operation terminator, Contents before) {
        for (int i = 0; terminator.reversible && i < terminator.registers.length; i++) {
            if (terminator.registers[i] != NONE && terminator.registers[i] == terminator.resultRegister) {
                return before.withoutRegisters(terminator.clobbered);
            }
        }
        return during(terminator, before);
    }

    private Contents defining(Contents contents, Value value, int register) {
        return contents.with(value, register, followed.contains(value) ? value : null);
    }

    private void arrive(MachineBlock block, Contents arriving) {
        Contents known = starts[block.id];
        Contents contents = framed[block.id] ? arriving : withoutFrame(arriving);
        starts[block.id] = known == null ? contents : known.sharedWith(contents);
        if (!Objects.equals(starts[block.id], known)) {
            waiting.set(block.order);
        }
    }
}
