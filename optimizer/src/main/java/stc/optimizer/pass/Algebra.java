package stc.optimizer.pass;

import org.jspecify.annotations.Nullable;
import stc.ir.ClassSet;
import stc.ir.Condition;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.ir.layout.Layout;
import stc.optimizer.flow.World;
import stc.optimizer.graph.Cursor;
import stc.optimizer.model.Routine;
import stc.optimizer.model.RuntimeClass;
import stc.optimizer.model.StaticObject;

/** The identities of single instructions: constant operands, and conversions that undo each other. */
final class Algebra {
    private final World world;
    private final Cursor code;
    private final Layout layout;

    Algebra(World world, Cursor code) {
        this.world = world;
        this.code = code;
        this.layout = code.layout();
    }

    /** A simpler value, which may be newly emitted, or null. */
    @Nullable
    Instr simplify(Instr instr) {
        Instr known = instr.op().effect() == Op.Effect.WRITES || instr.op().isMachine() ? null : onlyValueOf(instr);
        if (known != null || instr.argCount() == 0) {
            return known;
        }
        Instr a = instr.arg(0);
        return switch (instr.op()) {
            case TAG ->
                a.is(Op.CONST) ? code.immediate(layout.wrap(layout.smallInteger(a.number()))) : undoing(Op.UNTAG, a);
            case UNTAG -> a.is(Op.CONST) ? code.word(a.number() >> layout.integerShift()) : undoing(Op.TAG, a);
            case CHARACTER -> a.is(Op.CONST) ? code.immediate(layout.wrap(layout.character((int) a.number()))) : null;
            case CODE_POINT -> a.is(Op.CONST) ? code.word(a.number() >> Layout.TAG_BITS) : undoing(Op.CHARACTER, a);
            case BOX -> undoing(Op.UNBOX, a);
            case UNBOX -> undoing(Op.BOX, a);
            case WORD_TO_DOUBLE -> a.is(Op.CONST) ? code.rawDouble((double) a.number()) : null;
            case CAPTURED -> a.is(Op.CLOSURE) && instr.number() < a.argCount() ? a.arg((int) instr.number()) : null;
            case ARGUMENT_COUNT ->
                a.is(Op.CLOSURE) ? code.integer(a.attribute(Routine.class).parameterCount() - 1) : null;
            case CLASS_OF ->
                a.classes().isSingle()
                        ? classObject(world.universe().classWithId(a.classes().get(0)))
                        : null;
            case LENGTH -> lengthOf(a);
            case SELECT -> select(instr);
            case FADD, FSUB, FMUL, FDIV -> floatArithmetic(instr.op(), a, instr.arg(1));
            case ADD, SUB, MUL, AND, OR, XOR, SHL, SHR, SAR, DIV, REM, FLOOR_DIVIDE, FLOOR_MODULO ->
                wordArithmetic(instr);
            default -> null;
        };
    }

    private static @Nullable Instr undoing(Op conversion, Instr value) {
        return value.is(conversion) ? value.arg(0) : null;
    }

    /** Nil, true, false and each class are the only instances of their classes. */
    private @Nullable Instr onlyValueOf(Instr instr) {
        ClassSet classes = instr.classes();
        if (!classes.isSingle() || instr.is(Op.OBJECT)) {
            return null;
        }
        if (Cursor.isSoleInstance(instr)) {
            return classes.equals(ClassSet.NIL) ? code.nil() : code.bool(classes.equals(ClassSet.TRUE));
        }
        return classObject(world.universe().describedBy(world.universe().classWithId(classes.get(0))));
    }

    private @Nullable Instr classObject(@Nullable RuntimeClass described) {
        StaticObject object =
                described == null ? null : world.universe().mirrors().classObject(described);
        return object != null && world.isReached(object) ? code.constant(object) : null;
    }

    private @Nullable Instr lengthOf(Instr object) {
        if (object.attribute() instanceof StaticObject constant && object.is(Op.OBJECT)) {
            return code.integer(constant.length(layout));
        }
        return object.is(Op.NEW_INDEXED)
                ? object.arg(0)
                : object.is(Op.NEW_ARRAY) ? code.integer(object.argCount()) : null;
    }

    private static @Nullable Instr select(Instr instr) {
        if (!instr.arg(0).is(Op.CONST) || !instr.arg(1).is(Op.CONST)) {
            return null;
        }
        return instr.arg(
                instr.attribute(Condition.class)
                                .holds(instr.arg(0).number(), instr.arg(1).number())
                        ? 2
                        : 3);
    }

    private @Nullable Instr floatArithmetic(Op op, Instr left, Instr right) {
        if (!right.is(Op.CONST_DOUBLE)) {
            return null;
        }
        double b = Double.longBitsToDouble(right.number());
        if (!left.is(Op.CONST_DOUBLE)) {
            boolean hasExactReciprocal =
                    Math.abs(b) == Math.scalb(1.0, Math.getExponent(b)) && Math.abs(Math.getExponent(b)) < 1000;
            return op == Op.FDIV && hasExactReciprocal
                    ? code.emit(Op.FMUL, Kind.DOUBLE, left, code.rawDouble(1 / b))
                    : null;
        }
        double a = Double.longBitsToDouble(left.number());
        double result =
                switch (op) {
                    case FADD -> a + b;
                    case FSUB -> a - b;
                    case FMUL -> a * b;
                    default -> a / b;
                };
        // Java does not say which NaN it makes.
        return Double.isNaN(result) ? null : code.rawDouble(result);
    }

    private @Nullable Instr wordArithmetic(Instr instr) {
        Op op = instr.op();
        boolean commutes = op == Op.ADD || op == Op.MUL || op == Op.AND || op == Op.OR || op == Op.XOR;
        if (commutes && instr.arg(0).is(Op.CONST) && !instr.arg(1).is(Op.CONST)) {
            instr.setArgs(instr.arg(1), instr.arg(0));
        }
        Instr left = instr.arg(0);
        long b = instr.arg(1).number();
        if (!instr.arg(1).is(Op.CONST) || (op.effect() == Op.Effect.GUARDED && b == 0)) {
            return null;
        }
        if (left.is(Op.CONST)) {
            long value = layout.wrap(evaluate(op, left.number(), b));
            return instr.classes().equals(ClassSet.SMALL_INTEGER) ? code.immediate(value) : code.word(value);
        }
        boolean isIdentity = op.effect() == Op.Effect.PURE && b == (op == Op.MUL ? 1 : op == Op.AND ? -1 : 0);
        return isIdentity && instr.kind() == Kind.WORD ? left : null;
    }

    private long evaluate(Op op, long a, long b) {
        return switch (op) {
            case ADD -> a + b;
            case SUB -> a - b;
            case MUL -> a * b;
            case AND -> a & b;
            case OR -> a | b;
            case XOR -> a ^ b;
            case SHL -> a << b;
            case SAR -> a >> b;
            case SHR -> (a & (-1L >>> (Long.SIZE - layout.wordBits()))) >>> b;
            case DIV -> a / b;
            case REM -> a % b;
            case FLOOR_DIVIDE -> layout.smallInteger(Math.floorDiv(a, b));
            case FLOOR_MODULO -> Math.floorMod(a, b);
            default -> throw new IllegalArgumentException(op + " is not word arithmetic");
        };
    }
}
