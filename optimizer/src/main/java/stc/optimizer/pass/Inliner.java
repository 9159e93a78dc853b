package stc.optimizer.pass;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import stc.ir.Block;
import stc.ir.ClassSet;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Likelihood;
import stc.ir.Op;
import stc.ir.analysis.Loops;
import stc.optimizer.flow.Call;
import stc.optimizer.flow.World;
import stc.optimizer.graph.ColdBlocks;
import stc.optimizer.graph.Copier;
import stc.optimizer.graph.Cursor;
import stc.optimizer.graph.Join;
import stc.optimizer.graph.Refinements;
import stc.optimizer.graph.Rewriter;
import stc.optimizer.model.Goal;
import stc.optimizer.model.Invocation;
import stc.optimizer.model.Routine;
import stc.optimizer.model.Send;

/**
 * Binds sends to their targets, behind class tests where there are several, and inlines small callees. Closures that
 * are known at their call are inlined like methods, so any iterator, the user's own too, becomes a plain loop.
 *
 * <pre>
 *                                          is_class {Point} v1, b2, b3
 * v2 = send #x v1          becomes          b2: v3 = field_get x v1
 *                                          b3: v4 = send #x v1
 * </pre>
 */
final class Inliner {
    // Limits on the hot size of a callee.
    private static final int NO_LARGER_THAN_A_CALL = 5;
    private static final int ANYWHERE = 36;
    private static final int IN_LOOP = 110;
    private static final int GIVEN_A_CLOSURE = 220;
    private static final int CLOSURE_CALLED_ONCE = 900;
    /** Past this size, a function grows only where that is free or removes a closure. */
    private static final int FUNCTION_BUDGET = 1500;

    private final World world;
    private final Bodies bodies;
    private final Prediction prediction;
    private final Function function;
    private final Goal goal;
    private final Cursor code;
    /** By instruction, the classes that its operands have there. */
    private final Map<Instr, ClassSet[]> operandClasses = new HashMap<>();

    private final Map<Instr, Integer> callCounts = new HashMap<>();
    private int size;
    private boolean inLoop;

    private Inliner(World world, Bodies bodies, Prediction prediction, Function function, Goal goal) {
        this.world = world;
        this.bodies = bodies;
        this.prediction = prediction;
        this.function = function;
        this.goal = goal;
        code = new Cursor(function, world.universe().layout());
    }

    static boolean run(World world, Bodies bodies, Prediction prediction, Function function, Goal goal) {
        return new Inliner(world, bodies, prediction, function, goal).run();
    }

    private boolean run() {
        ColdBlocks.mark(function);
        size = Body.of(function).size();
        Refinements refinements = new Refinements(function);
        Loops loops = new Loops(function, refinements.dominators());
        List<Block> calling = new ArrayList<>();
        for (Block block : function.blocks()) {
            if (noteCalls(block, refinements)) {
                calling.add(block);
            }
        }
        // The budget goes to the deepest loops first.
        calling.sort((a, b) -> loops.depth(b) - loops.depth(a));
        boolean changed = false;
        for (Block block : calling) {
            inLoop = loops.depth(block) > 0;
            changed |= Rewriter.rewriteBody(code, block, this::rewrite);
        }
        function.sortBlocks();
        return changed;
    }

    private boolean noteCalls(Block block, Refinements refinements) {
        boolean any = false;
        for (Instr instr : block.body()) {
            if (instr.is(Op.SEND) || instr.is(Op.INVOKE) || instr.is(Op.CALL_BLOCK)) {
                ClassSet[] classes = new ClassSet[instr.argCount()];
                for (int i = 0; i < classes.length; i++) {
                    classes[i] = refinements.classesIn(instr.arg(i), block);
                }
                operandClasses.put(instr, classes);
                if (instr.is(Op.CALL_BLOCK)) {
                    callCounts.merge(instr.arg(0), 1, Integer::sum);
                }
                any = true;
            }
        }
        return any;
    }

    private @Nullable Instr rewrite(Instr instr) {
        if (instr.is(Op.SEND)) {
            return bind(instr, instr.attribute(Send.class));
        }
        if (instr.is(Op.INVOKE)) {
            Invocation invocation = instr.attribute(Invocation.class);
            return inline(instr, invocation.routine(), invocation.receivers(), code.block().isCold());
        }
        if (instr.is(Op.CALL_BLOCK) && instr.arg(0).attribute() instanceof Routine block && block.parameterCount() == instr.argCount()) {
            Instr result = inline(instr, block, ClassSet.CLOSURE, false);
            return result == null ? invoke(instr, block, ClassSet.CLOSURE) : result;
        }
        return null;
    }

