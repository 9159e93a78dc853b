package stc.x86.select;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import stc.ir.Block;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Op;
import stc.regalloc.MachineBlock;
import stc.regalloc.Procedure;

/**
 * Makes a procedure's blocks from a function's. It puts a block on each edge from a branch to a join. It leaves out a
 * join that only returns, so that each way there returns by itself, with its own value and its own need for a frame.
 */
final class Graph {
    /**
     * What a machine block stands for.
     *
     * @param block the block whose code it holds, or null if it only lies on an edge
     * @param join the join that it ends by going to, if any
     * @param input which of that join's predecessors it is
     */
    record Origin(@Nullable Block block, @Nullable Block join, int input) {}

    private final Procedure procedure;
    private final MachineBlock[] counterparts;
    private final List<Origin> origins = new ArrayList<>();
    /** For each block's two edges, their index among their targets' predecessors. */
    private final int[] inputs;

    Graph(Function function, Procedure procedure) {
        this.procedure = procedure;
        counterparts = new MachineBlock[function.blockLimit()];
        inputs = new int[2 * counterparts.length];
        for (Block block : function.blocks()) {
            for (int i = 0; i < block.predecessors().size(); i++) {
                Block predecessor = block.predecessors().get(i);
                inputs[2 * predecessor.id() + predecessor.successors().indexOf(block)] = i;
            }
        }
        for (Block block : function.blocks()) {
            if (!isSharedReturn(block)) {
                boolean jumpsToJoin = block.successors().size() == 1 && isJoin(block.successor(0));
                Origin origin = new Origin(block, jumpsToJoin ? block.successor(0) : null, inputs[2 * block.id()]);
                counterparts[block.id()] = newBlock(origin, block.isCold() || isRarelyEntered(block));
            }
        }
        for (Block block : function.blocks()) {
            for (int i = 0; i < block.successors().size(); i++) {
                link(block, i);
            }
        }
        procedure.orderBlocks();
    }

    Origin originOf(MachineBlock block) {
        return origins.get(block.id());
    }

    static boolean isSharedReturn(Block block) {
        return isJoin(block) && block.body().isEmpty() && block.terminator().is(Op.RETURN);
    }

    private static boolean isJoin(Block block) {
        return block.predecessors().size() > 1;
    }

    private static boolean isRarelyEntered(Block block) {
        if (block.predecessors().size() != 1) {
            return false;
        }
        Block predecessor = block.predecessors().get(0);
        return isRare(predecessor, predecessor.successors().indexOf(block));
    }

    private static boolean isRare(Block from, int index) {
        Instr terminator = from.terminator();
        return from.successors().size() == 2 && terminator.likelihood().isRare(index);
    }

    private void link(Block block, int index) {
        Block target = block.successor(index);
        MachineBlock from = counterparts[block.id()];
        if (block.successors().size() == 2 && isJoin(target)) {
            Origin origin = new Origin(null, target, inputs[2 * block.id() + index]);
            MachineBlock edge = newBlock(origin, target.isCold() || isRare(block, index));
            from.linkTo(edge);
            from = edge;
        }
        if (!isSharedReturn(target)) {
            from.linkTo(counterparts[target.id()]);
        }
    }

    private MachineBlock newBlock(Origin origin, boolean cold) {
        origins.add(origin);
        return procedure.newBlock(cold);
    }
}
