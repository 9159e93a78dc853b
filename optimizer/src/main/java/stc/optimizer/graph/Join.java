package stc.optimizer.graph;

import stc.ir.Block;
import stc.ir.ClassSet;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;

/** Where several paths meet, each bringing a value. */
public final class Join {
    private final Cursor cursor;
    private final Block block;
    private final Instr phi;

    public Join(Cursor cursor, Kind kind) {
        this.cursor = cursor;
        this.block = cursor.newBlock();
        this.phi = block.add(cursor.function().newInstr(Op.PHI, kind).at(cursor.position()));
        if (kind == Kind.OOP) {
            phi.typed(ClassSet.NONE);
        }
    }

    /** Ends the cursor's block with a jump here. */
    public void arrive(Instr value) {
        cursor.jump(block);
        phi.addArg(value);
        phi.typed(phi.classes().union(value.classes()));
    }

    /** Moves the cursor here, and answers the value. */
    public Instr finish() {
        cursor.in(block);
        return phi;
    }

    public Instr finishWith(Instr last) {
        arrive(last);
        return finish();
    }
}
