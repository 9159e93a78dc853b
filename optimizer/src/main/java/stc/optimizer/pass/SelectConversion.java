package stc.optimizer.pass;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import stc.ir.Block;
import stc.ir.ClassSet;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.ir.layout.Layout;
import stc.optimizer.graph.ColdBlocks;
import stc.optimizer.graph.Cursor;
import stc.optimizer.graph.Duplication;
import stc.optimizer.graph.Edge;
import stc.optimizer.graph.Refinements;

/**
 * Replaces a branch that only chooses between cheap values by a select, which the processor cannot mispredict. Adding
 * under a condition becomes adding zero otherwise. The phis that go said more of ranges than a select, so this is late.
 *
 * <pre>
 * b1: branch less v1, v2, b2, b3
 * b2: v4 = add_checked v3, 1          becomes          v6 = select less v1, v2, 1, 0
 * b3: v5 = phi v3, v4                                  v5 = add_checked v3, v6
 * </pre>
 */
final class SelectConversion {
    /** A binary search chooses two values. With selects it could not load ahead, and takes twice as long in a large Array. */
    private static final int MAX_SELECTS = 1;

    private static final int MAX_SPECULATED = 2;
    private static final Set<Op> CHEAP =
            EnumSet.of(Op.ADD, Op.SUB, Op.AND, Op.OR, Op.XOR, Op.SHL, Op.SAR, Op.TAG, Op.UNTAG);

    /**
     * One way from a branch to a join.
     *
     * @param sum the checked addition or subtraction on the way, if there is one
     */
    private record Arm(
            Edge arrival, List<Instr> body, @Nullable Instr sum) {
        Instr valueFor(Instr phi) {
            return phi.arg(arrival.to().predecessors().indexOf(arrival.from()));
        }
    }

    private final Block block;
    private final Instr branch;
    private final Arm first;
    private final Arm second;
    private final Block join;
    private final @Nullable Instr sum;

    private SelectConversion(Block block, Arm first, Arm second) {
        this.block = block;
        this.branch = block.terminator();
        this.first = first;
        this.second = second;
        this.join = first.arrival.to();
        this.sum = first.sum != null ? first.sum : second.sum;
    }

    static boolean run(Function function, Layout layout) {
        ColdBlocks.mark(function);
        Refinements refinements = new Refinements(function);
        boolean changed = false;
        for (Block block : List.copyOf(function.blocks())) {
            SelectConversion choice = isOpenBranch(block) ? find(block) : null;
            if (choice != null && choice.isPossible(refinements)) {
                choice.convert(new Cursor(function, layout));
                changed = true;
            }
        }
        function.sortBlocks();
        return changed;
    }

    private static boolean isOpenBranch(Block block) {
        return block.terminator().is(Op.BRANCH)
                && !block.successor(0).isCold()
                && !block.successor(1).isCold();
    }

    private static @Nullable SelectConversion find(Block block) {
        for (Arm first : armsFrom(block, block.successor(0))) {
            for (Arm second : armsFrom(block, block.successor(1))) {
                if (first.arrival.to().equals(second.arrival.to())) {
                    return new SelectConversion(block, first, second);
                }
            }
        }
        return null;
    }

    /** The successor may be the join itself, or lead there. */
    private static List<Arm> armsFrom(Block block, Block next) {
        List<Arm> arms = new ArrayList<>(List.of(new Arm(new Edge(block, next), List.of(), null)));
        Instr end = next.terminator();
        if (isEmpty(next) && (end.is(Op.ADD_CHECKED) || end.is(Op.SUB_CHECKED))) {
            Block summed = next.successor(0);
            if (isEmpty(summed)
                    && summed.terminator().is(Op.JUMP)
                    && next.successor(1).isCold()) {
                arms.add(new Arm(new Edge(summed, summed.successor(0)), List.of(), end));
            }
        } else if (end.is(Op.JUMP) && (isEmpty(next) || isCheap(next))) {
            arms.add(new Arm(new Edge(next, next.successor(0)), next.body(), null));
        }
        return arms;
    }

    private static boolean isEmpty(Block block) {
        return block.phis().isEmpty() && block.body().isEmpty();
    }

    private static boolean isCheap(Block block) {
        return block.predecessors().size() == 1
                && block.phis().isEmpty()
                && block.body().stream().allMatch(instr -> CHEAP.contains(instr.op()));
    }

    private boolean isPossible(Refinements refinements) {
        List<Instr> differing = join.phis().stream()
                .filter(phi -> !first.valueFor(phi).equals(second.valueFor(phi)))
                .toList();
        return (first.sum == null || second.sum == null)
                && (sum == null || refinements.classesIn(sum.arg(0), block).equals(ClassSet.SMALL_INTEGER))
                && first.body.size() + second.body.size() <= MAX_SPECULATED
                && differing.size() <= MAX_SELECTS
                && differing.stream().allMatch(phi -> canChoose(first.valueFor(phi), second.valueFor(phi)));
    }

    /** A Float that is still raw would have to be boxed on both ways, and a Boolean only puts the branch off. */
    private boolean canChoose(Instr a, Instr b) {
        if (sum != null && (a.equals(sum) || b.equals(sum))) {
            return a.equals(sum.arg(0)) || b.equals(sum.arg(0));
        }
        return Stream.of(a, b)
                .noneMatch(value -> value.kind() == Kind.DOUBLE
                        || value.classes().isWithin(ClassSet.BOOLEAN)
                        || value.is(Op.BOX)
                        || value.is(Op.BOX_OR_NIL));
    }

    private void convert(Cursor code) {
        List<Instr> phis = join.phis();
        List<Instr> ifFirst = phis.stream().map(first::valueFor).toList();
        List<Instr> ifSecond = phis.stream().map(second::valueFor).toList();
        block.removeTerminator();
        for (Arm arm : List.of(first, second)) {
            arm.body.forEach(block::add);
        }
        code.in(block).at(branch.position());
        Instr total = sum == null ? null : addAlways(sum, code);
        for (int i = 0; i < phis.size(); i++) {
            Instr a = ifFirst.get(i);
            Instr b = ifSecond.get(i);
            phis.get(i).addArg(total != null && (a.equals(sum) || b.equals(sum)) ? total : select(a, b, code));
        }
        code.jump(join);
    }

    /** Adding zero cannot overflow, so the slow path is still entered only under the condition. */
    private Instr addAlways(Instr original, Cursor code) {
        Instr zero = code.integer(0);
        Instr step = first.sum != null ? select(original.arg(1), zero, code) : select(zero, original.arg(1), code);
        Block overflow = original.block().successor(1);
        Duplication.addEdgeOperands(original.block(), overflow, Map.of());
        return code.at(original.position())
                .attempt(original.op(), Kind.OOP, overflow, original.arg(0), step)
                .typed(ClassSet.SMALL_INTEGER);
    }

    private Instr select(Instr a, Instr b, Cursor code) {
        return a.equals(b)
                ? a
                : code.emit(Op.SELECT, a.kind(), branch.arg(0), branch.arg(1), a, b)
                        .with(branch.attribute())
                        .typed(a.classes().union(b.classes()));
    }
}
