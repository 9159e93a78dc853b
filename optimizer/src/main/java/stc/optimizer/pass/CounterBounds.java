package stc.optimizer.pass;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import stc.ir.Block;
import stc.ir.ClassSet;
import stc.ir.Condition;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.ir.analysis.Dominators;
import stc.optimizer.graph.Cursor;
import stc.optimizer.graph.Ranges;

/**
 * Checks at a loop's gate, for all its turns, an index that is the counter plus or minus values that do not change. If
 * the first and last such index are in range, so are all, and the sums in the loop cannot overflow.
 *
 * <pre>
 * gate:                                           gate: require 0 &lt; start + v2, limit + v2 &lt;= length
 * loop: v3 = add_checked counter, v2    becomes   loop: v3 = add counter, v2
 *       branch below (v3 - 1), length
 * </pre>
 */
final class CounterBounds {
    private static final int MAX_SUMS = 3;

    /** The extremes of a value over the turns of the loop, as the gate computes them. */
    private record Span(Instr lowest, Instr highest) {}

    private final CountedLoop counted;
    private final Dominators dominators;
    private final Predicate<Instr> isInvariant;
    private final Cursor gate;
    private final Block bailOut;
    private final Map<Instr, Span> spans = new HashMap<>();

    CounterBounds(
            CountedLoop counted, Dominators dominators, Predicate<Instr> isInvariant, Cursor gate, Block bailOut) {
        this.counted = counted;
        this.dominators = dominators;
        this.isInvariant = isInvariant;
        this.gate = gate;
        this.bailOut = bailOut;
    }

    /** Answers whether the branch is a bounds check that the gate now makes sure of. */
    boolean hoist(Instr test) {
        Instr index = Ranges.indexCheckedBy(test, gate.layout());
        if (index == null || !isInvariant.test(test.arg(1)) || !isInvariant.test(counted.limit())) {
            return false;
        }
        Instr length = test.arg(1);
        if (!counted.isWithinLimit(test.block(), dominators)
                || !followsCounter(index, MAX_SUMS)
                || !isLikelyToPass(index, length)) {
            return false;
        }
        Span span = spanOf(index);
        gate.require(Condition.LESS, gate.integer(0), span.lowest, bailOut);
        gate.require(Condition.LESS_EQUAL, span.highest, length, bailOut);
        if (!index.equals(counted.counter())) {
            boundCounter();
        }
        return true;
    }

    private boolean followsCounter(Instr value, int depth) {
        if (value.equals(counted.counter()) || spans.containsKey(value)) {
            return true;
        }
        boolean isSum = value.is(Op.ADD_CHECKED) || value.is(Op.SUB_CHECKED);
        if (depth == 0 || !isSum || !counted.isWithinLimit(value.block(), dominators)) {
            return false;
        }
        int moving = movingOperandOf(value);
        return isInvariant.test(value.arg(1 - moving)) && followsCounter(value.arg(moving), depth - 1);
    }

    private int movingOperandOf(Instr sum) {
        return isInvariant.test(sum.arg(0)) ? 1 : 0;
    }

    /** A check that fails sends every turn the slow way, so it must not test an index that the loop never reaches. */
    private boolean isLikelyToPass(Instr index, Instr length) {
        if (index.equals(counted.counter())) {
            return counted.runsToItsLimit() || counted.limit().equals(length);
        }
        Instr step = counted.step();
        boolean meetsItsLimit =
                step.is(Op.CONST) && Math.abs(step.number()) == gate.layout().smallInteger(1);
        boolean lagsCounter = counted.ascends()
                && Ranges.isStep(index, counted.counter())
                && !Ranges.adds(index)
                && index.arg(1).is(Op.CONST)
                && index.arg(1).number() > 0;
        return counted.runsToItsLimit() && (meetsItsLimit || lagsCounter);
    }

    private Span spanOf(Instr value) {
        Span span = spans.get(value);
        if (span == null) {
            span = value.equals(counted.counter()) ? spanOfCounter() : spanOfSum(value);
            spans.put(value, span);
        }
        return span;
    }

    private Span spanOfCounter() {
        if (!counted.step().is(Op.CONST)) {
            gate.require(Condition.LESS, gate.integer(0), counted.step(), bailOut);
        }
        return new Span(counted.lowest(), counted.highest());
    }

    private Span spanOfSum(Instr sum) {
        int moving = movingOperandOf(sum);
        Span operand = spanOf(sum.arg(moving));
        Instr ofLowest = sumAtGate(sum, moving, operand.lowest);
        Instr ofHighest = sumAtGate(sum, moving, operand.highest);
        boolean reverses = moving == 1 && sum.is(Op.SUB_CHECKED);
        CheckElimination.removeOverflowCheck(gate.function(), sum);
        return reverses ? new Span(ofHighest, ofLowest) : new Span(ofLowest, ofHighest);
    }

    private Instr sumAtGate(Instr sum, int moving, Instr extreme) {
        Instr[] operands = sum.args();
        operands[moving] = extreme;
        return gate.attempt(sum.op(), Kind.OOP, bailOut, operands).typed(ClassSet.SMALL_INTEGER);
    }

    /** The loop has no more turns than the object has elements. Saying so of its counter saves a poll and a check. */
    private void boundCounter() {
        long most = Ranges.maxLength(gate.layout());
        gate.require(Condition.LESS_EQUAL, gate.immediate(-most), counted.lowest(), bailOut);
        gate.require(Condition.LESS_EQUAL, counted.highest(), gate.immediate(most), bailOut);
    }
}
