package stc.optimizer.build;

import stc.frontend.ast.Pragma;
import stc.ir.Attribute;
import stc.ir.Block;
import stc.ir.ClassSet;
import stc.ir.Condition;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.ir.layout.KernelClass;
import stc.ir.layout.Layout;
import stc.optimizer.model.RuntimeClass;

/** The primitives of SmallInteger, Float and Character. Integers stay tagged wherever the operation allows. */
final class NumberPrimitives {
    private static final long MAX_EXACT_DOUBLE = 1L << 53;
    private static final long GOLDEN_RATIO = 0x9E3779B1L;

    private final Emitter code;
    private final Layout layout;
    private final boolean ofFloat;
    private final Instr receiver;
    private final Instr argument;
    private final Block failure;

    NumberPrimitives(Emitter code, RuntimeClass owner, Instr[] operands, Block failure) {
        this.code = code;
        this.layout = code.layout();
        this.ofFloat = owner.id() == KernelClass.FLOAT.number();
        this.receiver = operands[0];
        this.argument = operands[operands.length - 1];
        this.failure = failure;
    }

    /** False if the primitive is not one of these. */
    boolean emit(Pragma pragma) {
        String name = pragma.text(0);
        switch (name) {
            case "add" -> arithmetic(Op.FADD);
            case "subtract" -> arithmetic(Op.FSUB);
            case "multiply" -> arithmetic(Op.FMUL);
            case "divide" -> arithmetic(Op.FDIV);
            case "equal" -> comparison(Condition.EQUAL, Condition.FLOAT_EQUAL, false, false);
            case "notEqual" -> comparison(Condition.EQUAL, Condition.FLOAT_EQUAL, false, true);
            case "less" -> comparison(Condition.LESS, Condition.FLOAT_LESS, false, false);
            case "lessOrEqual" -> comparison(Condition.LESS_EQUAL, Condition.FLOAT_LESS_EQUAL, false, false);
            case "greater" -> comparison(Condition.LESS, Condition.FLOAT_LESS, true, false);
            case "greaterOrEqual" -> comparison(Condition.LESS_EQUAL, Condition.FLOAT_LESS_EQUAL, true, false);
            case "floorDivide" -> division(Op.FLOOR_DIVIDE);
            case "floorModulo" -> division(Op.FLOOR_MODULO);
            case "quotient" -> division(Op.DIV);
            case "remainder" -> division(Op.REM);
            case "bitAnd" -> bitwise(Op.AND);
            case "bitOr" -> bitwise(Op.OR);
            case "bitXor" -> bitwise(Op.XOR);
            case "bitShift" -> shift();
            case "scramble" -> scramble();
            case "maxSmallInteger" -> code.answer(code.integer(layout.maxSmallInteger()));
            case "asFloat" -> code.answer(code.box(toDouble(receiver)));
            case "truncated" -> truncate();
            case "sqrt" -> unaryFloat(Op.FSQRT);
            case "floatAbs" -> unaryFloat(Op.FABS);
            case "floatNegated" -> unaryFloat(Op.FNEG);
            case "math" -> math(pragma.text(1));
            case "codePoint" -> code.answer(code.tag(code.emit(Op.CODE_POINT, Kind.WORD, receiver)));
            case "character" -> character();
            default -> {
                return false;
            }
        }
        return true;
    }

    private void arithmetic(Op floatOp) {
        Block mixed = code.newBlock();
        code.requireClass(argument, ofFloat ? ClassSet.FLOAT : ClassSet.SMALL_INTEGER, mixed);
        if (ofFloat) {
            floatArithmetic(floatOp, code.unbox(receiver), code.unbox(argument));
        } else {
            code.answer(integerArithmetic(floatOp));
        }
        code.in(mixed).requireClass(argument, ofFloat ? ClassSet.SMALL_INTEGER : ClassSet.FLOAT, failure);
        floatArithmetic(
                floatOp,
                ofFloat ? code.unbox(receiver) : toDouble(receiver),
                ofFloat ? toDouble(argument) : code.unbox(argument));
    }

    private void floatArithmetic(Op op, Instr left, Instr right) {
        if (op == Op.FDIV) {
            code.reject(Condition.FLOAT_EQUAL, right, code.rawDouble(0), failure);
        }
        code.answer(code.box(code.emit(op, Kind.DOUBLE, left, right)));
    }

    private Instr integerArithmetic(Op floatOp) {
        if (floatOp == Op.FDIV) {
            requireDivisible(true);
            code.require(Condition.EQUAL, small(Op.REM, receiver, argument), code.integer(0), failure);
            return code.tag(code.emit(Op.DIV, Kind.WORD, receiver, argument));
        }
        Op op = floatOp == Op.FADD ? Op.ADD_CHECKED : floatOp == Op.FSUB ? Op.SUB_CHECKED : Op.MUL_CHECKED;
        Instr right = op == Op.MUL_CHECKED ? code.untag(argument) : argument;
        return code.attempt(op, Kind.OOP, failure, receiver, right).typed(ClassSet.SMALL_INTEGER);
    }

