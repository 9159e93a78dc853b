package stc.ir;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import stc.ir.analysis.Dominators;
import stc.ir.text.IrPrinter;

/**
 * Checks what every pass may assume of a function, without changing it.
 *
 * <ol>
 *   <li>Each block is listed once and ends with a terminator, which has as many different successors as its operation
 *       says. Predecessors mirror successors, and the entry has none.
 *   <li>Each instruction is listed once, in the block that it names and in the part that suits its operation, and has
 *       not been replaced. Parameters are in the entry block, and exist.
 *   <li>A phi has one operand for each predecessor. Operands, result and attribute fit the {@link Signatures}.
 *   <li>Each operand is an instruction of the function, and dominates its use; a phi's use is at the end of the
 *       predecessor. A terminator's value exists only along its first edge.
 *   <li>An {@link Op#ADDRESS} is not live across anything that may collect, since it may not keep its object alive.
 * </ol>
 *
 * Blocks that the entry does not reach need only meet the first two.
 */
public final class IrVerifier {
    /** Names the invariant that is broken, and shows the function. */
    public static final class Violation extends IllegalStateException {
        private static final long serialVersionUID = 1;

        Violation(String message) {
            super(message);
        }
    }

    private final Function function;
    private final Block[] blocks;
    private final Instr[] instrs;
    /** Each instruction's index in its block's body; -1 for a phi, and the body's size for a terminator. */
    private final int[] indexes;

    private final boolean[] reachable;

    private IrVerifier(Function function) {
        this.function = function;
        blocks = new Block[function.blockLimit()];
        reachable = new boolean[blocks.length];
        instrs = new Instr[function.instrLimit()];
        indexes = new int[instrs.length];
    }

    /** Throws a {@link Violation} at the first fault. */
    public static void verify(Function function) {
        new IrVerifier(function).run();
    }

    /** The same, for a function that a back end must be able to compile. */
    public static void verifyLowered(Function function) {
        IrVerifier verifier = new IrVerifier(function);
        verifier.run();
        for (Instr instr : verifier.instrs) {
            if (instr != null) {
                verifier.require(instr.op().isMachine(), instr, "is not a machine operation");
            }
        }
    }

    private void run() {
        for (Block block : function.blocks()) {
            require(block.id() < blocks.length && blocks[block.id()] == null, block, "is listed twice");
            blocks[block.id()] = block;
            require(block.isTerminated(), block, "has no terminator");
        }
        for (Block block : function.blocks()) {
            checkEdges(block);
            checkPlacement(block);
        }
        require(function.entry().predecessors().isEmpty(), function.entry(), "is the entry, but has predecessors");

        List<Block> order = function.reversePostorder();
        order.forEach(block -> reachable[block.id()] = true);
        Dominators dominators = new Dominators(function, order);
        for (Block block : order) {
            for (Instr instr : block.instructions()) {
                checkSignature(instr);
                checkOperands(instr, dominators);
            }
        }
    }

    private void checkEdges(Block block) {
        Op op = block.terminator().op();
        require(op.isTerminator(), block.terminator(), "ends a block, but is no terminator");
        require(block.successors().size() == op.successorCount(), block, "has the wrong number of successors");
        for (Block successor : block.successors()) {
            require(isListed(successor), block, "leads to a block that is not in the function");
            require(Collections.frequency(block.successors(), successor) == 1, block, "has one successor twice");
            require(
                    Collections.frequency(successor.predecessors(), block) == 1,
                    block,
                    "is not once among its successor's predecessors");
        }
        for (Block predecessor : block.predecessors()) {
            require(
                    isListed(predecessor) && predecessor.successors().contains(block),
                    block,
                    "has a predecessor that does not lead to it");
        }
    }

    private void checkPlacement(Block block) {
        for (Instr phi : block.phis()) {
            place(phi, block, -1);
            require(phi.is(Op.PHI), phi, "is among the phis");
        }
        int index = 0;
        for (Instr instr : block.body()) {
            place(instr, block, index++);
            require(!instr.is(Op.PHI) && !instr.op().isTerminator(), instr, "is in a block's body");
            if (instr.is(Op.PARAM)) {
                require(block.equals(function.entry()), instr, "is outside the entry block");
                require(
                        instr.number() >= 0
                                && instr.number() < function.parameters().size(),
                        instr,
                        "is no parameter");
            }
        }
        place(block.terminator(), block, index);
    }

