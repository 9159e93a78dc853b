package stc.regalloc;

import org.jspecify.annotations.Nullable;

/** A cycle of hot blocks. Cold blocks belong to no loop, so the ways in and out that they add do not spoil one. */
public final class Loop {
    final MachineBlock header;

    @Nullable
    Loop parent;

    boolean innermost = true;

    /** The most words and doubles that are live at once in it. */
    int wordPressure;

    int doublePressure;

    /** How often it makes a call, for each run of the procedure. */
    float callWeight;

    /** The registers that its phis start each turn in. */
    long phiRegisters;

    Loop(MachineBlock header) {
        this.header = header;
    }

    public MachineBlock header() {
        return header;
    }

    public boolean isInnermost() {
        return innermost;
    }

    public boolean contains(MachineBlock block) {
        Loop around = block.loop;
        while (around != null && !around.equals(this)) {
            around = around.parent;
        }
        return around != null;
    }

    Loop outermost() {
        Loop loop = this;
        while (loop.parent != null) {
            loop = loop.parent;
        }
        return loop;
    }
}
