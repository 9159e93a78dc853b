package stc.optimizer.pass;

import java.util.Arrays;
import java.util.List;
import stc.ir.Block;
import stc.ir.ClassSet;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.optimizer.flow.Call;
import stc.optimizer.flow.World;
import stc.optimizer.graph.Refinements;
import stc.optimizer.model.Field;
import stc.optimizer.model.Invocation;
import stc.optimizer.model.Routine;
import stc.optimizer.model.Send;

/**
 * Narrows the classes of values from those of their operands, and drops the edges that then cannot be taken. It is
 * optimistic, like sparse conditional constant propagation, so a loop variable gets only the classes that reach it.
 * What the whole-program analysis said of a value stays as an upper bound.
 *
 * <pre>
 * v2 = phi v1:SmallInteger, v3:SmallInteger
 * is_class {SmallInteger} v2, b4, b5          becomes          jump b4
 * </pre>
 */
final class TypePropagation {
    private static final int MAX_TARGETS_ASKED = 4;
    private static final int REACHED = 1 << 2;

    private final World world;
    private final Function function;
    private final Refinements refinements;
    private final ClassSet[] types;
    /** For each block, {@link #REACHED} and a bit for each successor that it goes on to. */
    private final byte[] marks;

    private boolean again;

    private TypePropagation(World world, Function function) {
        this.world = world;
        this.function = function;
        refinements = new Refinements(function);
        types = new ClassSet[function.instrLimit()];
        Arrays.fill(types, ClassSet.NONE);
        marks = new byte[function.blockLimit()];
    }

    static boolean run(World world, Function function) {
        TypePropagation pass = new TypePropagation(world, function);
        pass.solve();
        return pass.apply();
    }

    private void solve() {
        marks[function.entry().id()] = REACHED;
        do {
            again = false;
            for (Block block : function.blocks()) {
                if (marks[block.id()] != 0) {
                    visit(block);
                }
            }
        } while (again);
    }

    private void visit(Block block) {
        for (Instr instr : block.body()) {
            if (instr.kind() == Kind.OOP && widen(instr, transfer(instr)).isEmpty()) {
                return;
            }
        }
        Instr terminator = block.terminator();
        if (terminator.kind() == Kind.OOP) {
            widen(terminator, ClassSet.ALL);
        }
        for (int i = 0; i < block.successors().size(); i++) {
            if (isPossible(terminator, i)) {
                follow(block, i);
            }
        }
    }

    private boolean isPossible(Instr terminator, int successor) {
        if (!terminator.is(Op.IS_CLASS)) {
            return true;
        }
        ClassSet tested = terminator.attribute(ClassSet.class);
        ClassSet classes = operand(terminator, 0);
        return (successor == 0 ? classes.intersection(tested) : classes.without(tested))
                .intersects(world.instantiated());
    }

    private void follow(Block block, int index) {
        Block successor = block.successor(index);
        boolean changed = marks[successor.id()] == 0;
        marks[block.id()] |= (byte) (1 << index);
        marks[successor.id()] |= REACHED;
        int place = successor.phis().isEmpty() ? -1 : successor.predecessors().indexOf(block);
        for (Instr phi : successor.phis()) {
            if (phi.kind() == Kind.OOP) {
                Instr value = phi.arg(place);
                ClassSet before = types[phi.id()];
                changed |= !widen(
                                phi, types[value.id()].intersection(refinements.allowedOnEdge(value, block, successor)))
                        .equals(before);
            }
        }
        again |= changed
                && refinements.dominators().order(successor)
                        <= refinements.dominators().order(block);
    }

    private ClassSet widen(Instr instr, ClassSet classes) {
        types[instr.id()] = types[instr.id()].union(classes.intersection(instr.classes()));
        return types[instr.id()];
    }

    private ClassSet operand(Instr instr, int index) {
        Instr value = instr.arg(index);
        return types[value.id()].intersection(refinements.allowedIn(value, instr.block()));
    }

    private ClassSet transfer(Instr instr) {
        if (instr.classes().isSingle() && !instr.is(Op.SEND)) {
            return instr.classes();
        }
        return switch (instr.op()) {
            case FIELD_GET -> world.contentsOf(operand(instr, 0), instr.attribute(Field.class));
            case ELEMENT_GET -> world.contentsOf(operand(instr, 0), null);
            case SEND -> resultOf(instr.attribute(Send.class).to(operand(instr, 0)), instr);
            case INVOKE -> {
                Invocation invocation = instr.attribute(Invocation.class).on(operand(instr, 0));
                yield resultOf(invocation.routine(), invocation.receivers(), instr);
            }
            default -> ClassSet.ALL;
        };
    }

    private ClassSet resultOf(Send send, Instr instr) {
        List<World.Target> targets = world.targets(send);
        if (targets.size() > MAX_TARGETS_ASKED) {
            return ClassSet.ALL;
        }
        ClassSet result = world.resultOfMisses(send);
        for (World.Target target : targets) {
            result = result.union(resultOf(target.routine(), target.receivers(), instr));
        }
        return result;
    }

    private ClassSet resultOf(Routine routine, ClassSet receivers, Instr instr) {
        ClassSet[] operands = new ClassSet[instr.argCount()];
        for (int i = 0; i < operands.length; i++) {
            operands[i] = i == 0 ? receivers : operand(instr, i);
        }
        return world.resultOf(new Call(routine, operands));
    }

    private boolean apply() {
        for (Block block : function.blocks()) {
            if (marks[block.id()] != 0) {
                restamp(block);
            }
        }
        boolean changed = false;
        for (Block block : function.blocks()) {
            if (marks[block.id()] != 0) {
                changed |= prune(block);
            }
        }
        if (changed) {
            function.sortBlocks();
        }
        return changed;
    }

    private void restamp(Block block) {
        for (Instr phi : block.phis()) {
            if (phi.kind() == Kind.OOP) {
                phi.typed(types[phi.id()]);
            }
        }
        for (Instr instr : block.body()) {
            if (instr.attribute() instanceof Send send) {
                instr.with(send.to(operand(instr, 0)));
            } else if (instr.attribute() instanceof Invocation invocation) {
                instr.with(invocation.on(operand(instr, 0)));
            }
            if (instr.kind() == Kind.OOP
                    && instr.typed(types[instr.id()]).classes().isEmpty()) {
                return;
            }
        }
    }

    private boolean prune(Block block) {
        int taken = marks[block.id()] & ~REACHED;
        if (taken != 0) {
            boolean decided = block.successors().size() == 2 && Integer.bitCount(taken) == 1;
            if (decided) {
                function.keepOnlySuccessor(block, taken - 1);
            }
            return decided;
        }
        List<Instr> body = block.body();
        int end = 0;
        while (end < body.size() && !body.get(end).classes().isEmpty()) {
            end++;
        }
        if (block.terminator().is(Op.UNREACHABLE)
                ? end >= body.size() - 1
                : block.terminator().is(Op.RETURN) && end == body.size()) {
            return false;
        }
        body.subList(Math.min(end + 1, body.size()), body.size()).clear();
        block.removeTerminator();
        block.terminate(function.newInstr(Op.UNREACHABLE, Kind.VOID));
        return true;
    }
}
