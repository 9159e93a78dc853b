package stc.optimizer.pass;

import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import stc.frontend.model.Openness;
import stc.ir.ClassSet;
import stc.ir.Condition;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.ir.layout.Layout;
import stc.optimizer.graph.Cursor;
import stc.optimizer.model.Routine;
import stc.optimizer.model.RuntimeClass;
import stc.optimizer.model.StaticObject;
import stc.optimizer.model.Universe;

/** Decides two-way terminators from their operands alone, or rewrites them as ones that say more. */
final class BranchFolding {
    static final int UNDECIDED = -1;

    private final Universe universe;
    private final Cursor code;
    private final Layout layout;
    private final boolean isLowered;

    BranchFolding(Universe universe, Cursor code, boolean isLowered) {
        this.isLowered = isLowered;
        this.universe = universe;
        this.code = code;
        this.layout = code.layout();
    }

    /** The index of the successor that is always taken, with any result replaced. The cursor is just before it. */
    int fold(Instr terminator) {
        return switch (terminator.op()) {
            case BRANCH ->
                comparison(terminator, terminator.attribute(Condition.class), terminator.arg(0), terminator.arg(1));
            case ADD_CHECKED, SUB_CHECKED, MUL_CHECKED -> checked(terminator);
            case TAKES_ARGUMENTS ->
                terminator.arg(0).attribute() instanceof Routine block
                        ? when(block.parameterCount() == terminator.number() + 1)
                        : UNDECIDED;
            case IS_BLOCK ->
                terminator.arg(0).attribute() instanceof Routine block
                        ? when(block.equals(terminator.attribute()))
                        : UNDECIDED;
            case IS_KIND_OF -> {
                RuntimeClass ancestor = classDenotedBy(terminator.arg(1));
                yield ancestor == null || !hasKnownAncestors(terminator.arg(0))
                        ? UNDECIDED
                        : becomeClassTest(terminator, terminator.arg(0), ancestor.kinds());
            }
            default -> UNDECIDED;
        };
    }

    private boolean hasKnownAncestors(Instr value) {
        return universe.openness() == Openness.SEALED
                || (universe.openness() == Openness.OPEN && value.classes().isFinite());
    }

    private int comparison(Instr branch, Condition condition, Instr a, Instr b) {
        if ((a.is(Op.CONST) && b.is(Op.CONST)) || (a.is(Op.CONST_DOUBLE) && b.is(Op.CONST_DOUBLE))) {
            return when(condition.holds(a.number(), b.number()));
        }
        if (isLowered || condition.comparesDoubles() || condition == Condition.DISJOINT) {
            return UNDECIDED;
        }
        if (a.equals(b)) {
            return when(condition.holds(0, 0));
        }
        if (condition == Condition.EQUAL && a.kind() == Kind.OOP && b.kind() == Kind.OOP) {
            return a.is(Op.CONST) || (a.is(Op.OBJECT) && !b.is(Op.CONST))
                    ? identity(branch, b, a)
                    : identity(branch, a, b);
        }
        compareUntagged(branch, a, b);
        return UNDECIDED;
    }

    /** If either is a constant, {@code b} is. */
    private int identity(Instr branch, Instr a, Instr b) {
        if (!a.classes().intersects(b.classes()) || (a.is(Op.OBJECT) && b.is(Op.OBJECT))) {
            return when(a.is(Op.OBJECT) && Objects.equals(a.attribute(), b.attribute()));
        }
        if (Cursor.isSoleInstance(b)) {
            return becomeClassTest(branch, a, b.classes());
        }
        RuntimeClass denoted = classDenotedBy(b);
        if (denoted != null && a.is(Op.CLASS_OF)) {
            return becomeClassTest(branch, a.arg(0), denoted.asSet());
        }
        branch.setArgs(a, b);
        if (a.is(Op.CHARACTER) && (b.is(Op.CHARACTER) || b.is(Op.CONST))) {
            branch.setArgs(a.arg(0), b.is(Op.CONST) ? code.word(b.number() >> Layout.TAG_BITS) : b.arg(0));
        } else {
            compareUntagged(branch, a, b);
        }
        return UNDECIDED;
    }

    private void compareUntagged(Instr branch, Instr a, Instr b) {
        if (isTaggedWord(a) && isTaggedWord(b)) {
            branch.setArgs(wordOf(a), wordOf(b));
        }
    }

    private boolean isTaggedWord(Instr value) {
        return value.is(Op.TAG) || (value.is(Op.CONST) && (value.number() & layout.integerMask()) == 0);
    }

    private Instr wordOf(Instr tagged) {
        return tagged.is(Op.TAG) ? tagged.arg(0) : code.word(tagged.number() >> layout.integerShift());
    }

    private int checked(Instr instr) {
        Instr a = instr.arg(0);
        Instr b = instr.arg(1);
        if (a.is(Op.CONST) && b.is(Op.CONST)) {
            BigInteger left = BigInteger.valueOf(a.number());
            BigInteger right = BigInteger.valueOf(b.number());
            BigInteger exact = instr.is(Op.MUL_CHECKED)
                    ? left.multiply(right)
                    : left.add(instr.is(Op.ADD_CHECKED) ? right : right.negate());
            boolean fits = exact.bitLength() < layout.wordBits();
            if (fits) {
                instr.replaceWith(code.immediate(exact.longValue()));
            }
            return when(fits);
        }
        if (a.is(Op.CONST) && instr.is(Op.ADD_CHECKED)) {
            instr.setArgs(b, a);
        } else if (a.is(Op.CONST) && instr.is(Op.MUL_CHECKED) && b.is(Op.UNTAG)) {
            instr.setArgs(b.arg(0), code.word(a.number() >> layout.integerShift()));
        } else if (b.is(Op.CONST)
                && b.number() == (instr.is(Op.MUL_CHECKED) ? 1 : 0)
                && a.classes().equals(ClassSet.SMALL_INTEGER)) {
            instr.replaceWith(a);
            return 0;
        }
        return UNDECIDED;
    }

    private @Nullable RuntimeClass classDenotedBy(Instr value) {
        return value.is(Op.OBJECT)
                ? universe.describedBy(value.attribute(StaticObject.class).runtimeClass())
                : null;
    }

    private static int becomeClassTest(Instr terminator, Instr value, ClassSet classes) {
        terminator.become(Op.IS_CLASS, value).with(classes);
        return UNDECIDED;
    }

    private static int when(boolean takesFirst) {
        return takesFirst ? 0 : 1;
    }
}
