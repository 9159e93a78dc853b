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
 * are known at their call are inlined like methods, so any iterator, the user's own too, becomes a plain loop. So
 * is one from a field that holds few kinds, behind a test.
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

    private final World world;
    private final Bodies bodies;
    private final Advice advice;
    private final Function function;
    private final Cursor code;
    private final InliningBudget budget;
    /** By instruction, the classes that its operands have there. */
    private final Map<Instr, ClassSet[]> operandClasses = new HashMap<>();

    private Inliner(World world, Bodies bodies, Advice advice, Function function, Goal goal) {
        this.world = world;
        this.bodies = bodies;
        this.advice = advice;
        this.function = function;
        code = new Cursor(function, world.universe().layout());
        budget = new InliningBudget(world, advice.feedback, code, goal);
    }

    static boolean run(World world, Bodies bodies, Advice advice, Function function, Goal goal) {
        ColdBlocks.mark(function);
        return new Inliner(world, bodies, advice, function, goal).run();
    }

    private boolean run() {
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
            budget.setInLoop(loops.depth(block) > 0);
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
                    budget.noteCallOf(instr.arg(0));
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
            return inline(instr, invocation.routine(), invocation.receivers(), 1);
        }
        return instr.is(Op.CALL_BLOCK) ? bindBlock(instr) : null;
    }

    private @Nullable Instr bindBlock(Instr site) {
        if (site.arg(0).attribute() instanceof Routine block) {
            return block.parameterCount() == site.argCount() ? call(site, block, ClassSet.CLOSURE, 1) : null;
        }
        boolean mayGuard = budget.goalAt(site) == Goal.SPEED
                && budget.allowsGuards(site)
                && site.number() != Expectation.LAST_RESORT;
        List<Routine> blocks = mayGuard ? advice.prediction.blocksFor(site) : List.of();
        return blocks.isEmpty() ? null : guardBlocks(site, blocks);
    }

    private Instr guardBlocks(Instr site, List<Routine> blocks) {
        Join join = new Join(code, Kind.OOP);
        for (int i = 0; i < blocks.size(); i++) {
            Block other = code.newBlock();
            code.attempt(Op.IS_BLOCK, Kind.VOID, other, site.arg(0))
                    .with(blocks.get(i))
                    .expecting(i == blocks.size() - 1 ? Likelihood.FIRST : Likelihood.EVEN);
            join.arrive(call(site, blocks.get(i), ClassSet.CLOSURE, blocks.size()));
            code.in(other);
        }
        Instr general = code.value(Op.CALL_BLOCK, null, site.args()).withNumber(Expectation.LAST_RESORT);
        return bounded(join.finishWith(general.typed(site.classes())), site);
    }

    private @Nullable Instr bind(Instr send, Send site) {
        List<World.Target> targets = world.targets(site);
        if (targets.isEmpty()) {
            return send.argCount() > 1 && !world.readsMessageArguments() ? resend(send, site) : null;
        }
        Plan plan = budget.allowsGuards(send)
                ? advice.prediction.plan(send, targets, classesOf(send), budget.goalAt(send))
                : Plan.NONE;
        boolean guardPays = plan.isArithmetic() || (budget.goalAt(send) == Goal.SPEED && plan.narrows(site));
        if (targets.size() == 1
                && !guardPays
                && world.missesOf(site).receivers().isEmpty()) {
            return bound(send, new World.Target(targets.get(0).routine(), site.receivers()), 1);
        }
        return plan.arms().isEmpty() ? null : guard(send, site, plan);
    }

    private Instr guard(Instr send, Send site, Plan plan) {
        Send rest = site;
        Join join = new Join(code, Kind.OOP);
        Block general = code.newBlock();
        for (int i = 0; i < plan.arms().size(); i++) {
            Plan.Arm arm = plan.arms().get(i);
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
    private void arithmetic(Instr send, Plan.Arm arm, ClassSet argument, Join join, Block general) {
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

    private void inlineArithmetic(Instr send, Plan.Arm arm, ClassSet argument, Join join, Block general) {
        code.requireClass(send.arg(1), argument, general);
        Body body = bodies.of(new Call(arm.routine(), arm.receivers(), argument), Goal.SPEED);
        budget.spend(body.hotSize());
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

    private Instr call(Instr site, Routine routine, ClassSet receivers, int armCount) {
        Instr result = inline(site, routine, receivers, armCount);
        return result == null ? invoke(site, routine, receivers) : result;
    }

    private Instr invoke(Instr site, Routine routine, ClassSet receivers) {
        return code.value(Op.INVOKE, new Invocation(routine, receivers), site.args())
                .withNumber(site.number())
                .typed(site.classes());
    }

    private @Nullable Instr inline(Instr site, Routine routine, ClassSet receivers, int armCount) {
        int limit = budget.limitFor(site, routine, armCount);
        if (limit == 0 || advice.shrinking.forbidsInlining(routine)) {
            return null;
        }
        ClassSet[] classes = classesOf(site).clone();
        classes[0] = classes[0].intersection(receivers);
        Goal goal = budget.goalAt(site);
        Body body = bodies.ifWithin(limit, new Call(routine, classes), goal == Goal.ONCE ? Goal.SIZE : goal);
        if (body == null || !InliningBudget.fits(body, limit)) {
            return null;
        }
        budget.spend(body.size());
        Join exit = new Join(code, Kind.OOP);
        Copier.inline(body.function(), site.args(), code, exit, null);
        return bounded(exit.finish(), site);
    }

    private ClassSet[] classesOf(Instr site) {
        return Objects.requireNonNull(operandClasses.get(site));
    }

    /** What was known of the call's result still holds. */
    private static Instr bounded(Instr phi, Instr site) {
        return phi.typed(phi.classes().intersection(site.classes()));
    }
}
