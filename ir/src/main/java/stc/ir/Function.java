package stc.ir;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A control-flow graph in SSA form. Its entry block has no predecessors; its loops need not be reducible. */
public final class Function {
    private final String name;
    private final List<Kind> parameters;
    private final Position position;
    private final List<Block> blocks = new ArrayList<>();
    private boolean exported;
    private boolean compact;
    private long weight;
    private boolean moved;
    private int instrLimit;
    private int blockLimit;

    public Function(String name, List<Kind> parameters, Position position) {
        this.name = name;
        this.parameters = parameters;
        this.position = position;
        newBlock();
    }

    /** The linker symbol, which is unique in the program. */
    public String name() {
        return name;
    }

    public List<Kind> parameters() {
        return parameters;
    }

    /** Where the function's source starts. */
    public Position position() {
        return position;
    }

    /** Whether the symbol is visible to the runtime, rather than local to the object file. */
    public boolean isExported() {
        return exported;
    }

    public void export() {
        exported = true;
    }

    /** Whether the size of its machine code matters more than the speed. */
    public boolean isCompact() {
        return compact;
    }

    public void setCompact(boolean value) {
        compact = value;
    }

    /** How much work a profile saw its source do, or zero. */
    public long weight() {
        return weight;
    }

    public void setWeight(long value) {
        weight = value;
    }

    /** Whether the code has to leave a shrunk executable for its library. */
    public boolean isMoved() {
        return moved;
    }

    public void setMoved(boolean value) {
        moved = value;
    }

    public Block entry() {
        return blocks.get(0);
    }

    /** The blocks, with the entry first. */
    public List<Block> blocks() {
        return blocks;
    }

    public int instrLimit() {
        return instrLimit;
    }

    public int blockLimit() {
        return blockLimit;
    }

    public Block newBlock() {
        Block block = new Block(blockLimit++);
        blocks.add(block);
        return block;
    }

    /** Makes an instruction that is in no block yet. */
    public Instr newInstr(Op op, Kind kind, Instr... args) {
        return new Instr(instrLimit++, op, kind, args);
    }

    /** Makes an instruction like {@code original}, which may be of another function, with other operands. */
    public Instr newCopy(Instr original, Instr... args) {
        return newInstr(original.op(), original.kind(), args)
                .withNumber(original.number())
                .with(original.attribute())
                .at(original.position())
                .expecting(original.likelihood())
                .typed(original.classes());
    }

    public Instr newJump() {
        return newInstr(Op.JUMP, Kind.VOID);
    }

    /** Puts a new, empty block on an edge, and answers it. */
    public Block splitEdge(Block from, Block to) {
        Block middle = newBlock();
        middle.setCold(from.isCold() || to.isCold());
        from.interpose(middle, newJump().at(from.terminator().position()), to);
        return middle;
    }

    /** Replaces the block's two-way terminator by a jump to the successor at {@code index}. */
    public void keepOnlySuccessor(Block block, int index) {
        block.keepOnlySuccessor(index, newJump().at(block.terminator().position()));
    }

    /** Drops the blocks that the entry does not reach, and puts the rest in reverse postorder. */
    public void sortBlocks() {
        List<Block> sorted = reversePostorder();
        boolean[] reached = new boolean[blockLimit];
        for (Block block : sorted) {
            reached[block.id()] = true;
        }
        for (Block block : blocks) {
            if (!reached[block.id()]) {
                block.removeTerminator();
            }
        }
        blocks.clear();
        blocks.addAll(sorted);
    }

    /** The blocks that the entry reaches, in a list of their own. */
    public List<Block> reversePostorder() {
        int[] visits = new int[blockLimit];
        List<Block> postorder = new ArrayList<>(blocks.size());
        List<Block> path = new ArrayList<>();
        path.add(entry());
        visits[entry().id()] = 1;
        while (!path.isEmpty()) {
            Block block = path.get(path.size() - 1);
            // The last successor is visited first, so that the first one follows its block in the result.
            int next = block.successors().size() - visits[block.id()]++;
            if (next < 0) {
                postorder.add(path.remove(path.size() - 1));
            } else if (visits[block.successor(next).id()] == 0) {
                visits[block.successor(next).id()] = 1;
                path.add(block.successor(next));
            }
        }
        Collections.reverse(postorder);
        return postorder;
    }

    @Override
    public String toString() {
        return name;
    }
}
