package stc.x86.select;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import stc.ir.Instr;
import stc.regalloc.Procedure;
import stc.regalloc.Value;

/** A function's selected instructions, with what the emitter needs to know besides. */
public final class Selection {
    /**
     * How to get at a value that no instruction defines.
     *
     * @param instr a constant, a symbol's address, a stack slot or a parameter
     * @param offset of a stack slot among the others, or of a parameter among those on the stack
     */
    public record Source(Instr instr, int offset) {}

    final Procedure procedure = new Procedure();
    private final List<Source> sources = new ArrayList<>();
    final List<Arguments.Place> parameters = new ArrayList<>();
    /** By the id of an IR instruction. */
    final Value[] values;

    final int[] stackOffsets;
    int stackSlotBytes;
    int outgoingBytes;
    boolean usesDoubles;
    boolean isForLibrary;

    Selection(int instrLimit) {
        values = new Value[instrLimit];
        stackOffsets = new int[instrLimit];
    }

    /** Null if no code makes the instruction's result. */
    public @Nullable Value valueOf(Instr instr) {
        return values[instr.id()];
    }

    /** The offset of a stack slot among the others. */
    public int stackOffset(Instr slot) {
        return stackOffsets[slot.id()];
    }

    public Arguments.Place parameter(int index) {
        return parameters.get(index);
    }

    public Procedure procedure() {
        return procedure;
    }

    public Source sourceOf(Value value) {
        return sources.get(value.id());
    }

    /** Values come here in the order of their ids. The entries of those that are skipped mean nothing. */
    void setSource(Value value, Source source) {
        while (sources.size() <= value.id()) {
            sources.add(source);
        }
    }

    /** The room that the IR's stack slots take. */
    public int stackSlotBytes() {
        return stackSlotBytes;
    }

    /** The most room that the arguments of one call take on the stack. */
    public int outgoingBytes() {
        return outgoingBytes;
    }

    /** Whether the code must suit a shared library. */
    public boolean isForLibrary() {
        return isForLibrary;
    }

    public boolean usesDoubles() {
        return usesDoubles;
    }
}
