package stc.optimizer.graph;

import stc.ir.Block;
import stc.ir.Function;

/** The way from a block to one of its successors. */
public record Edge(Block from, Block to) {
    /** The block at whose end code runs on this edge alone, which is a new one if {@code from} has another. */
    public Block place(Function function) {
        return from.successors().size() == 1 ? from : function.splitEdge(from, to);
    }
}
