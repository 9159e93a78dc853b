package stc.optimizer.pass;

import stc.ir.Block;
import stc.ir.Function;
import stc.ir.Instr;

/**
 * A routine that has been optimised for some calls, ready to be inlined.
 *
 * @param hotSize the instructions that are expected to run
 * @param size all the instructions
 */
record Body(Function function, int hotSize, int size) {
    private static final int CALL_SIZE = 3;

    /** The cold blocks must be marked. */
    static Body of(Function function) {
        int hotSize = 0;
        int size = 0;
        for (Block block : function.blocks()) {
            int blockSize = block.successors().size() == 2 ? 1 : 0;
            for (Instr instr : block.body()) {
                blockSize += sizeOf(instr);
            }
            size += blockSize;
            hotSize += block.isCold() ? 0 : blockSize;
        }
        return new Body(function, hotSize, size);
    }

    private static int sizeOf(Instr instr) {
        return switch (instr.op()) {
            case PARAM, CONST, CONST_DOUBLE, OBJECT, CAPTURED, TAG, UNTAG, RARE -> 0;
            case SEND, INVOKE, CALL_BLOCK, PRIMITIVE -> CALL_SIZE;
            case NEW, NEW_ARRAY, NEW_CELL, CLOSURE -> CALL_SIZE + instr.argCount() / 2;
            default -> 1;
        };
    }
}
