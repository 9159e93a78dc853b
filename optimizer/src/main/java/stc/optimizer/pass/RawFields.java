package stc.optimizer.pass;

import java.util.List;
import stc.ir.Block;
import stc.ir.ClassSet;
import stc.ir.Condition;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Likelihood;
import stc.ir.Op;
import stc.ir.layout.Layout;
import stc.optimizer.graph.Cursor;
import stc.optimizer.image.FieldLayout;
import stc.optimizer.model.Field;
import stc.optimizer.model.RuntimeClass;

/**
 * Makes the code that touches a field with a raw double use the double. Unlike the other passes, it must run, and no
 * pass that knows what fields mean may follow it.
 *
 * <pre>
 * v2 = field_get x v1                            v4 = field_get x v1
 * is_class {Float} v2, b1, b2      becomes       branch equal (double_to_bits v4), nil double, b2, b1
 * b1: v3 = unbox v2                              b1: v3 is v4
 * </pre>
 */
final class RawFields {
    private final FieldLayout fields;
    private final Cursor code;
    private boolean changed;

    private RawFields(Function function, FieldLayout fields, Layout layout) {
        this.fields = fields;
        this.code = new Cursor(function, layout);
    }

    static boolean run(Function function, FieldLayout fields, Layout layout) {
        RawFields pass = new RawFields(function, fields, layout);
        for (Block block : List.copyOf(function.blocks())) {
            pass.code.in(block);
            for (Instr instr : block.takeBody()) {
                pass.code.at(instr.position());
                pass.rewrite(instr);
            }
            if (block.terminator().is(Op.IS_CLASS) && block.terminator().arg(0).is(Op.BOX_OR_NIL)) {
                pass.testForNil(block);
            }
        }
        if (pass.changed) {
            function.sortBlocks();
        }
        return pass.changed;
    }

    private void rewrite(Instr instr) {
        if (instr.is(Op.UNBOX) && instr.arg(0).is(Op.BOX_OR_NIL)) {
            instr.replaceWith(instr.arg(0).arg(0));
            return;
        }
        if (instr.attribute() instanceof Field field && fields.isRaw(field)) {
            changed = true;
            if (instr.is(Op.FIELD_GET)) {
                Instr raw = code.emit(Op.FIELD_GET, Kind.DOUBLE, instr.arg(0)).with(field);
                instr.become(Op.BOX_OR_NIL, raw).with(null);
            } else {
                instr.setArg(1, rawOf(instr.arg(1)));
            }
        } else if (instr.is(Op.NEW)) {
            for (Field field : instr.attribute(RuntimeClass.class).fields()) {
                if (fields.isRaw(field)) {
                    changed = true;
                    instr.setArg(field.index(), rawOf(instr.arg(field.index())));
                }
            }
        }
        code.block().add(instr);
    }

    private Instr rawOf(Instr value) {
        if (value.is(Op.BOX) || value.is(Op.BOX_OR_NIL)) {
            return value.is(Op.BOX) ? avoidingNil(value.arg(0)) : value.arg(0);
        }
        if (value.classes().isWithin(ClassSet.NIL)) {
            return code.emit(Op.CONST_DOUBLE, Kind.DOUBLE).withNumber(Layout.NIL_DOUBLE);
        }
        return value.classes().intersects(ClassSet.NIL)
                ? code.emit(Op.UNBOX_OR_NIL, Kind.DOUBLE, value)
                : avoidingNil(code.unbox(value));
    }

    /** Arithmetic makes no signalling NaN, but C and bytes can. */
    private Instr avoidingNil(Instr raw) {
        return switch (raw.op()) {
            case FADD, FSUB, FMUL, FDIV, FSQRT, WORD_TO_DOUBLE, CONST_DOUBLE, FIELD_GET -> raw;
            default -> code.emit(Op.AVOID_NIL, Kind.DOUBLE, raw);
        };
    }

    private void testForNil(Block block) {
        Instr test = block.terminator();
        ClassSet tested = test.attribute(ClassSet.class);
        int ofNil = tested.intersects(ClassSet.NIL) ? 0 : 1;
        int ofFloat = tested.intersects(ClassSet.FLOAT) ? 0 : 1;
        if (ofNil == ofFloat) {
            code.function().keepOnlySuccessor(block, ofNil);
            return;
        }
        Block ifNil = code.function().splitEdge(block, block.successor(ofNil));
        Block ifFloat = code.function().splitEdge(block, block.successor(ofFloat));
        block.removeTerminator();
        Instr bits = code.at(test.position())
                .emit(Op.DOUBLE_TO_BITS, Kind.WORD, test.arg(0).arg(0));
        Likelihood expected = test.likelihood().isRare(ofNil)
                ? Likelihood.SECOND
                : test.likelihood().isRare(ofFloat) ? Likelihood.FIRST : Likelihood.EVEN;
        code.branch(Condition.EQUAL, bits, code.word(Layout.NIL_DOUBLE), ifNil, ifFloat)
                .expecting(expected);
    }
}
