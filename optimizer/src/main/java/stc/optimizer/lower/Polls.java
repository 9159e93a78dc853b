package stc.optimizer.lower;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import stc.ir.Attribute;
import stc.ir.Block;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.ir.analysis.Dominators;
import stc.ir.analysis.Loops;
import stc.ir.layout.Layout;
import stc.optimizer.graph.Edge;
import stc.optimizer.graph.Ranges;
import stc.optimizer.model.Primitive;

/**
 * Places the polls, so that every recursion and every loop that may run long meets one. A path that makes no call
 * needs none, which lets a function that calls only to report errors run without one.
 */
final class Polls {
    /** A loop with a counter that stays below this, or below a length, ends soon enough by itself. */
    private static final int SHORT_LOOP = 1 << 16;

    private final Function function;
    private final Layout layout;
    private final Dominators dominators;
    private final Loops loops;
    private @Nullable Ranges ranges;

    private Polls(Function function, Layout layout) {
        this.function = function;
        this.layout = layout;
        this.dominators = new Dominators(function);
        this.loops = new Loops(function, dominators);
    }

    /** The blocks must be sorted, with the cold ones marked. */
    static void place(Function function, Layout layout, boolean forSpeed) {
        Polls polls = new Polls(function, layout);
        List<Edge> backEdges = polls.backEdgesToPoll(forSpeed);
        polls.beforeCalls(forSpeed);
        for (Edge edge : backEdges) {
            Block latch = edge.place(function);
            polls.insert(latch, latch.body().size());
        }
        function.sortBlocks();
    }

    private List<Edge> backEdgesToPoll(boolean forSpeed) {
        List<Edge> edges = new ArrayList<>();
        for (Block block : function.blocks()) {
            for (Block successor : block.successors()) {
                if (dominators.order(successor) <= dominators.order(block)
                        && !(forSpeed && isShort(block, successor))) {
                    edges.add(new Edge(block, successor));
                }
            }
        }
        return edges;
    }

    private boolean isShort(Block latch, Block header) {
        Loops.Loop loop = loops.loopOf(header);
        if (loop == null || !loop.isInnermost() || !loop.header().equals(header) || !loop.equals(loops.loopOf(latch))) {
            return false;
        }
        if (ranges == null) {
            ranges = new Ranges(function, dominators, layout);
        }
        for (Instr counter : header.phis()) {
            Ranges.Range range = ranges.in(counter, latch);
            boolean isBounded = ranges.isLengthBound(range.high())
                    ? range.low() >= -Ranges.maxLength(layout)
                    : range.low() >= 0 && range.high() <= layout.smallInteger(SHORT_LOOP);
            if (isBounded
                    && ranges.directionOf(counter.arg(header.predecessors().indexOf(latch)), counter) != 0
                    && header.predecessors().size() == 2) {
                return true;
            }
        }
        return false;
    }

    private void beforeCalls(boolean forSpeed) {
        Block common = null;
        for (Block block : function.blocks()) {
            if (firstCall(block) >= 0 && !(forSpeed && block.isCold())) {
                common = common == null ? block : dominators.common(common, block);
            }
        }
        while (common != null && loops.depth(common) > 0) {
            common = dominators.parent(common);
        }
        boolean[] polled = new boolean[function.blockLimit()];
        for (Block block : function.blocks()) {
            int call = firstCall(block);
            polled[block.id()] = !block.equals(function.entry())
                    && polled[dominators.parent(block).id()];
            if (!polled[block.id()] && (call >= 0 || block.equals(common))) {
                insert(block, call >= 0 ? call : block.body().size());
                polled[block.id()] = true;
            }
        }
    }

    /** Its place in the body, or -1. A primitive counts, so that no poll parts its result from what is done with it. */
    private static int firstCall(Block block) {
        List<Instr> body = block.body();
        for (int i = 0; i < body.size(); i++) {
            Instr instr = body.get(i);
            if (instr.is(Op.SEND)
                    || instr.is(Op.INVOKE)
                    || instr.is(Op.CALL_BLOCK)
                    || instr.attribute() instanceof Primitive.Declared
                    || instr.attribute() instanceof Primitive.Foreign) {
                return i;
            }
        }
        Attribute last = block.terminator().attribute();
        return last == Primitive.Builtin.PERFORM || last instanceof Primitive.Declared ? body.size() : -1;
    }

    private void insert(Block block, int index) {
        Instr next = index < block.body().size() ? block.body().get(index) : block.terminator();
        Instr poll = function.newInstr(Op.POLL, Kind.VOID).at(next.position());
        poll.moveTo(block);
        block.body().add(index, poll);
    }
}
