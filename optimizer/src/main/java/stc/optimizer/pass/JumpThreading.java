package stc.optimizer.pass;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import stc.ir.Block;
import stc.ir.ClassSet;
import stc.ir.Condition;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Op;
import stc.ir.analysis.Dominators;
import stc.optimizer.graph.Duplication;
import stc.optimizer.graph.Refinements;

/**
 * Where a block ends in a test whose outcome one of its predecessors decides, gives that predecessor its own copy of
 * the block, which goes straight on. This is what turns a Boolean that an inlined method answers back into a branch.
 *
 * <pre>
 * b3: v4 = phi true from b1, false from b2
 *     is_class {True} v4, b5, b6                  becomes          b1: jump b5     b2: jump b6
 * </pre>
 */
final class JumpThreading {
    private static final int MAX_COPIED = 5;
    private static final int ALWAYS = 2;

    private final Function function;
    private final Refinements refinements;
    private final Duplication duplication;
    private final int blockLimit;

    private JumpThreading(Function function) {
        this.function = function;
        refinements = new Refinements(function);
        duplication = new Duplication(function);
        blockLimit = function.blockLimit();
    }

    static boolean run(Function function) {
        for (Block block : function.blocks()) {
            if (isCandidate(block)) {
                return new JumpThreading(function).run();
            }
        }
        return false;
    }

    private static boolean isCandidate(Block block) {
        if (block.predecessors().size() < 2 || block.body().size() > MAX_COPIED) {
            return false;
        }
        for (Instr instr : block.body()) {
            // Copies of an allocation may meet in a phi, through which nothing is inlined or kept out of the heap.
            boolean allocates = instr.is(Op.CLOSURE) || instr.is(Op.NEW_CELL) || instr.is(Op.NEW);
            if (allocates || instr.is(Op.LANDED) || instr.is(Op.ENTER_CLEANUP)) {
                return false;
            }
        }
        Instr end = block.terminator();
        return end.is(Op.IS_CLASS)
                || (!block.phis().isEmpty()
                        && (end.is(Op.BRANCH) || block.body().isEmpty()));
    }

    private boolean run() {
        boolean changed = false;
        for (Block block : List.copyOf(function.blocks())) {
            if (isCandidate(block) && !isLoopHeader(block)) {
                for (Block predecessor : List.copyOf(block.predecessors())) {
                    int outcome =
                            predecessor.id() < blockLimit ? outcomeFrom(predecessor, block) : BranchFolding.UNDECIDED;
                    if (outcome != BranchFolding.UNDECIDED) {
                        thread(predecessor, block, outcome);
                        changed = true;
                    }
                }
            }
        }
        if (changed) {
            duplication.repair();
        }
        return changed;
    }

    private boolean isLoopHeader(Block block) {
        Dominators dominators = refinements.dominators();
        for (Block predecessor : block.predecessors()) {
            if (predecessor.id() < blockLimit && dominators.order(predecessor) >= dominators.order(block)) {
                return true;
            }
        }
        return false;
    }

    private int outcomeFrom(Block predecessor, Block block) {
        Instr end = block.terminator();
        if (end.is(Op.IS_CLASS)) {
            Instr value = arriving(end.arg(0), predecessor, block);
            ClassSet classes =
                    value.block().equals(block) ? ClassSet.ALL : refinements.classesOnEdge(value, predecessor, block);
            classes = classes.intersection(end.arg(0).classes());
            ClassSet tested = end.attribute(ClassSet.class);
            return classes.isWithin(tested) ? 0 : classes.intersects(tested) ? BranchFolding.UNDECIDED : 1;
        }
        if (end.is(Op.BRANCH)) {
            Instr a = arriving(end.arg(0), predecessor, block);
            Instr b = arriving(end.arg(1), predecessor, block);
            boolean constant = a.is(Op.CONST) && b.is(Op.CONST);
            return constant
                    ? (end.attribute(Condition.class).holds(a.number(), b.number()) ? 0 : 1)
                    : BranchFolding.UNDECIDED;
        }
        return end.is(Op.RETURN) || (end.is(Op.JUMP) && passesOnToTest(block)) ? ALWAYS : BranchFolding.UNDECIDED;
    }

    /** Whether a block of phis alone only gathers values for the test or return in the next one. */
    private boolean passesOnToTest(Block block) {
        Block next = block.successor(0);
        Instr end = next.terminator();
        return (end.is(Op.IS_CLASS) || end.is(Op.RETURN))
                && next.id() < blockLimit
                && isCandidate(next)
                && !isLoopHeader(next)
                && block.phis().contains(arriving(end.arg(0), block, next));
    }

    private static Instr arriving(Instr value, Block predecessor, Block block) {
        return value.is(Op.PHI) && value.block().equals(block)
                ? value.arg(block.predecessors().indexOf(predecessor))
                : value;
    }

    private void thread(Block predecessor, Block block, int outcome) {
        Block copy = function.newBlock();
        copy.setCold(predecessor.isCold() || block.isCold());
        Map<Instr, Instr> copies = new HashMap<>();
        for (Instr phi : block.phis()) {
            copies.put(phi, copy.add(function.newCopy(phi, arriving(phi, predecessor, block))));
        }
        for (Instr instr : block.body()) {
            copies.put(instr, copy.add(function.newCopy(instr, Duplication.operandsOf(instr, copies))));
        }
        copies.forEach(duplication::record);
        predecessor.redirect(block, copy);
        Instr end = block.terminator();
        if (end.is(Op.RETURN)) {
            copy.terminate(function.newCopy(end, Duplication.operandsOf(end, copies)));
            return;
        }
        Block target = block.successor(outcome == ALWAYS ? 0 : outcome);
        Duplication.addEdgeOperands(block, target, copies);
        copy.terminate(function.newJump().at(end.position()), target);
    }
}