    private void comparison(Condition ofIntegers, Condition ofDoubles, boolean swapped, boolean negated) {
        Block yes = code.newBlock();
        Block no = code.newBlock();
        Block mixed = code.newBlock();
        code.requireClass(argument, ofFloat ? ClassSet.FLOAT : ClassSet.SMALL_INTEGER, mixed);
        Instr left = ofFloat ? code.unbox(receiver) : receiver;
        Instr right = ofFloat ? code.unbox(argument) : argument;
        code.branch(ofFloat ? ofDoubles : ofIntegers, swapped ? right : left, swapped ? left : right, yes, no);

        code.in(mixed).requireClass(argument, ofFloat ? ClassSet.SMALL_INTEGER : ClassSet.FLOAT, failure);
        if (layout.maxSmallInteger() > MAX_EXACT_DOUBLE) {
            Instr shifted = code.emit(Op.ADD, Kind.WORD, ofFloat ? argument : receiver, code.integer(MAX_EXACT_DOUBLE));
            code.require(Condition.BELOW_EQUAL, shifted, code.integer(2 * MAX_EXACT_DOUBLE), failure);
        }
        left = ofFloat ? code.unbox(receiver) : toDouble(receiver);
        right = ofFloat ? toDouble(argument) : code.unbox(argument);
        code.branch(ofDoubles, swapped ? right : left, swapped ? left : right, yes, no);

        code.in(yes).answer(code.bool(!negated));
        code.in(no).answer(code.bool(negated));
    }

    private void division(Op op) {
        code.requireClass(argument, ClassSet.SMALL_INTEGER, failure);
        requireDivisible(op == Op.DIV || op == Op.FLOOR_DIVIDE);
        code.answer(
                op == Op.DIV ? code.tag(code.emit(op, Kind.WORD, receiver, argument)) : small(op, receiver, argument));
    }

    private void requireDivisible(boolean wantsQuotient) {
        code.reject(Condition.EQUAL, argument, code.integer(0), failure);
        if (wantsQuotient) {
            Block byMinusOne = code.newBlock();
            code.reject(Condition.EQUAL, argument, code.integer(-1), byMinusOne);
            Block fits = code.newBlock();
            code.jump(fits);
            code.in(byMinusOne)
                    .branch(Condition.EQUAL, receiver, code.integer(~layout.maxSmallInteger()), failure, fits);
            code.in(fits);
        }
    }

    private void bitwise(Op op) {
        code.requireClass(argument, ClassSet.SMALL_INTEGER, failure);
        code.answer(small(op, receiver, argument));
    }

    private void shift() {
        Block left = code.newBlock();
        Block right = code.newBlock();
        code.requireClass(argument, ClassSet.SMALL_INTEGER, failure);
        Instr count = code.untag(argument);
        Instr most = code.word(layout.wordBits() - 1);
        code.branch(Condition.LESS, argument, code.integer(0), right, left);

        code.in(left).require(Condition.LESS_EQUAL, count, most, failure);
        Instr shifted = code.emit(Op.SHL, Kind.WORD, receiver, count);
        code.require(Condition.EQUAL, code.emit(Op.SAR, Kind.WORD, shifted, count), receiver, failure);
        code.answer(small(Op.SHL, receiver, count));

        Instr distance = code.in(right).emit(Op.SUB, Kind.WORD, code.word(0), count);
        Instr bounded =
                code.emit(Op.SELECT, Kind.WORD, distance, most, distance, most).with(Condition.LESS);
        code.answer(small(Op.AND, code.emit(Op.SAR, Kind.WORD, receiver, bounded), code.word(~layout.integerMask())));
    }

    private void scramble() {
        Instr product = code.compute(Op.MUL, Kind.WORD, code.untag(receiver), GOLDEN_RATIO);
        Instr low = code.compute(Op.AND, Kind.WORD, product, 0xFFFF_FFFFL);
        Instr mixed = code.emit(Op.XOR, Kind.WORD, low, code.compute(Op.SHR, Kind.WORD, low, 15));
        code.answer(code.tag(code.compute(Op.AND, Kind.WORD, mixed, Layout.WORD32.maxSmallInteger())));
    }

    private void truncate() {
        Instr value = code.unbox(receiver);
        double bound = (double) (layout.maxSmallInteger() + 1);
        code.require(Condition.FLOAT_LESS, value, code.rawDouble(bound), failure);
        code.require(Condition.FLOAT_LESS_EQUAL, code.rawDouble(-bound), value, failure);
        code.answer(code.tag(code.emit(Op.DOUBLE_TO_WORD, Kind.WORD, value)));
    }

    private void unaryFloat(Op op) {
        code.answer(code.box(code.emit(op, Kind.DOUBLE, code.unbox(receiver))));
    }

    private void math(String function) {
        Instr[] doubles = {code.unbox(receiver)};
        if (!argument.equals(receiver)) {
            code.requireClass(argument, ClassSet.FLOAT, failure);
            doubles = new Instr[] {doubles[0], code.unbox(argument)};
        }
        code.answer(code.box(code.emit(Op.MATH, Kind.DOUBLE, doubles).with(new Attribute.Name(function))));
    }

    private void character() {
        code.requireClass(argument, ClassSet.SMALL_INTEGER, failure);
        code.require(Condition.BELOW_EQUAL, argument, code.integer(Character.MAX_CODE_POINT), failure);
        code.answer(code.value(Op.CHARACTER, null, code.untag(argument)).typed(ClassSet.CHARACTER));
    }

    private Instr small(Op op, Instr left, Instr right) {
        return code.value(op, null, left, right).typed(ClassSet.SMALL_INTEGER);
    }

    private Instr toDouble(Instr integer) {
        return code.emit(Op.WORD_TO_DOUBLE, Kind.DOUBLE, code.untag(integer));
    }
}
