package stc.regalloc;

/**
 * A copy that the allocator inserted. Each end is a register, or with {@link RegisterFile#NONE} the home of that end's
 * value. At least one end is a register.
 */
public final class Move extends Operation {
    final Value source;
    final int from;
    final Value target;
    final int to;

    /** Whether it saves a value in its own slot, which is needless if the value is stored at its definition. */
    final boolean spill;

    Move(Value source, int from, Value target, int to, boolean spill) {
        this.source = source;
        this.from = from;
        this.target = target;
        this.to = to;
        this.spill = spill;
    }

    static Move copy(Value value, int from, int to) {
        return new Move(value, from, value, to, false);
    }

    static Move spill(Value value, int from) {
        return new Move(value, from, value, RegisterFile.NONE, true);
    }

    public Value source() {
        return source;
    }

    public int from() {
        return from;
    }

    public Value target() {
        return target;
    }

    public int to() {
        return to;
    }
}
