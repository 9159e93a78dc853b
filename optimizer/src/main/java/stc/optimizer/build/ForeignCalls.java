package stc.optimizer.build;

import stc.frontend.ast.Node;
import stc.frontend.foreign.CType;
import stc.frontend.foreign.CType.Form;
import stc.ir.Block;
import stc.ir.ClassSet;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.optimizer.graph.Cursor;
import stc.optimizer.model.CLayout;
import stc.optimizer.model.Primitive;
import stc.optimizer.model.Universe;

/**
 * Writes the IR of a call to C. The primitive itself sees only Integers and doubles. Each ExternalAddress is sent
 * {@code afterCall}, which also keeps the memory that it owns alive until then.
 */
record ForeignCalls(Emitter code) {
    /** {@code values} are those of the node's operands. */
    Instr emit(Node.ForeignCall call, Instr[] values) {
        int first = values.length - call.parameters().size();
        Instr[] operands = values.clone();
        for (int i = first; i < values.length; i++) {
            operands[i] = operandFor(call.parameters().get(i - first).form(), values[i]);
        }
        Instr result = callWith(call, operands);
        for (int i = first; i < values.length; i++) {
            if (isByAddress(call.parameters().get(i - first).form())) {
                code.send("afterCall", values[i]);
            }
        }
        return result;
    }

    private Instr operandFor(Form form, Instr value) {
        if (isFloating(form)) {
            return code.unbox(checked(value, ClassSet.FLOAT));
        }
        return isByAddress(form) ? code.send("asInteger", value) : value;
    }

    /** The check fails only in a program that has replaced the library's conversions. */
    private Instr checked(Instr value, ClassSet classes) {
        Block failure = code.newBlock();
        code.requireClass(value, classes, failure);
        Block next = code.block();
        code.in(failure);
        code.sendToRuntime("cannotPassToC:", value);
        code.unreachable();
        code.in(next);
        return value;
    }

    private Instr callWith(Node.ForeignCall call, Instr[] operands) {
        CType result = call.result();
        int wordSize = code.layout().wordSize();
        ClassSet answers = classesFor(result.form(), wordSize);
        Primitive primitive = new Primitive.Foreign(call.name(), call.isLinked(), call.parameters(), result, answers);
        if (isFloating(result.form())) {
            return code.box(code.emit(Op.PRIMITIVE, Kind.DOUBLE, operands).with(primitive));
        } else if (result.form() != Form.AGGREGATE) {
            return code.value(Op.PRIMITIVE, primitive, operands).typed(answers);
        }
        Universe universe = code.universe();
        Instr addresses = code.constant(universe.mirrors().classObject(universe.libraryClass("ExternalAddress")));
        Instr size = code.integer(CLayout.of(result, wordSize).size());
        Instr memory = code.send("gcallocate:", addresses, size);
        code.value(Op.PRIMITIVE, primitive, Cursor.prepend(code.send("asInteger", memory), operands))
                .typed(answers);
        code.send("afterCall", memory);
        return memory;
    }

    private static ClassSet classesFor(Form result, int wordSize) {
        if (!result.isInteger() && result != Form.ADDRESS) {
            return ClassSet.NIL;
        }
        return result.size(wordSize) < wordSize
                ? ClassSet.SMALL_INTEGER
                : ClassSet.SMALL_INTEGER.union(ClassSet.LARGE_INTEGER);
    }

    private static boolean isFloating(Form form) {
        return form == Form.FLOAT || form == Form.DOUBLE;
    }

    private static boolean isByAddress(Form form) {
        return form == Form.ADDRESS || form == Form.AGGREGATE;
    }
}
