package stc.ir.debug;

import stc.ir.Attribute;
import stc.ir.Instr;
import stc.ir.Op;

/** What has a variable's value at one place in a function. */
public sealed interface Holder {
    Holder NOTHING = new Nothing();

    /** The optimiser has lost track. */
    record Nothing() implements Holder {}

    record Parameter(int index) implements Holder {}

    /** A value that is not a pointer. */
    record Immediate(long bits) implements Holder {}

    /**
     * The latest result of an instruction of the same function, or if that is a stack slot, what is stored there. This is
     * no use of the instruction, which may since have been replaced or removed.
     */
    record Result(Instr instr) implements Holder {}

    /** One of the values in a closure. */
    record Captured(Holder closure, int index) implements Holder {}

    /** The binding of a variable that belongs to no activation, as the {@link Catalogue} knows it. */
    record Global(Attribute binding) implements Holder {}

    static Holder of(Instr value) {
        Instr current = value.current();
        if (current.is(Op.PARAM)) {
            return new Parameter((int) current.number());
        }
        return current.is(Op.CONST) ? new Immediate(current.number()) : new Result(current);
    }
}