    private @Nullable Instr bind(Instr send, Send site) {
        List<World.Target> targets = world.targets(site);
        boolean mayMiss = !world.missesOf(site).receivers().isEmpty();
        if (targets.isEmpty()) {
            return send.argCount() > 1 && !world.readsMessageArguments() ? resend(send, site) : null;
        }
        if (targets.size() == 1 && !mayMiss) {
            return call(send, targets.get(0), code.block().isCold());
        }
        if (goal != Goal.SPEED || (code.block().isCold() && !hasClosureOperand(send)) || size > 2 * FUNCTION_BUDGET) {
            return null;
        }
        ClassSet argument = send.argCount() > 1 ? classesOf(send)[1] : ClassSet.NONE;
        List<Prediction.Arm> arms = prediction.armsOf(targets, argument);
        return arms.isEmpty() ? null : guard(send, site, arms, argument);
    }

    private Instr guard(Instr send, Send site, List<Prediction.Arm> arms, ClassSet argument) {
        Send rest = site;
        for (Prediction.Arm arm : arms) {
            rest = rest.to(arm.target().receivers().complement());
        }
        boolean hasRest = rest.receivers().intersects(world.instantiated());
        boolean restIsRare = prediction.areRare(rest, arms, argument);
        Join join = new Join(code, Kind.OOP);
        boolean isCold = code.block().isCold();
        for (int i = 0; i < arms.size(); i++) {
            Prediction.Arm arm = arms.get(i);
            boolean isLast = i == arms.size() - 1;
            Block matching = code.newBlock();
            Block other = code.newBlock();
            boolean othersAreRare = restIsRare && (isLast || arms.get(i + 1).isRare());
            code.branchOnClass(send.arg(0), arm.target().receivers(), matching, other).expecting(othersAreRare ? Likelihood.FIRST : Likelihood.EVEN);
            code.in(matching);
            join.arrive(call(send, arm.target(), isCold));
            code.in(other);
        }
        if (hasRest) {
            join.arrive(resend(send, rest));
        } else {
            code.unreachable();
        }
        return bounded(join.finish(), send);
    }

    /** Arguments that nobody could look at are left out, so that they do not escape. */
    private Instr resend(Instr send, Send site) {
        boolean dropsArguments = world.targets(site).isEmpty() && !world.readsMessageArguments();
        return code.value(Op.SEND, site, dropsArguments ? new Instr[] {send.arg(0)} : send.args()).typed(send.classes());
    }

    private Instr call(Instr site, World.Target target, boolean isCold) {
        Instr result = inline(site, target.routine(), target.receivers(), isCold);
        return result == null ? invoke(site, target.routine(), target.receivers()) : result;
    }

    private Instr invoke(Instr site, Routine routine, ClassSet receivers) {
        return code.value(Op.INVOKE, new Invocation(routine, receivers), site.args()).typed(site.classes());
    }

    private @Nullable Instr inline(Instr site, Routine routine, ClassSet receivers, boolean isCold) {
        int limit = limitFor(site, routine, isCold);
        ClassSet[] classes = classesOf(site).clone();
        classes[0] = classes[0].intersection(receivers);
        Body body = limit < 0 ? null : bodies.of(new Call(routine, classes), goal, limit);
        if (body == null || body.hotSize() > limit || body.size() > (limit == NO_LARGER_THAN_A_CALL ? limit : 4 * limit)) {
            return null;
        }
        size += body.size();
        Join exit = new Join(code, Kind.OOP);
        Copier.inline(body.function(), site.args(), code, exit);
        return bounded(exit.finish(), site);
    }

    private int limitFor(Instr site, Routine routine, boolean isCold) {
        if (goal != Goal.SPEED) {
            return routine.role() == Routine.Role.FALLBACK ? -1 : NO_LARGER_THAN_A_CALL;
        }
        if (size > 2 * FUNCTION_BUDGET) {
            return NO_LARGER_THAN_A_CALL;
        }
        if (routine.role() == Routine.Role.BLOCK) {
            return callCounts.getOrDefault(site.arg(0), 0) == 1 ? CLOSURE_CALLED_ONCE : size < FUNCTION_BUDGET ? GIVEN_A_CLOSURE : ANYWHERE;
        }
        if (hasClosureOperand(site) && routine.role() != Routine.Role.FALLBACK) {
            return isCold || size > FUNCTION_BUDGET ? ANYWHERE : GIVEN_A_CLOSURE;
        }
        if (isCold) {
            return -1;
        }
        if (size > FUNCTION_BUDGET && routine.role() != Routine.Role.PRIMITIVE) {
            return NO_LARGER_THAN_A_CALL;
        }
        return inLoop ? IN_LOOP : ANYWHERE;
    }

    private static boolean hasClosureOperand(Instr site) {
        for (int i = 0; i < site.argCount(); i++) {
            if (site.arg(i).is(Op.CLOSURE)) {
                return true;
            }
        }
        return false;
    }

    private ClassSet[] classesOf(Instr site) {
        return Objects.requireNonNull(operandClasses.get(site));
    }

    /** What was known of the call's result still holds. */
    private static Instr bounded(Instr phi, Instr site) {
        return phi.typed(phi.classes().intersection(site.classes()));
    }
}
