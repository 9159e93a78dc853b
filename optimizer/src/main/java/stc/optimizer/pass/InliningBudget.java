package stc.optimizer.pass;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import stc.frontend.model.MethodDef;
import stc.ir.Instr;
import stc.ir.Op;
import stc.ir.Position;
import stc.optimizer.flow.World;
import stc.optimizer.graph.Cursor;
import stc.optimizer.model.Expectation;
import stc.optimizer.model.Goal;
import stc.optimizer.model.Routine;
import stc.optimizer.model.StaticObject;
import stc.optimizer.profile.Feedback;

/** How much the {@link Inliner} may add to one function, at the place where its cursor is. */
final class InliningBudget {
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
    private final Feedback feedback;
    private final Cursor code;
    private final Goal goal;
    private final Map<Instr, Integer> callCounts = new HashMap<>();
    private int size;
    private boolean inLoop;

    /** The function's cold blocks must be marked. */
    InliningBudget(World world, Feedback feedback, Cursor code, Goal goal) {
        this.world = world;
        this.feedback = feedback;
        this.code = code;
        this.goal = goal;
        size = Body.of(code.function()).size();
    }

    void noteCallOf(Instr closure) {
        callCounts.merge(closure, 1, Integer::sum);
    }

    void setInLoop(boolean value) {
        inLoop = value;
    }

    void spend(int instructions) {
        size += instructions;
    }

    /** Even where little time is spent, a call that is given a closure may run it often, or keep it from the heap. */
    Goal goalAt(Instr site) {
        return goal.isAtLeast(Goal.SCRIPT) && hasClosureOperand(site)
                ? Goal.SPEED
                : goal.at(code.block().isCold(), inLoop);
    }

    boolean allowsGuards(Instr site) {
        return goalAt(site).isAtLeast(Goal.BALANCE) && size < 2 * FUNCTION_BUDGET;
    }

    /** The largest hot size of a callee, or zero. The more arms a send has, the less each may add. */
    int limitFor(Instr site, Routine routine, int armCount) {
        int limit = limitFor(site, routine);
        return armCount > 2 ? 2 * limit / armCount : limit;
    }

    /** Slow paths may make a callee a few times larger than its limit, unless the point is to save room. */
    static boolean fits(Body body, int limit) {
        return body.hotSize() <= limit && body.size() <= (limit <= NO_LARGER_THAN_A_CALL ? limit : 3 * limit);
    }

    private int limitFor(Instr site, Routine routine) {
        Goal wanted = goalAt(site);
        boolean isCold = code.block().isCold();
        boolean isElsewhere = world.universe().openness().isApart();
        if (routine.isSeldom()
                || (routine.role() == Routine.Role.FALLBACK && (isCold || isElsewhere || wanted != Goal.SPEED))) {
            return 0;
        }
        // An iterator may well be inside itself for another block, but not straight inside.
        if (hasClosureOperand(site) ? isWrittenIn(routine, site.position()) : isInside(routine, site.position())) {
            return 0;
        }
        if (!wanted.isAtLeast(Goal.BALANCE) || size > 2 * FUNCTION_BUDGET) {
            return isCold ? 0 : NO_LARGER_THAN_A_CALL;
        }
        if (wanted == Goal.BALANCE) {
            return routine.role() == Routine.Role.PRIMITIVE ? ANYWHERE : SMALL;
        }
        if (routine.equals(site.arg(0).attribute())) {
            if (site.arg(0).is(Op.CLOSURE) && callCounts.getOrDefault(site.arg(0), 0) == 1) {
                return CLOSURE_CALLED_ONCE;
            }
            return size < FUNCTION_BUDGET ? GIVEN_A_CLOSURE : ANYWHERE;
        }
        if (hasClosureOperand(site) || hasSymbolForBlock(site, routine)) {
            return isCold || size > FUNCTION_BUDGET ? ANYWHERE : GIVEN_A_CLOSURE;
        }
        if (size > FUNCTION_BUDGET && routine.role() != Routine.Role.PRIMITIVE) {
            return SMALL;
        }
        return switch (feedback.heatOf(routine)) {
            case HOT -> IN_LOOP;
            case NEVER_RAN -> SMALL;
            case WARM, UNKNOWN -> site.number() == Expectation.SELDOM ? SELDOM : inLoop ? IN_LOOP : ANYWHERE;
        };
    }

    private static boolean isWrittenIn(Routine routine, Position position) {
        return routine.role() != Routine.Role.BLOCK
                && (position.method().equals(routine.name())
                        || position.method().equals("[] in " + routine.name()));
    }

    private static boolean isInside(Routine routine, @Nullable Position position) {
        return position != null && (position.method().equals(routine.name()) || isInside(routine, position.caller()));
    }

    /** Once {@code collect: #name} is inlined, the Symbol becomes a send. The parameter's name tells it from a key. */
    private static boolean hasSymbolForBlock(Instr site, Routine routine) {
        MethodDef method = routine.role() == Routine.Role.METHOD ? routine.method() : null;
        for (int i = 1; method != null && i < site.argCount(); i++) {
            if (site.arg(i).attribute() instanceof StaticObject object
                    && object.isSymbol()
                    && method.body().parameters().get(i - 1).identifier().endsWith("Block")) {
                return true;
            }
        }
        return false;
    }

    private static boolean hasClosureOperand(Instr site) {
        for (int i = 0; i < site.argCount(); i++) {
            if (site.arg(i).is(Op.CLOSURE)) {
                return true;
            }
        }
        return false;
    }
}
