package stc.optimizer.pass;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import stc.ir.Block;
import stc.ir.Condition;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Likelihood;
import stc.ir.Op;
import stc.ir.analysis.Dominators;
import stc.ir.analysis.Loops;
import stc.ir.layout.Layout;
import stc.optimizer.flow.World;
import stc.optimizer.graph.ColdBlocks;
import stc.optimizer.graph.Cursor;
import stc.optimizer.graph.Duplication;
import stc.optimizer.graph.Edge;

/**
 * Keeps slow paths from merging back into the fast one. A cold block that would do so goes on in a cold copy of the
 * code instead, as far as the next loop header, so the fast path keeps its types and what it knows of memory.
 *
 * <p>An innermost loop also gets a gate, which the way in and the slow back edges go through. Whatever the gate checks
 * holds throughout the fast loop; if a check fails, the copy runs one turn and comes back to the gate.
 *
 * <pre>
 *        gate &lt;---------------+
 *       /    \                 |
 *   header    cold header      |
 *    ^  |  \      |            |
 *    |  |  slow   |            |
 *    |  |     \   |            |
 *    +-rest    cold rest ------+
 * </pre>
 */
final class ColdSplitting {
    /**
     * The way into a fast loop.
     *
     * @param checks an empty block before the header, where checks go
     * @param bailOut where a check goes if it fails
     */
    record Gate(Block entry, Block checks, Block bailOut, Block header) {}

    private static final int MAX_HOT_SIZE = 2500;

    private final Function function;
    private final Cursor code;
    private final Set<Block> stops = new HashSet<>();
    private final Map<Block, Gate> gates = new LinkedHashMap<>();
    private final Map<Block, Block> twins = new LinkedHashMap<>();
    private final Map<Block, Map<Instr, Instr>> copies = new HashMap<>();
    private final Duplication duplication;

    private ColdSplitting(Function function, Layout layout) {
        this.function = function;
        this.code = new Cursor(function, layout);
        this.duplication = new Duplication(function);
    }

    static boolean run(World world, Function function) {
        ColdBlocks.mark(function);
        if (Body.of(function).hotSize() > MAX_HOT_SIZE) {
            return false;
        }
        ColdSplitting pass = new ColdSplitting(function, world.universe().layout());
        pass.findStops();
        if (!pass.split()) {
            return false;
        }
        if (!pass.gates.isEmpty()) {
            TypePropagation.run(world, function);
            LoopHoisting.run(world, function, pass.gates.values());
        }
        return true;
    }

    private void findStops() {
        Dominators dominators = new Dominators(function);
        Loops loops = new Loops(function, dominators);
        for (Block block : function.blocks()) {
            if (dominators.isLoopHeader(block) || block.terminator().is(Op.ENTER_HOME)) {
                stops.add(block);
            }
        }
        for (Loops.Loop loop : loops.all()) {
            if (!loop.header().isCold() && isInnermostHot(loop)) {
                addGate(loop, loops);
            }
        }
    }

    private boolean isInnermostHot(Loops.Loop loop) {
        for (Block block : loop.blocks()) {
            if (!block.isCold()
                    && stops.contains(block)
                    && (!block.equals(loop.header()) || block.terminator().is(Op.ENTER_HOME))) {
                return false;
            }
        }
        return true;
    }

    private void addGate(Loops.Loop loop, Loops loops) {
        Block header = loop.header();
        Gate gate = new Gate(function.newBlock(), function.newBlock(), function.newBlock(), header);
        gate.bailOut.setCold(true);
        for (Instr phi : header.phis()) {
            gate.entry.add(function.newCopy(phi));
        }
        for (Block predecessor : List.copyOf(header.predecessors())) {
            if (predecessor.isCold() || !loops.contains(loop, predecessor)) {
                passOperands(predecessor, header, gate.entry, Map.of());
                predecessor.redirect(header, gate.entry);
            }
        }
        // This stands for the checks until they are known.
        Instr anything = code.in(gate.entry).at(header.terminator().position()).word(0);
        code.branch(Condition.EQUAL, anything, anything, gate.checks, gate.bailOut)
                .expecting(Likelihood.FIRST);
        for (Block way : List.of(gate.checks, gate.bailOut)) {
            code.in(way).jump(header);
            for (int i = 0; i < header.phis().size(); i++) {
                header.phis().get(i).addArg(gate.entry.phis().get(i));
            }
        }
        gates.put(header, gate);
        stops.add(gate.entry);
    }

    private boolean split() {
        List<Edge> rejoins = new ArrayList<>();
        for (Block block : function.blocks()) {
            for (Block successor : block.successors()) {
                Gate gate = gates.get(successor);
                if (block.isCold()
                        && !successor.isCold()
                        && (!stops.contains(successor) || (gate != null && gate.bailOut.equals(block)))) {
                    rejoins.add(new Edge(block, successor));
                }
            }
        }
        Deque<Block> work = new ArrayDeque<>();
        for (Edge edge : rejoins) {
            work.add(edge.to());
        }
        while (!work.isEmpty()) {
            Block block = work.remove();
            if (!twins.containsKey(block)) {
                copyBody(block);
                for (Block successor : block.successors()) {
                    if (!successor.isCold() && !stops.contains(successor)) {
                        work.add(successor);
                    }
                }
            }
        }
        twins.forEach(this::copyTerminator);
        for (Edge edge : rejoins) {
            Block twin = Objects.requireNonNull(twins.get(edge.to()));
            passOperands(edge.from(), edge.to(), twin, Map.of());
            edge.from().redirect(edge.to(), twin);
        }
        if (!rejoins.isEmpty()) {
            duplication.repair();
        }
        return !rejoins.isEmpty();
    }

    private void copyBody(Block block) {
        Block twin = function.newBlock();
        twin.setCold(true);
        Map<Instr, Instr> local = new HashMap<>();
        for (Instr phi : block.phis()) {
            local.put(phi, twin.add(function.newCopy(phi)));
        }
        for (Instr instr : block.body()) {
            local.put(instr, twin.add(function.newCopy(instr, Duplication.operandsOf(instr, local))));
        }
        local.forEach(duplication::record);
        twins.put(block, twin);
        copies.put(block, local);
    }

    private void copyTerminator(Block block, Block twin) {
        Map<Instr, Instr> local = Objects.requireNonNull(copies.get(block));
        Block[] targets = new Block[block.successors().size()];
        for (int i = 0; i < targets.length; i++) {
            Block successor = block.successor(i);
            Gate gate = gates.get(successor);
            targets[i] = gate != null ? gate.entry : twins.getOrDefault(successor, successor);
            passOperands(block, successor, targets[i], local);
        }
        Instr terminator = block.terminator();
        duplication.record(
                terminator,
                twin.terminate(function.newCopy(terminator, Duplication.operandsOf(terminator, local)), targets));
    }

    /** Gives the phis of {@code standIn} the operands that those of {@code target} get from {@code from}. */
    private static void passOperands(Block from, Block target, Block standIn, Map<Instr, Instr> local) {
        int place = target.predecessors().indexOf(from);
        for (int i = 0; i < target.phis().size(); i++) {
            Instr operand = target.phis().get(i).arg(place);
            standIn.phis().get(i).addArg(local.getOrDefault(operand, operand));
        }
    }
}
