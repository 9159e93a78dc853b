package stc.optimizer.graph;

import java.util.List;
import org.jspecify.annotations.Nullable;
import stc.ir.Block;
import stc.ir.Instr;
import stc.ir.Kind;

/** Rewrites a block's instructions one by one, each into any code, with branches of its own if need be. */
public final class Rewriter {
    /** How one instruction is rewritten. */
    public interface Rule {
        /**
         * Emits the instruction's replacement at the cursor.
         *
         * @return the new value, which is any instruction if the old one had no result; or null to keep the old one
         */
        @Nullable
        Instr rewrite(Instr instr);
    }

    private Rewriter() {}

    /** Leaves the cursor in the block that now has the terminator, and says whether anything changed. */
    public static boolean rewriteBody(Cursor cursor, Block block, Rule rule) {
        Block parking = cursor.function().newBlock();
        List<Block> blocks = cursor.function().blocks();
        blocks.remove(blocks.size() - 1);
        block.giveTerminatorTo(parking);
        cursor.in(block);
        boolean changed = false;
        for (Instr instr : block.takeBody()) {
            cursor.at(instr.position());
            Instr replacement = rule.rewrite(instr);
            if (replacement == null) {
                cursor.block().add(instr);
            } else {
                changed = true;
                if (instr.kind() != Kind.VOID) {
                    instr.replaceWith(replacement);
                }
            }
        }
        parking.giveTerminatorTo(cursor.block());
        return changed;
    }
}
