package stc.optimizer.pass;

import java.util.LinkedHashMap;
import java.util.Map;
import stc.ir.Block;
import stc.ir.Condition;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Op;
import stc.ir.analysis.Dominators;
import stc.ir.layout.Layout;
import stc.optimizer.graph.Ranges;

/**
 * Removes the overflow checks, bounds checks and comparisons that {@link Ranges} decide.
 *
 * <pre>
 * v2 = and v1, 255
 * v3 = add_checked v2, 1, b1, b2          becomes          v3 = add v2, 1
 * </pre>
 */
final class CheckElimination {
    private final Layout layout;
    private final Ranges ranges;

    private CheckElimination(Function function, Layout layout) {
        this.layout = layout;
        this.ranges = new Ranges(function, new Dominators(function), layout);
    }

    static boolean run(Function function, Layout layout) {
        CheckElimination pass = new CheckElimination(function, layout);
        Map<Block, Integer> decisions = new LinkedHashMap<>();
        for (Block block : function.blocks()) {
            for (Instr instr : block.body()) {
                pass.noteSigns(instr);
            }
            int decision = pass.decide(block.terminator());
            if (decision != BranchFolding.UNDECIDED) {
                decisions.put(block, decision);
            }
        }
        decisions.forEach((block, successor) -> {
            Instr check = block.terminator();
            if (check.is(Op.BRANCH)) {
                function.keepOnlySuccessor(block, successor);
            } else {
                removeOverflowCheck(function, check);
            }
        });
        function.sortBlocks();
        return !decisions.isEmpty();
    }

    /** Makes a checked operation, which ends its block, a plain one. */
    static void removeOverflowCheck(Function function, Instr checked) {
        Op plain =
                switch (checked.op()) {
                    case ADD_CHECKED -> Op.ADD;
                    case SUB_CHECKED -> Op.SUB;
                    default -> Op.MUL;
                };
        function.keepOnlySuccessor(checked.block(), 0);
        checked.block().add(checked.become(plain, checked.args()));
    }

    private void noteSigns(Instr instr) {
        boolean divides = instr.is(Op.FLOOR_DIVIDE) || instr.is(Op.FLOOR_MODULO);
        if (divides
                && ranges.in(instr.arg(0), instr.block()).low() >= 0
                && ranges.in(instr.arg(1), instr.block()).low() >= 0) {
            instr.withNumber(1);
        }
    }

    private int decide(Instr check) {
        if (check.is(Op.ADD_CHECKED) || check.is(Op.SUB_CHECKED) || check.is(Op.MUL_CHECKED)) {
            return ranges.exactResultOf(check) == null ? BranchFolding.UNDECIDED : 0;
        }
        if (!(check.attribute() instanceof Condition condition) || condition.comparesDoubles()) {
            return BranchFolding.UNDECIDED;
        }
        Block block = check.block();
        Instr index = Ranges.indexCheckedBy(check, layout);
        if (index != null) {
            return outcome(ranges.in(index, block).low() > 0 && ranges.isAtMost(index, check.arg(1), block), false);
        }
        Ranges.Range a = ranges.in(check.arg(0), block);
        Ranges.Range b = ranges.in(check.arg(1), block);
        return switch (condition) {
            case LESS -> outcome(a.high() < b.low(), ranges.isAtMost(check.arg(1), check.arg(0), block));
            case LESS_EQUAL -> outcome(ranges.isAtMost(check.arg(0), check.arg(1), block), a.low() > b.high());
            case BELOW -> outcome(a.low() >= 0 && a.high() < b.low(), false);
            case BELOW_EQUAL -> outcome(a.low() >= 0 && a.high() <= b.low(), false);
            case EQUAL -> outcome(undoesShift(check.arg(0), check.arg(1)), a.high() < b.low() || b.high() < a.low());
            default -> BranchFolding.UNDECIDED;
        };
    }

    /** Whether this is the test that a left shift lost no bits, and it cannot have. */
    private boolean undoesShift(Instr restored, Instr original) {
        Instr shifted = restored.is(Op.SAR) ? restored.arg(0) : restored;
        return restored.is(Op.SAR)
                && shifted.is(Op.SHL)
                && shifted.arg(0).equals(original)
                && shifted.arg(1).equals(restored.arg(1))
                && ranges.fitsAfter(shifted);
    }

    private static int outcome(boolean always, boolean never) {
        return always ? 0 : never ? 1 : BranchFolding.UNDECIDED;
    }
}
