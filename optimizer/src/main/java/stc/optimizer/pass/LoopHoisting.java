package stc.optimizer.pass;

import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import stc.ir.Block;
import stc.ir.ClassSet;
import stc.ir.Condition;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Likelihood;
import stc.ir.Op;
import stc.ir.analysis.Loops;
import stc.optimizer.flow.World;
import stc.optimizer.graph.Cursor;
import stc.optimizer.graph.Refinements;
import stc.optimizer.model.Field;
import stc.optimizer.model.Routine;
import stc.optimizer.model.Shape;

/**
 * Moves what does not change in a fast loop to its gate, with the checks that it needs, and checks there the classes
 * of the loop's variables and the bounds of its counter. A check that fails costs only speed, so any may be added.
 *
 * <pre>
 * gate:                                      gate: v2 = field_get items v0
 * loop: v2 = field_get items v0   becomes          is_class {Array} v2, loop, bail out
 *       is_class {Array} v2 ...              loop: ...
 * </pre>
 */
final class LoopHoisting {
    private final World world;
    private final Function function;
    private final Refinements refinements;
    private final Loops loops;
    private final Loops.Loop loop;
    private final ColdSplitting.Gate gate;
    private final Writes writes;
    private final Cursor code;

    private LoopHoisting(
            World world,
            Function function,
            Refinements refinements,
            Loops loops,
            Loops.Loop loop,
            ColdSplitting.Gate gate) {
        this.world = world;
        this.function = function;
        this.refinements = refinements;
        this.loops = loops;
        this.loop = loop;
        this.gate = gate;
        writes = Writes.of(loop, world);
        code = new Cursor(function, world.universe().layout());
    }

    static void run(World world, Function function, Collection<ColdSplitting.Gate> gates) {
        Refinements refinements = new Refinements(function);
        Loops loops = new Loops(function, refinements.dominators());
        for (ColdSplitting.Gate gate : gates) {
            if (!gate.entry().isTerminated()) {
                continue;
            }
            Loops.Loop loop = loops.loopOf(gate.header());
            if (loop != null && loop.header().equals(gate.header())) {
                new LoopHoisting(world, function, refinements, loops, loop, gate).hoist();
            }
            function.keepOnlySuccessor(gate.entry(), 0);
        }
        function.sortBlocks();
    }

    private void hoist() {
        Block parking = function.newBlock();
        Map<Instr, ClassSet> variables = expectedClasses();
        CountedLoop counted = CountedLoop.of(loop, loops, gate.checks());
        CounterBounds bounds = counted == null
                ? null
                : new CounterBounds(counted, refinements.dominators(), this::isInvariant, code, gate.bailOut());
        int place = gate.header().predecessors().indexOf(gate.checks());
        code.in(gate.checks()).at(gate.checks().terminator().position());
        gate.checks().giveTerminatorTo(parking);
        variables.forEach((phi, classes) -> require(phi.arg(place), classes));
        for (Block block : loop.blocks()) {
            if (!block.isCold()) {
                visit(block, runsEveryTurn(block), bounds);
            }
        }
        Block last = code.block();
        last.terminate(function.newJump().at(code.position()), parking);
    }

    /** A variable that the loop makes a number of one class, or first tests for one, should start as that. */
    private Map<Instr, ClassSet> expectedClasses() {
        Block header = gate.header();
        Map<Instr, ClassSet> expected = new LinkedHashMap<>();
        for (Instr phi : header.phis()) {
            ClassSet carried = ClassSet.NONE;
            for (int i = 0; i < phi.argCount(); i++) {
                Block from = header.predecessors().get(i);
                carried = carried.union(
                        from.equals(gate.checks())
                                ? ClassSet.NONE
                                : refinements.classesOnEdge(phi.arg(i), from, header));
            }
            // One that starts as nil would cost a slow turn, which only keeping a double raw is worth.
            if (carried.equals(ClassSet.FLOAT)
                    || (isMachineNumber(carried) && !phi.classes().intersects(ClassSet.NIL))) {
                expected.put(phi, carried);
            }
        }
        for (Block block : loop.blocks()) {
            Instr test = block.terminator();
            if (test.is(Op.IS_CLASS)
                    && header.phis().contains(test.arg(0))
                    && block.successor(1).isCold()) {
                ClassSet tested = test.attribute(ClassSet.class);
                if (isMachineNumber(tested)
                        && refinements.allowedIn(test.arg(0), block).equals(ClassSet.ALL)) {
                    expected.putIfAbsent(test.arg(0), tested);
                }
            }
        }
        return expected;
    }

    private static boolean isMachineNumber(ClassSet classes) {
        return classes.equals(ClassSet.SMALL_INTEGER) || classes.equals(ClassSet.FLOAT);
    }

