package stc.optimizer.lower;

import java.util.Objects;
import stc.ir.Access;
import stc.ir.Block;
import stc.ir.Callee;
import stc.ir.ClassSet;
import stc.ir.Condition;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.ir.layout.Layout;
import stc.optimizer.graph.Cursor;
import stc.optimizer.image.FieldLayout;
import stc.optimizer.model.Field;
import stc.optimizer.model.Shape;

/** Lowers the reading and writing of fields and elements, with the collector's write barrier. */
final class Memory {
    private final Machine code;
    private final Layout layout;
    private final boolean withBarriers;

    Memory(Machine code, boolean withBarriers) {
        this.code = code;
        this.layout = code.layout();
        this.withBarriers = withBarriers;
    }

    Instr field(Instr object, int index) {
        return code.load(Kind.OOP, Access.WORD, layout.fieldOffset(index), object);
    }

    void setField(Instr object, int index, Instr value, ClassSet valueClasses) {
        store(Access.WORD, layout.fieldOffset(index), value, valueClasses, object);
    }

    Instr field(Instr object, Field field) {
        if (field.isFloating()) {
            return code.load(Kind.OOP, Access.WORD, layout.fieldOffset(0), object, distanceTo(field));
        }
        FieldLayout fields = code.image.fields();
        return fields.isRaw(field)
                ? code.load(Kind.DOUBLE, Access.DOUBLE, layout.fieldOffset(fields.slotOf(field)), object)
                : field(object, fields.slotOf(field));
    }

    void setField(Instr object, Field field, Instr value, ClassSet valueClasses) {
        FieldLayout fields = code.image.fields();
        if (field.isFloating()) {
            store(Access.WORD, layout.fieldOffset(0), value, valueClasses, object, distanceTo(field));
        } else if (fields.isRaw(field)) {
            store(Access.DOUBLE, layout.fieldOffset(fields.slotOf(field)), value, ClassSet.NONE, object);
        } else {
            setField(object, fields.slotOf(field), value, valueClasses);
        }
    }

    private Instr distanceTo(Field floating) {
        return code.linked(Objects.requireNonNull(code.library).slotOf(floating));
    }

    Instr element(Shape shape, Instr object, Instr index) {
        return code.load(
                shape.elementKind(), accessOf(shape, index), offsetOf(shape, index), operandsOf(shape, object, index));
    }

    void setElement(Shape shape, Instr object, Instr index, Instr value, ClassSet valueClasses) {
        ClassSet classes = shape.elementKind() == Kind.OOP ? valueClasses : ClassSet.NONE;
        store(accessOf(shape, index), offsetOf(shape, index), value, classes, operandsOf(shape, object, index));
    }

    private Access accessOf(Shape shape, Instr index) {
        Access.Width width =
                switch (shape.format()) {
                    case BYTES -> Access.Width.U8;
                    case WORDS -> Access.Width.U32;
                    case DOUBLES -> Access.Width.DOUBLE;
                    default -> Access.Width.WORD;
                };
        int size = layout.elementSize(shape.format());
        return new Access(
                width, isSmallConstant(index) ? 1 : usesTaggedIndex(shape) ? size >> layout.integerShift() : size);
    }

    private int offsetOf(Shape shape, Instr index) {
        int known = isSmallConstant(index) ? (int) (index.number() >> layout.integerShift()) : 0;
        return layout.elementsOffset(shape.fieldCount()) + (known - 1) * layout.elementSize(shape.format());
    }

    private Instr[] operandsOf(Shape shape, Instr object, Instr index) {
        if (isSmallConstant(index)) {
            return new Instr[] {object};
        }
        return new Instr[] {
            object, usesTaggedIndex(shape) ? index : code.compute(Op.SAR, Kind.WORD, index, layout.integerShift())
        };
    }

    private boolean usesTaggedIndex(Shape shape) {
        return layout.elementSize(shape.format()) >> layout.integerShift() > 0;
    }

    private static boolean isSmallConstant(Instr index) {
        return index.is(Op.CONST) && index.number() == (short) index.number();
    }

    /**
     * A pointer's tag and a watched object's state have the same bit, so one test of the value against the state asks
     * both questions. Other bits are seldom shared, and the slow path tells those apart.
     */
    private void store(Access access, int offset, Instr value, ClassSet classes, Instr... place) {
        code.effect(Op.STORE, access, Cursor.prepend(value, place)).withNumber(offset - Layout.POINTER_TAG);
        ClassSet pointers = classes.without(ClassSet.IMMEDIATE);
        if (!withBarriers || pointers.isEmpty() || value.is(Op.SYMBOL_ADDRESS) || value.is(Op.CONST)) {
            return;
        }
        ClassSet immediates = code.immediatesAmong(classes);
        Block done = code.newBlock();
        boolean isRarelyPointer = !immediates.isEmpty() && pointers.isWithin(ClassSet.LARGE_INTEGER.union(immediates));
        if (isRarelyPointer) {
            skipUnlessPointer(value, immediates, code.newColdBlock(), done);
        }
        boolean mayBeImmediate = !isRarelyPointer && !immediates.isEmpty();
        Block watched = code.newColdBlock();
        Instr state = code.load(Kind.WORD, Access.U8, Layout.STATE_OFFSET, place[0]);
        code.branch(Condition.DISJOINT, state, mayBeImmediate ? value : code.word(Layout.STATE_WATCHED), done, watched);
        code.in(watched);
        if (mayBeImmediate) {
            skipUnlessPointer(value, immediates, code.newBlock(), done);
        }
        Instr slot =
                code.emit(Op.ADDRESS, Kind.WORD, place.clone()).with(access).withNumber(offset - Layout.POINTER_TAG);
        code.effect(Op.CALL, Callee.preserving("stc_remember"), place[0], slot);
        code.jump(done);
        code.in(done);
    }

    private void skipUnlessPointer(Instr value, ClassSet immediates, Block pointer, Block done) {
        code.branchOnPointer(value, immediates, pointer, done);
        code.in(pointer);
    }
}
