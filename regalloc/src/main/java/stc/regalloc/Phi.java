package stc.regalloc;

/** A value that a block receives from its predecessors, with one input for each in their order. */
final class Phi {
    final Value result;
    final Value[] inputs;

    /** The distance from the start of the block to the result's first use. */
    int firstUse = Liveness.FAR;

    int register = RegisterFile.NONE;

    Phi(Value result, Value[] inputs) {
        this.result = result;
        this.inputs = inputs;
    }

    boolean isNeeded() {
        return firstUse != Value.DEAD || !result.tracked;
    }
}
