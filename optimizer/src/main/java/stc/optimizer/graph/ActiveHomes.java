package stc.optimizer.graph;

import org.jspecify.annotations.Nullable;
import stc.ir.Block;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Op;

/** Which of a function's own unwind frames are open at each point. The blocks must be sorted. */
public final class ActiveHomes {
    /** An open frame, with those around it. */
    public record Frame(Instr entry, @Nullable Frame outer) {}

    private final @Nullable Frame[] atStart;

    public ActiveHomes(Function function) {
        atStart = new Frame[function.blockLimit()];
        for (Block block : function.blocks()) {
            Frame open = atStart[block.id()];
            for (Instr instr : block.body()) {
                open = after(instr, open);
            }
            for (Block successor : block.successors()) {
                atStart[successor.id()] = open;
            }
            if (block.terminator().is(Op.ENTER_HOME)) {
                atStart[block.successor(0).id()] = new Frame(block.terminator(), open);
            }
        }
    }

    public @Nullable Frame atStart(Block block) {
        return atStart[block.id()];
    }

    /** The innermost open frame after an instruction, given the one before it. */
    public static @Nullable Frame after(Instr instr, @Nullable Frame open) {
        if (instr.is(Op.ENTER_CLEANUP)) {
            return new Frame(instr, open);
        }
        return instr.is(Op.LEAVE_FRAME) && open != null ? open.outer : open;
    }

    public static boolean isOpen(Instr entry, @Nullable Frame innermost) {
        return innermost != null && (innermost.entry.equals(entry) || isOpen(entry, innermost.outer));
    }
}
