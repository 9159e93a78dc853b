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
import stc.ir.Position;
import stc.ir.analysis.Loops;
import stc.optimizer.flow.Call;
import stc.optimizer.flow.World;
import stc.optimizer.graph.ColdBlocks;
import stc.optimizer.graph.Copier;
import stc.optimizer.graph.Cursor;
import stc.optimizer.graph.Join;
import stc.optimizer.graph.Refinements;
import stc.optimizer.graph.Rewriter;
import stc.optimizer.model.Expectation;
import stc.optimizer.model.Goal;
import stc.optimizer.model.Invocation;
import stc.optimizer.model.Routine;
import stc.optimizer.model.Selector;
import stc.optimizer.model.Send;
import stc.optimizer.model.StaticObject;
import stc.optimizer.profile.Feedback;
import stc.optimizer.profile.Shrinking;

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
    /** What is expected of the program's runs, and whether they count their calls. */
    record Advice(Prediction prediction, Feedback feedback, Shrinking shrinking, boolean countsCalls) {}

    // Limits on the hot size of a callee.
    private static final int NO_LARGER_THAN_A_CALL = 5;
    private static final int SMALL = 12;
    private static final int SELDOM = 24;
    private static final int ANYWHERE = 36;
    private static final int IN_LOOP = 90;
    private static final int GIVEN_A_CLOSURE = 220;
    private static final int CLOSURE_CALLED_ONCE = 900;
    /** Past this size, a function grows only where that is free or removes a closure. */
    private static final int FUNCTION_BUDGET = 1500;

    private final World world;
    private final Bodies bodies;
    private final Advice advice;
    private final Function function;
    private final Goal goal;
    private final Cursor code;
    /** By instruction, the classes that its operands have there. */
    private final Map<Instr, ClassSet[]> operandClasses = new HashMap<>();

    private final Map<Instr, Integer> callCounts = new HashMap<>();
    private int size;
    private boolean inLoop;

    private Inliner(World world, Bodies bodies, Advice advice, Function function, Goal goal) {
        this.world = world;
        this.bodies = bodies;
        this.advice = advice;
        this.function = function;
        this.goal = goal;
        code = new Cursor(function, world.universe().layout());
    }

    static boolean run(World world, Bodies bodies, Advice advice, Function function, Goal goal) {
        return new Inliner(world, bodies, advice, function, goal).run();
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
            return instr.number() == Expectation.OVERRIDDEN ? null : bind(instr, instr.attribute(Send.class));
        }
        if (instr.is(Op.INVOKE)) {
            Invocation invocation = instr.attribute(Invocation.class);
            return inline(instr, invocation.routine(), invocation.receivers(), limitFor(instr, invocation.routine()));
        }
        if (instr.is(Op.CALL_BLOCK)
                && instr.arg(0).attribute() instanceof Routine block
                && block.parameterCount() == instr.argCount()) {
            return call(instr, block, ClassSet.CLOSURE, 1);
        }
        return null;
    }

    private @Nullable Instr bind(Instr send, Send site) {
        List<World.Target> targets = world.targets(site);
        if (targets.isEmpty()) {
            return send.argCount() > 1 && !world.readsMessageArguments() ? resend(send, site) : null;
        }
        Goal wanted = goalAt(send);
        boolean mayGuard = wanted.isAtLeast(Goal.BALANCE) && size < 2 * FUNCTION_BUDGET;
        Prediction.Plan plan = mayGuard ? advice.prediction.plan(site, targets, classesOf(send), wanted) : null;
        boolean isArithmetic =
                plan != null && !plan.arms().isEmpty() && plan.arms().get(0).argument() != null;
        boolean specialises = plan != null
                && wanted == Goal.SPEED
                && plan.arms().size() == 1
                && plan.arms().get(0).receivers().isSingle()
                && !site.expected().isEmpty()
                && !site.receivers().isSingle();
        if (targets.size() == 1
                && !isArithmetic
                && !specialises
                && world.missesOf(site).receivers().isEmpty()) {
            return bound(send, new World.Target(targets.get(0).routine(), site.receivers()), 1);
        }
        return plan == null || plan.arms().isEmpty() ? null : guard(send, site, plan);
    }

    private Instr guard(Instr send, Send site, Prediction.Plan plan) {
        Send rest = site;
        Join join = new Join(code, Kind.OOP);
        Block general = code.newBlock();
        for (int i = 0; i < plan.arms().size(); i++) {
            Prediction.Arm arm = plan.arms().get(i);
            Block matching = code.newBlock();
            Block other = code.newBlock();
            Instr test = code.branchOnClass(send.arg(0), arm.receivers(), matching, other);
            if ((i == plan.arms().size() - 1 && plan.restIsRare()) || plan.isOnlyForFloats()) {
                test.expecting(Likelihood.FIRST);
            }
            code.in(matching);
            ClassSet argument = arm.argument();
            if (argument == null) {
                rest = rest.to(arm.receivers().complement());
                join.arrive(bound(
                        send,
                        new World.Target(arm.routine(), arm.receivers()),
                        plan.arms().size()));
            } else {
                arithmetic(send, arm, argument, join, general);
            }
            code.in(other);
        }
        code.jump(general);
        code.in(general);
        if (rest.receivers().intersects(world.instantiated())) {
            join.arrive(resend(send, rest).withNumber(plan.restIsRare() ? Expectation.LAST_RESORT : 0));
        } else {
            code.unreachable();
        }
        return bounded(join.finish(), send);
    }

    /** Whatever the primitive cannot do is left to the one general send, which does it all again. */
    private void arithmetic(Instr send, Prediction.Arm arm, ClassSet argument, Join join, Block general) {
        if (argument.isSingle()) {
            inlineArithmetic(send, arm, argument, join, general);
            return;
        }
        Block notFloat = code.newBlock();
        code.requireClass(send.arg(1), ClassSet.FLOAT, notFloat);
        inlineArithmetic(send, arm, ClassSet.FLOAT, join, general);
        code.in(notFloat);
        inlineArithmetic(send, arm, ClassSet.SMALL_INTEGER, join, general);
    }

    private void inlineArithmetic(Instr send, Prediction.Arm arm, ClassSet argument, Join join, Block general) {
        code.requireClass(send.arg(1), argument, general);
        Body body = bodies.of(new Call(arm.routine(), arm.receivers(), argument), Goal.SPEED);
        size += body.hotSize();
        // Doing it again would count the call twice.
        Copier.inline(body.function(), send.args(), code, join, advice.countsCalls ? null : general);
    }

    /** Arguments that nobody could look at are left out, so that they do not escape. */
    private Instr resend(Instr send, Send site) {
        boolean dropsArguments = world.targets(site).isEmpty() && !world.readsMessageArguments();
        return code.value(Op.SEND, site, dropsArguments ? new Instr[] {send.arg(0)} : send.args())
                .typed(send.classes());
    }

    /** Runs a send's target, for as long as no library has overridden it. */
    private Instr bound(Instr send, World.Target target, int armCount) {
        Selector selector = send.attribute(Send.class).selector();
        StaticObject alarm = world.relyOn(selector, target);
        if (alarm == null) {
            return call(send, target.routine(), target.receivers(), armCount);
        }
        Block overridden = code.newBlock();
        Join join = new Join(code, Kind.OOP);
        code.requireSilence(alarm, overridden);
        join.arrive(call(send, target.routine(), target.receivers(), armCount));
        code.in(overridden);
        return join.finishWith(code.value(Op.SEND, new Send(selector, target.receivers()), send.args())
                .withNumber(Expectation.OVERRIDDEN));
    }

    /** The more arms a send has, the less each may add. */
    private Instr call(Instr site, Routine routine, ClassSet receivers, int armCount) {
        int limit = limitFor(site, routine);
        Instr result = inline(site, routine, receivers, armCount > 2 ? 2 * limit / armCount : limit);
        return result == null ? invoke(site, routine, receivers) : result;
    }

    private Instr invoke(Instr site, Routine routine, ClassSet receivers) {
        return code.value(Op.INVOKE, new Invocation(routine, receivers), site.args())
                .withNumber(site.number())
                .typed(site.classes());
    }

    private @Nullable Instr inline(Instr site, Routine routine, ClassSet receivers, int limit) {
        ClassSet[] classes = classesOf(site).clone();
        classes[0] = classes[0].intersection(receivers);
        Body body = limit <= 0 || advice.shrinking.forbidsInlining(routine)
                ? null
                : bodies.ifWithin(
                        limit, new Call(routine, classes), goalAt(site) == Goal.ONCE ? Goal.SIZE : goalAt(site));
        if (body == null
                || body.hotSize() > limit
                || body.size() > (limit <= NO_LARGER_THAN_A_CALL ? limit : 3 * limit)) {
            return null;
        }
        size += body.size();
        Join exit = new Join(code, Kind.OOP);
        Copier.inline(body.function(), site.args(), code, exit, null);
        return bounded(exit.finish(), site);
    }

    /** Even where little time is spent, a call that is given a closure may run it often, or keep it from the heap. */
    private Goal goalAt(Instr site) {
        return goal.isAtLeast(Goal.SCRIPT) && hasClosureOperand(site)
                ? Goal.SPEED
                : goal.at(code.block().isCold(), inLoop);
    }

    private int limitFor(Instr site, Routine routine) {
        Goal wanted = goalAt(site);
        boolean isCold = code.block().isCold();
        boolean isElsewhere = world.universe().openness().isApart();
        if (routine.isSeldom()
                || (routine.role() == Routine.Role.FALLBACK && (isCold || isElsewhere || wanted != Goal.SPEED))) {
            return 0;
        }
        if (!hasClosureOperand(site) && isInside(routine, site.position())) {
            return 0;
        }
        if (!wanted.isAtLeast(Goal.BALANCE) || size > 2 * FUNCTION_BUDGET) {
            return isCold ? 0 : NO_LARGER_THAN_A_CALL;
        }
        if (wanted == Goal.BALANCE) {
            return routine.role() == Routine.Role.PRIMITIVE ? ANYWHERE : SMALL;
        }
        if (routine.role() == Routine.Role.BLOCK) {
            return callCounts.getOrDefault(site.arg(0), 0) == 1
                    ? CLOSURE_CALLED_ONCE
                    : size < FUNCTION_BUDGET ? GIVEN_A_CLOSURE : ANYWHERE;
        }
        if (hasClosureOperand(site)) {
            return isCold || size > FUNCTION_BUDGET ? ANYWHERE : GIVEN_A_CLOSURE;
        }
        if (size > FUNCTION_BUDGET && routine.role() != Routine.Role.PRIMITIVE) {
            return SMALL;
        }
        return switch (advice.feedback.heatOf(routine)) {
            case HOT -> IN_LOOP;
            case NEVER_RAN -> SMALL;
            case WARM, UNKNOWN -> site.number() == Expectation.SELDOM ? SELDOM : inLoop ? IN_LOOP : ANYWHERE;
        };
    }

    private static boolean isInside(Routine routine, @Nullable Position position) {
        return position != null && (position.method().equals(routine.name()) || isInside(routine, position.caller()));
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
