package stc.optimizer.build;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import stc.frontend.model.Openness;
import stc.ir.Block;
import stc.ir.ClassSet;
import stc.ir.Condition;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.ir.layout.Format;
import stc.optimizer.model.Primitive;
import stc.optimizer.model.RuntimeClass;
import stc.optimizer.model.Shape;

/** The primitives on indexed objects. Each has an arm for every shape, and analysis removes those that cannot run. */
final class ElementPrimitives {
    private final Emitter code;
    private final RuntimeClass owner;
    private final Instr[] operands;
    private final Instr receiver;
    private final Block failure;

    ElementPrimitives(Emitter code, RuntimeClass owner, Instr[] operands, Block failure) {
        this.code = code;
        this.owner = owner;
        this.operands = operands;
        this.receiver = operands[0];
        this.failure = failure;
    }

    /** False if the primitive is not one of these. */
    boolean emit(String name) {
        if (!name.equals("basicSize") && !name.equals("basicAt") && !name.equals("basicAtPut")) {
            return false;
        }
        for (Map.Entry<Shape, BitSet> arm : classesByShape().entrySet()) {
            Block matching = code.newBlock();
            Block other = code.newBlock();
            code.branchOnClass(receiver, ClassSet.of(arm.getValue()), matching, other);
            code.in(matching);
            Shape shape = arm.getKey();
            code.answer(
                    switch (name) {
                        case "basicSize" -> code.length(shape, receiver);
                        case "basicAt" -> at(shape);
                        default -> atPut(shape);
                    });
            code.in(other);
        }
        if (code.universe().openness() != Openness.SEALED) {
            leaveOthersToRuntime(name);
        }
        if (name.equals("basicSize")) {
            code.answer(code.integer(0));
        } else {
            code.jump(failure);
        }
        return true;
    }

    /** Goes on only for a class that the compiler has seen. */
    private void leaveOthersToRuntime(String name) {
        Block unknown = code.newBlock();
        code.requireClass(receiver, code.universe().known(), unknown);
        Block known = code.block();
        code.in(unknown);
        if (name.equals("basicSize")) {
            code.answer(code.value(Op.PRIMITIVE, Primitive.Builtin.BASIC_SIZE, receiver)
                    .typed(ClassSet.SMALL_INTEGER));
        } else {
            Primitive primitive = name.equals("basicAt") ? Primitive.Builtin.BASIC_AT : Primitive.Builtin.BASIC_AT_PUT;
            code.answer(code.attempt(Op.TRY_PRIMITIVE, Kind.OOP, failure, operands.clone())
                    .with(primitive));
        }
        code.in(known);
    }

    private Map<Shape, BitSet> classesByShape() {
        Map<Shape, BitSet> classes = new LinkedHashMap<>();
        ClassSet kinds = owner.kinds();
        for (int i = 0; i < kinds.size(); i++) {
            RuntimeClass each = code.universe().classWithId(kinds.get(i));
            if (each.format().isIndexed()) {
                classes.putIfAbsent(each.shape(), new BitSet());
                classes.get(each.shape()).set(each.id());
            }
        }
        return classes;
    }

    private Instr at(Shape shape) {
        requireIndex(shape);
        Instr element = code.emit(Op.ELEMENT_GET, shape.elementKind(), receiver, operands[1])
                .with(shape);
        if (shape.format() == Format.WORDS && !wordsAreSmallIntegers()) {
            code.require(Condition.BELOW_EQUAL, element, code.word(code.layout().maxSmallInteger()), failure);
        }
        return switch (shape.elementKind()) {
            case WORD -> code.tag(element);
            case DOUBLE -> code.box(element);
            default -> element;
        };
    }

    private Instr atPut(Shape shape) {
        requireIndex(shape);
        Instr value = operands[2];
        Instr element = value;
        if (shape.format() == Format.DOUBLES) {
            code.requireClass(value, ClassSet.FLOAT, failure);
            element = code.unbox(value);
        } else if (shape.elementKind() == Kind.WORD) {
            long most = (1L << (Byte.SIZE * code.layout().elementSize(shape.format()))) - 1;
            code.requireClass(value, ClassSet.SMALL_INTEGER, failure);
            code.require(
                    Condition.BELOW_EQUAL,
                    value,
                    code.integer(Math.min(most, code.layout().maxSmallInteger())),
                    failure);
            element = code.untag(value);
        }
        code.effect(Op.ELEMENT_SET, shape, receiver, operands[1], element);
        return value;
    }

    private void requireIndex(Shape shape) {
        code.requireClass(operands[1], ClassSet.SMALL_INTEGER, failure);
        Instr offset = code.emit(Op.SUB, Kind.WORD, operands[1], code.integer(1));
        code.require(Condition.BELOW, offset, code.length(shape, receiver), failure);
    }

    private boolean wordsAreSmallIntegers() {
        return code.layout().maxSmallInteger() >> Integer.SIZE != 0;
    }
}