    private void place(Instr instr, Block block, int index) {
        require(instr.id() < instrs.length && instrs[instr.id()] == null, instr, "is listed twice, or is foreign");
        require(instr.block().equals(block), instr, "names another block than its own");
        require(!instr.isReplaced(), instr, "has been replaced, but is still in its block");
        instrs[instr.id()] = instr;
        indexes[instr.id()] = index;
    }

    private void checkSignature(Instr instr) {
        if (instr.is(Op.PHI)) {
            require(instr.argCount() == instr.block().predecessors().size(), instr, "needs one operand for each edge");
        }
        require(Signatures.operandsFit(instr), instr, "has the wrong number or kinds of operands");
        require(Signatures.resultFits(instr), instr, "has the wrong kind of result");
        require(Signatures.attributeFits(instr), instr, "has the wrong attribute");
    }

    private void checkOperands(Instr user, Dominators dominators) {
        for (int i = 0; i < user.argCount(); i++) {
            Instr value = user.arg(i);
            Block block = user.is(Op.PHI) ? user.block().predecessors().get(i) : user.block();
            if (!reachable[block.id()]) {
                continue;
            }
            if (value.id() >= instrs.length || !value.equals(instrs[value.id()])) {
                throw violation(user, "uses " + value + ", which is not in the function");
            }
            int index = user.is(Op.PHI) ? block.body().size() + 1 : indexes[user.id()];
            boolean onOwnEdge = user.is(Op.PHI) && value.equals(block.terminator());
            if (onOwnEdge ? !block.successor(0).equals(user.block()) : !reaches(value, block, index, dominators)) {
                throw violation(user, "uses " + value + ", which does not dominate it");
            }
            if (value.is(Op.ADDRESS)) {
                checkNoCollectionSince(value, block, index);
            }
        }
    }

    /** Whether every path to the place before {@code index} in {@code block} defines the value. */
    private boolean reaches(Instr value, Block block, int index, Dominators dominators) {
        Block home = value.block();
        if (!reachable[home.id()]) {
            return false;
        }
        if (!value.op().isTerminator()) {
            return home.equals(block) ? indexes[value.id()] < index : dominators.dominates(home, block);
        }
        Block first = home.successor(0);
        for (Block other : first.predecessors()) {
            if (!other.equals(home) && reachable[other.id()] && !dominators.dominates(first, other)) {
                return false;
            }
        }
        return dominators.dominates(first, block);
    }

    /** Walks back from a use to the definition, along every path. */
    private void checkNoCollectionSince(Instr address, Block block, int index) {
        Set<Block> seen = new HashSet<>();
        Deque<Block> pending = new ArrayDeque<>();
        for (Block current = block; current != null; current = pending.poll(), index = Integer.MAX_VALUE) {
            boolean defines = current.equals(address.block());
            List<Instr> body = current.body();
            for (int i = defines ? indexes[address.id()] : 0; i < Math.min(index, body.size()); i++) {
                require(!mayCollect(body.get(i).op()), address, "is live across a poll, call or allocation");
            }
            for (Block predecessor : defines ? List.<Block>of() : current.predecessors()) {
                if (reachable[predecessor.id()] && seen.add(predecessor)) {
                    pending.add(predecessor);
                }
            }
        }
    }

    private static boolean mayCollect(Op op) {
        return switch (op) {
            case POLL, CALL, CALL_INDIRECT, CALL_FOREIGN, SEND, INVOKE, PRIMITIVE, CALL_BLOCK -> true;
            case NEW, NEW_INDEXED, NEW_ARRAY, NEW_CELL, CLOSURE, BOX -> true;
            default -> false;
        };
    }

    private boolean isListed(Block block) {
        return block.id() < blocks.length && block.equals(blocks[block.id()]);
    }

    private void require(boolean condition, Object subject, String fault) {
        if (!condition) {
            throw violation(subject, fault);
        }
    }

    private Violation violation(Object subject, String fault) {
        String what = subject instanceof Instr instr ? instr + " (" + instr.op() + ")" : subject.toString();
        boolean printable = function.blocks().stream().allMatch(Block::isTerminated);
        return new Violation(
                "in " + function + ": " + what + " " + fault + (printable ? "\n" + IrPrinter.print(function) : ""));
    }
}
