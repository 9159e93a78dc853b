package stc.optimizer.lower;

import java.util.ArrayList;
import java.util.List;
import stc.frontend.foreign.CType;
import stc.frontend.foreign.CType.Form;
import stc.ir.Access;
import stc.ir.Block;
import stc.ir.Condition;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.ir.Prototype;
import stc.ir.Prototype.Direct;
import stc.ir.Prototype.Passed;
import stc.ir.Prototype.Stored;
import stc.ir.layout.Layout;
import stc.optimizer.graph.Join;
import stc.optimizer.model.CLayout;
import stc.optimizer.model.Primitive;

/**
 * Lowers a call to C. Every argument is raw before the thread leaves Smalltalk, and the result stays raw until it is
 * back, so the collector may run in between. What is neither a word nor a double goes through a stack slot, with the
 * help of the runtime's {@code foreign/call.h}.
 */
final class ForeignCalls {
    private final Machine code;
    private final Layout layout;

    ForeignCalls(Machine code) {
        this.code = code;
        this.layout = code.layout();
    }

    Instr lower(Primitive.Foreign function, Instr[] operands) {
        CType resultType = function.result();
        Passed result = passingOf(resultType);
        int next = resultType.form() == Form.AGGREGATE ? 1 : 0;
        List<Instr> raw = new ArrayList<>();
        if (!function.isLinked()) {
            raw.add(wordOf(operands[next++]));
        }
        Instr resultSlot = result instanceof Stored stored ? slotFor(stored) : null;
        if (resultSlot != null) {
            raw.add(resultSlot);
        }
        for (CType parameter : function.parameters()) {
            raw.add(argument(parameter, operands[next++]));
        }
        Prototype prototype = new Prototype(
                function.isLinked() ? function.symbol() : null,
                function.parameters().stream().map(this::passingOf).toList(),
                result);
        Instr value = call(prototype, raw.toArray(new Instr[0]));
        if (resultSlot == null) {
            return directResult(resultType.form(), value);
        }
        return switch (resultType.form()) {
            case FLOAT -> code.call(Kind.DOUBLE, "stc_load_float", resultSlot);
            case AGGREGATE -> {
                copy(wordOf(operands[0]), resultSlot, resultType);
                yield code.nil();
            }
            default ->
                code.call(
                        Kind.OOP,
                        "stc_load_wide_integer",
                        resultSlot,
                        code.word(resultType.form().isSigned() ? 1 : 0));
        };
    }

    private Instr call(Prototype prototype, Instr[] raw) {
        Kind kind = prototype.result() instanceof Direct direct ? direct.kind() : Kind.VOID;
        Instr error = code.call(Kind.WORD, "stc_prepare_for_c");
        code.call(Kind.VOID, "stc_leave_smalltalk");
        Instr value = code.emit(Op.CALL_FOREIGN, kind, raw).with(prototype);
        code.call(Kind.VOID, "stc_return_to_smalltalk");
        // See struct stc_errno.
        Instr number = code.loadRaw(Access.U32, code.loadRaw(Access.WORD, error));
        code.storeRaw(Access.U32, number, error, layout.wordSize());
        return value;
    }

    private Passed passingOf(CType type) {
        Form form = type.form();
        if (form == Form.VOID || form == Form.DOUBLE) {
            return new Direct(form == Form.VOID ? Kind.VOID : Kind.DOUBLE);
        }
        CLayout value = CLayout.of(type, layout.wordSize());
        return form == Form.FLOAT || form == Form.AGGREGATE || value.size() > layout.wordSize()
                ? new Stored(value.size(), form == Form.AGGREGATE, value.parts())
                : new Direct(Kind.WORD);
    }

    private Instr slotFor(Stored value) {
        return code.emit(Op.STACK_SLOT, Kind.WORD).withNumber(CLayout.roundUp(value.size(), layout.wordSize()));
    }

    private Instr argument(CType type, Instr operand) {
        if (!(passingOf(type) instanceof Stored stored)) {
            return type.form() == Form.DOUBLE ? operand : wordOf(operand);
        }
        Instr slot = slotFor(stored);
        switch (type.form()) {
            case FLOAT -> code.call(Kind.VOID, "stc_store_float", slot, operand);
            case AGGREGATE -> copy(slot, wordOf(operand), type);
            default -> code.call(Kind.VOID, "stc_store_wide_integer", slot, operand);
        }
        return slot;
    }

    private void copy(Instr target, Instr source, CType type) {
        code.call(
                Kind.VOID,
                "memcpy",
                target,
                source,
                code.word(CLayout.of(type, layout.wordSize()).size()));
    }

    private Instr wordOf(Instr integer) {
        Block small = code.newBlock();
        Block large = code.newColdBlock();
        Join join = new Join(code, Kind.WORD);
        code.branchOnTag(integer, 0, (int) layout.integerMask(), small, large);
        code.in(small);
        join.arrive(code.compute(Op.SAR, Kind.WORD, integer, layout.integerShift()));
        code.in(large);
        return join.finishWith(code.call(Kind.WORD, "stc_word_of_integer", integer));
    }

    private Instr directResult(Form form, Instr value) {
        if (form == Form.VOID || form == Form.DOUBLE) {
            return form == Form.VOID ? code.nil() : value;
        }
        Op extension = form.isSigned() ? Op.SAR : Op.SHR;
        int spare = layout.wordBits() - Byte.SIZE * form.size(layout.wordSize());
        if (spare > 0) {
            // C leaves anything in the register above a narrow result.
            Instr top = code.compute(Op.SHL, Kind.WORD, value, spare);
            return code.compute(extension, Kind.OOP, top, spare - layout.integerShift());
        }
        Block large = code.newColdBlock();
        Join join = new Join(code, Kind.OOP);
        Instr tagged = code.compute(Op.SHL, Kind.OOP, value, layout.integerShift());
        if (form.isSigned()) {
            code.require(Condition.EQUAL, code.compute(Op.SAR, Kind.WORD, tagged, layout.integerShift()), value, large);
        } else {
            code.require(Condition.BELOW_EQUAL, value, code.word(layout.maxSmallInteger()), large);
        }
        join.arrive(tagged);
        code.in(large);
        return join.finishWith(code.call(Kind.OOP, "stc_integer_of_word", value, code.word(form.isSigned() ? 1 : 0)));
    }
}
