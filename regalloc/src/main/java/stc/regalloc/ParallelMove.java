package stc.regalloc;

import static stc.regalloc.RegisterFile.NONE;
import static stc.regalloc.RegisterFile.bit;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;

/** Turns copies that must seem to happen at once into a sequence, in which none goes from memory to memory. */
final class ParallelMove {
    private final Procedure procedure;
    private final RegisterFile file;
    private final List<Move> pending = new ArrayList<>();
    /** How many pending moves read each place: the registers, and after them each value's home. */
    private final IntArrayList readers = new IntArrayList();

    /** The registers that hold something of worth, besides the sources of pending moves. */
    private long busy;

    ParallelMove(Procedure procedure, RegisterFile file) {
        this.procedure = procedure;
        this.file = file;
    }

    void add(Move move) {
        if (place(move.source, move.from) == place(move.target, move.to)) {
            busy |= bit(move.to);
        } else {
            pending.add(move);
            countReader(move, 1);
        }
    }

    /** Appends the moves that were added, leaving the registers in {@code kept} as they are. */
    void flush(long kept, List<Operation> out) {
        busy |= kept;
        while (!pending.isEmpty()) {
            // Stores go first, while most registers are still free to carry them.
            if (!emitReady(true, out) && !emitReady(false, out)) {
                breakCycle(out);
            }
        }
        busy = 0;
    }

    private boolean emitReady(boolean stores, List<Operation> out) {
        int waiting = 0;
        for (int i = 0; i < pending.size(); i++) {
            Move move = pending.get(i);
            if ((move.to == NONE) == stores && readersOf(place(move.target, move.to)) == 0) {
                emit(move, out);
                countReader(move, -1);
                busy |= bit(move.to);
            } else {
                pending.set(waiting++, move);
            }
        }
        boolean progressed = waiting < pending.size();
        pending.subList(waiting, pending.size()).clear();
        return progressed;
    }

    /** Only cycles are left, so setting one source aside lets a whole cycle run. */
    private void breakCycle(List<Operation> out) {
        Move move = pending.get(0);
        int spare = freeRegister(move.source.bank);
        Value aside = spare == NONE ? procedure.scratchSlot(move.source.bank, 0) : move.source;
        emit(new Move(move.source, move.from, aside, spare, false), out);
        countReader(move, -1);
        pending.set(0, new Move(aside, spare, move.target, move.to, false));
        countReader(pending.get(0), 1);
    }

    private void emit(Move move, List<Operation> out) {
        if (move.from != NONE || move.to != NONE) {
            out.add(move);
            return;
        }
        Bank bank = move.source.bank;
        int spare = freeRegister(bank);
        int carrier = spare == NONE ? RegisterFile.first(file.of(bank) & ~file.preserved()) : spare;
        if (spare == NONE) {
            out.add(Move.copy(procedure.scratchSlot(bank, 1), carrier, NONE));
        }
        out.add(Move.copy(move.source, NONE, carrier));
        out.add(Move.copy(move.target, carrier, NONE));
        if (spare == NONE) {
            out.add(Move.copy(procedure.scratchSlot(bank, 1), NONE, carrier));
        }
    }

    private int freeRegister(Bank bank) {
        for (long rest = file.of(bank) & ~file.preserved() & ~busy; rest != 0; rest &= rest - 1) {
            if (readersOf(RegisterFile.first(rest)) == 0) {
                return RegisterFile.first(rest);
            }
        }
        return NONE;
    }

    private static int place(Value value, int register) {
        return register == NONE ? Long.SIZE + value.id : register;
    }

    private int readersOf(int place) {
        return place < readers.size() ? readers.get(place) : 0;
    }

    private void countReader(Move move, int change) {
        int place = place(move.source, move.from);
        while (readers.size() <= place) {
            readers.add(0);
        }
        readers.set(place, readers.get(place) + change);
    }
}
