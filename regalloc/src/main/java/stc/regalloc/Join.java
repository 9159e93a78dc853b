package stc.regalloc;

import static stc.regalloc.RegisterFile.NONE;
import static stc.regalloc.RegisterFile.bit;
import static stc.regalloc.RegisterFile.contains;
import static stc.regalloc.RegisterFile.first;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Chooses which values start a block with several predecessors in which registers. An ordinary join follows its most
 * frequent predecessor. A loop's header looks ahead instead, so that loads and spills happen before the loop.
 */
final class Join {
    /** A loop is laid out for its calls if it makes one in at least this share of its turns. */
    private static final float CALLING_LOOP = 0.3f;
    /** At most this many registers are kept free for the values that are born and die within a turn. */
    private static final int TEMPORARIES = 2;

    /**
     * A value that could start the block in a register.
     *
     * @param register where the leading predecessor has it, or the phi's input
     */
    private record Candidate(Value value, @Nullable Phi phi, int register, int distance, float priority)
            implements Comparable<Candidate> {
        @Override
        public int compareTo(Candidate other) {
            return Float.compare(other.priority, priority);
        }
    }

    private final MachineBlock block;
    private final Assignment[] ends;
    private final RegisterFile file;
    private final Preferences preferences;
    private final List<MachineBlock> scanned = new ArrayList<>();
    private final MachineBlock leader;
    private final Assignment start;

    Join(MachineBlock block, Assignment[] ends, RegisterFile file, Preferences preferences) {
        this.block = block;
        this.ends = ends;
        this.file = file;
        this.preferences = preferences;
        int best = 0;
        for (MachineBlock predecessor : block.predecessors) {
            if (predecessor.order < block.order) {
                scanned.add(predecessor);
                best = predecessor.frequency > scanned.get(best).frequency ? scanned.size() - 1 : best;
            }
        }
        leader = scanned.get(best);
        start = new Assignment(file);
    }

    Assignment chooseStart() {
        if (block.loop != null && block.isLoopHeader()) {
            planLoop(block.loop, Bank.WORD, block.loop.wordPressure);
            planLoop(block.loop, Bank.DOUBLE, block.loop.doublePressure);
        } else {
            followLeader();
        }
        return start;
    }

    private void followLeader() {
        Assignment end = ends[leader.id];
        List<Candidate> candidates = new ArrayList<>();
        for (long rest = end.occupied; rest != 0; rest &= rest - 1) {
            Value value = end.holders[first(rest)];
            int distance = block.distanceTo(value);
            if (distance != Value.DEAD && isWorthKeeping(value, first(rest), distance)) {
                candidates.add(new Candidate(value, null, first(rest), distance, -distance));
            }
        }
        for (Phi phi : block.phis) {
            int register = end.registerOf(phi.inputs[leader.inputIndex]);
            boolean wanted = register != NONE || phi.firstUse < NextUses.CALL || isConstant(phi);
            if (wanted && phi.result.tracked && phi.isNeeded()) {
                candidates.add(new Candidate(phi.result, phi, register, phi.firstUse, -phi.firstUse));
            }
        }
        Collections.sort(candidates);
        List<Candidate> chosen = new ArrayList<>();
        long affordable = preferences.affordable(block);
        int words = Long.bitCount(file.words() & affordable);
        int doubles = Long.bitCount(file.doubles() & affordable);
        for (Candidate candidate : candidates) {
            if ((candidate.value.bank == Bank.WORD ? words-- : doubles--) > 0) {
                chosen.add(candidate);
            }
        }
        assign(chosen, affordable);
    }

    private boolean isConstant(Phi phi) {
        return phi.inputs[leader.inputIndex].home == Value.Home.CONSTANT;
    }

    /** Whether it is likely to pay if the other predecessors load a value that the leader has in a register. */
    private boolean isWorthKeeping(Value value, int register, int distance) {
        if (!block.cold && (distance < NextUses.CALL || contains(file.preserved(), register))) {
            return true;
        }
        float loads = 0;
        for (MachineBlock predecessor : scanned) {
            loads += ends[predecessor.id].registerOf(value) == NONE ? predecessor.frequency : 0;
        }
        return loads == 0 || (!block.cold && loads < leader.frequency / 2);
    }

