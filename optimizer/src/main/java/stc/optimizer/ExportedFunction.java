package stc.optimizer;

import static stc.optimizer.build.ExportEntry.SLOT_SIZE;

import java.util.ArrayList;
import java.util.List;
import stc.frontend.foreign.CSignature;
import stc.frontend.foreign.CType.Form;
import stc.frontend.foreign.Export;
import stc.ir.Access;
import stc.ir.Attribute;
import stc.ir.Callee;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.ir.Position;
import stc.ir.layout.Layout;
import stc.optimizer.graph.Cursor;

/**
 * The C half of an exported function, in machine operations. It runs before the thread has entered Smalltalk, so it only
 * moves bits: each argument into a slot of {@code embed/export.h}, and the result out of the first.
 *
 * <p>Where words have 64 bits, a {@code float} travels in the low half of a double's place. Otherwise it is a word as
 * an argument and a double as a result, and a 64-bit integer is two words, the low one first.
 */
final class ExportedFunction {
    /** What the machine passes, and where among the slots it goes. */
    private record Part(Kind kind, int offset) {
        Access access() {
            return kind == Kind.DOUBLE ? Access.DOUBLE : Access.WORD;
        }
    }

    private ExportedFunction() {}

    /** {@code entry} names the function that has the Smalltalk half. */
    static Function of(Export export, String entry, Layout layout) {
        List<CSignature.Parameter> parameters = export.signature().parameters();
        List<Part> arguments = new ArrayList<>();
        for (int i = 0; i < parameters.size(); i++) {
            Form form = parameters.get(i).type().form();
            boolean isWord = form == Form.FLOAT && layout.wordSize() < SLOT_SIZE;
            arguments.addAll(partsOf(isWord ? Form.UINT32 : form, i * SLOT_SIZE, layout));
        }
        Function function = new Function(
                export.privateSymbol(), arguments.stream().map(Part::kind).toList(), Position.NONE);
        function.export();

        Cursor code = new Cursor(function, layout);
        Instr[] values = code.parameters();
        Instr slots = code.emit(Op.STACK_SLOT, Kind.WORD).withNumber(Math.max(1L, parameters.size()) * SLOT_SIZE);
        for (int i = 0; i < values.length; i++) {
            code.effect(Op.STORE, arguments.get(i).access(), values[i], slots)
                    .withNumber(arguments.get(i).offset());
        }
        Instr entryAddress = code.emit(Op.SYMBOL_ADDRESS, Kind.WORD).with(new Attribute.Name(entry));
        code.effect(Op.CALL, Callee.plain("stc_call_export"), slots, entryAddress);
        Instr[] results = partsOf(export.signature().result().form(), 0, layout).stream()
                .map(part -> code.emit(Op.LOAD, part.kind(), slots)
                        .with(part.access())
                        .withNumber(part.offset()))
                .toArray(Instr[]::new);
        code.end(Op.RETURN, Kind.VOID, results);
        return function;
    }

    private static List<Part> partsOf(Form form, int offset, Layout layout) {
        if (form == Form.VOID) {
            return List.of();
        } else if (form == Form.FLOAT || form == Form.DOUBLE) {
            return List.of(new Part(Kind.DOUBLE, offset));
        }
        return form.size(layout.wordSize()) > layout.wordSize()
                ? List.of(new Part(Kind.WORD, offset), new Part(Kind.WORD, offset + layout.wordSize()))
                : List.of(new Part(Kind.WORD, offset));
    }
}