    private boolean runsEveryTurn(Block block) {
        for (Block latch : gate.header().predecessors()) {
            if (loops.contains(loop, latch) && !refinements.dominators().dominates(block, latch)) {
                return false;
            }
        }
        return true;
    }

    private void visit(Block block, boolean everyTurn, @Nullable CounterBounds bounds) {
        for (Instr instr : block.takeBody()) {
            if (!hasInvariantOperands(instr) || !(everyTurn ? hoistWithChecks(instr, block) : hoistIfPure(instr))) {
                block.add(instr);
            }
        }
        Instr test = block.terminator();
        if (!everyTurn
                || block.successors().size() != 2
                || block.successor(0).isCold() == block.successor(1).isCold()) {
            return;
        }
        int usual = block.successor(0).isCold() ? 1 : 0;
        boolean isPlain =
                test.is(Op.IS_CLASS) || test.is(Op.BRANCH) || (test.op().isMachine() && usual == 0);
        if (isPlain && hasInvariantOperands(test)) {
            hoistTest(test, usual);
        } else if (bounds == null || usual != 0 || !bounds.hoist(test)) {
            return;
        }
        function.keepOnlySuccessor(block, usual);
    }

    private void hoistTest(Instr test, int usual) {
        Block next = code.newBlock();
        Instr copy = function.newCopy(test, test.args()).expecting(usual == 0 ? Likelihood.FIRST : Likelihood.SECOND);
        code.block().terminate(copy, usual == 0 ? next : gate.bailOut(), usual == 0 ? gate.bailOut() : next);
        code.in(next);
        test.replaceWith(copy);
    }

    private boolean hoistIfPure(Instr instr) {
        boolean isPure = instr.op().effect() == Op.Effect.PURE || dividesByPositiveConstant(instr);
        boolean pays = isPure && !instr.is(Op.BOX) && !instr.is(Op.CLASS_OF);
        if (pays) {
            code.block().add(instr);
        }
        return pays;
    }

    private static boolean dividesByPositiveConstant(Instr instr) {
        return switch (instr.op()) {
            case DIV, REM, FLOOR_DIVIDE, FLOOR_MODULO ->
                instr.arg(1).is(Op.CONST) && instr.arg(1).number() > 0;
            default -> false;
        };
    }

    private boolean hoistWithChecks(Instr instr, Block block) {
        if (Writes.isLoad(instr) && writes.mayChange(instr)) {
            return false;
        }
        switch (instr.op()) {
            case FIELD_GET ->
                require(
                        instr.arg(0),
                        refinements
                                .classesIn(instr.arg(0), block)
                                .intersection(
                                        instr.attribute(Field.class).declarer().kinds()));
            case LENGTH -> requireShape(instr, block);
            case ELEMENT_GET -> {
                requireShape(instr, block);
                require(instr.arg(1), ClassSet.SMALL_INTEGER);
                Instr offset = code.emit(Op.SUB, Kind.WORD, instr.arg(1), code.integer(1));
                code.require(
                        Condition.BELOW,
                        offset,
                        code.length(instr.attribute(Shape.class), instr.arg(0)),
                        gate.bailOut());
            }
            case UNBOX -> require(instr.arg(0), ClassSet.FLOAT);
            case CELL_GET, GLOBAL_GET -> {}
            case CAPTURED -> {
                return instr.arg(0).attribute() instanceof Routine && hoistValue(instr);
            }
            default -> {
                return hoistIfPure(instr);
            }
        }
        return hoistValue(instr);
    }

    /** What was known of the value held only if the loop got that far, so now it is checked. */
    private boolean hoistValue(Instr instr) {
        ClassSet classes = instr.classes();
        code.block().add(instr);
        if (instr.kind() == Kind.OOP && !instr.is(Op.LENGTH) && !classes.equals(ClassSet.CELL)) {
            require(instr.typed(ClassSet.ALL), classes);
        }
        return true;
    }

    private void requireShape(Instr access, Block block) {
        ClassSet objects = refinements
                .classesIn(access.arg(0), block)
                .intersection(world.instantiated())
                .intersection(world.universe().known());
        BitSet shaped = new BitSet();
        for (int i = 0; i < objects.size(); i++) {
            shaped.set(
                    objects.get(i),
                    world.universe().classWithId(objects.get(i)).shape().equals(access.attribute()));
        }
        require(access.arg(0), ClassSet.of(shaped));
    }

    private void require(Instr value, ClassSet classes) {
        code.requireClass(value, classes, gate.bailOut());
    }

    private boolean hasInvariantOperands(Instr instr) {
        for (int i = 0; i < instr.argCount(); i++) {
            if (!isInvariant(instr.arg(i))) {
                return false;
            }
        }
        return true;
    }

    private boolean isInvariant(Instr value) {
        return !loops.contains(loop, value.block());
    }
}