    private void planLoop(Loop loop, Bank bank, int pressure) {
        List<Candidate> used = new ArrayList<>();
        List<Candidate> passing = new ArrayList<>();
        gather(bank, used, passing);
        int registers = Long.bitCount(file.of(bank));
        int ownPressure = pressure - passing.size();
        int temporaries = Math.max(0, Math.min(TEMPORARIES, ownPressure - used.size()));
        used = used.subList(0, Math.max(0, Math.min(used.size(), registers - temporaries)));

        boolean calling = loop.callWeight >= CALLING_LOOP * block.frequency;
        long available = file.of(bank);
        if (calling) {
            available &= file.preserved();
            used = assignAcrossCalls(used, available);
        }
        List<Candidate> chosen = new ArrayList<>(used);
        int room = calling ? Long.bitCount(available & ~start.occupied) - TEMPORARIES : registers - ownPressure;
        for (Candidate candidate : passing) {
            if (contains(available & ~start.occupied, candidate.register) && room-- > 0) {
                chosen.add(candidate);
            }
        }
        assign(chosen, file.of(bank));
        for (Phi phi : block.phis) {
            if (phi.register != NONE) {
                loop.phiRegisters |= bit(phi.register);
                phi.result.affinity.root().chosen = phi.register;
                phi.result.affinity.root().settled = true;
            }
        }
    }

    /** Sorts a bank's values into those that the loop uses and those that only pass through it, best first. */
    private void gather(Bank bank, List<Candidate> used, List<Candidate> passing) {
        Assignment end = ends[leader.id];
        for (Phi phi : block.phis) {
            if (phi.result.bank == bank && phi.result.tracked && phi.isNeeded()) {
                int register = end.registerOf(phi.inputs[leader.inputIndex]);
                // In memory, a phi would cost a store in each turn as well as its loads.
                float priority = phi.result.useWeight + 2 * block.frequency;
                used.add(new Candidate(phi.result, phi, register, phi.firstUse, priority));
            }
        }
        for (int i = 0; i < block.liveInCount; i++) {
            Value value = block.liveIn[i];
            if (value.bank == bank) {
                float priority = value.home == Value.Home.CONSTANT ? value.useWeight / 2 : value.useWeight;
                int distance = block.distances[i];
                List<Candidate> group = distance < NextUses.LOOP_EXIT ? used : passing;
                group.add(new Candidate(value, null, end.registerOf(value), distance, priority));
            }
        }
        Collections.sort(used);
        Collections.sort(passing);
    }

    /** Gives the preserved registers to the best values that outlive calls. Answers those that other registers suit. */
    private List<Candidate> assignAcrossCalls(List<Candidate> candidates, long preserved) {
        List<Candidate> lasting = new ArrayList<>();
        List<Candidate> brief = new ArrayList<>();
        for (Candidate candidate : candidates) {
            Value value = candidate.value;
            boolean crosses = value.callWeight >= CALLING_LOOP * block.frequency;
            if (crosses && value.home != Value.Home.CONSTANT && lasting.size() < Long.bitCount(preserved)) {
                lasting.add(candidate);
            } else if (candidate.phi != null && candidate.distance < NextUses.CALL) {
                brief.add(candidate);
            }
        }
        assign(lasting, preserved);
        return brief;
    }

    /** Leaves values where the leader has them if it can, and puts the rest wherever there is room. */
    private void assign(List<Candidate> candidates, long registers) {
        List<Candidate> displaced = new ArrayList<>();
        for (Candidate candidate : candidates) {
            if (candidate.phi == null && contains(registers & ~start.occupied, candidate.register)) {
                put(candidate, candidate.register);
            } else {
                displaced.add(candidate);
            }
        }
        long coveted = 0;
        for (Candidate candidate : displaced) {
            coveted |= bit(candidate.register);
        }
        for (Candidate candidate : displaced) {
            long free = registers & file.of(candidate.value.bank) & ~start.occupied;
            long uncontested = free & (~coveted | bit(candidate.register));
            int register = preferences.choose(
                    candidate.value, uncontested != 0 ? uncontested : free, bit(candidate.register), block);
            if (register != NONE) {
                put(candidate, register);
            }
        }
    }

    private void put(Candidate candidate, int register) {
        boolean unsaved = candidate.phi != null;
        if (candidate.phi != null) {
            candidate.phi.register = register;
            for (Value input : candidate.phi.inputs) {
                if (input.formerRegister == NONE && !input.affinity.root().settled) {
                    input.affinity.root().chosen = register;
                }
            }
        }
        for (int i = 0; i < scanned.size() && !unsaved; i++) {
            Assignment end = ends[scanned.get(i).id];
            unsaved = end.isUnsaved(end.registerOf(candidate.value));
        }
        start.put(register, candidate.value, unsaved);
        preferences.noteUse(register);
    }
}
