package stc.optimizer.flow;

import java.util.List;

/** All the calls, with one number of arguments, of blocks that have escaped. */
final class BlockSummary extends Summary {
    private int blocksSeen;

    BlockSummary(Analysis analysis, int parameterCount) {
        super(analysis, parameterCount);
    }

    @Override
    void findCallees(Type[] operands) {
        List<Identity.BlockValue> blocks = analysis.identities.escapedBlocks(this);
        while (blocksSeen < blocks.size()) {
            calls.enterBlock(blocks.get(blocksSeen++), operands);
        }
    }
}
