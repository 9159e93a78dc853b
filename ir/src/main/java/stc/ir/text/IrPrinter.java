package stc.ir.text;

import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import stc.ir.Attribute;
import stc.ir.Block;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Likelihood;
import stc.ir.Op;

/**
 * Writes a function as text.
 *
 * <pre>
 * function "twice" (oop)
 * b0:
 *   v0:oop = param #0
 *   v1:oop = add_checked v0, v0 -> b1, b2 likely first
 * b1: from b0
 *   return v1
 * b2: cold from b0
 *   v3:oop = call "overflowed" v0
 *   return v3
 * </pre>
 */
public final class IrPrinter {
    private IrPrinter() {}

    public static String print(Function function) {
        StringJoiner parameters = new StringJoiner(", ", " (", ")\n");
        function.parameters().forEach(kind -> parameters.add(lower(kind)));
        StringBuilder text = new StringBuilder("function " + quote(function.name()) + parameters);
        for (Block block : function.blocks()) {
            text.append(block).append(block.isCold() ? ": cold" : ":");
            text.append(list(" from ", block.predecessors())).append('\n');
            for (Instr instr : block.instructions()) {
                text.append("  ").append(print(instr)).append('\n');
            }
        }
        return text.toString();
    }

    public static String print(Instr instr) {
        StringBuilder text = new StringBuilder();
        if (instr.kind() != Kind.VOID) {
            text.append(instr).append(':').append(lower(instr.kind())).append(" = ");
        }
        text.append(lower(instr.op()));
        Attribute attribute = instr.attribute();
        if (attribute != null) {
            text.append(' ').append(quote(attribute.text()));
        }
        if (instr.is(Op.CONST_DOUBLE)) {
            text.append(" #").append(Double.longBitsToDouble(instr.number()));
        } else if (instr.number() != 0 || instr.is(Op.CONST) || instr.is(Op.PARAM)) {
            text.append(" #").append(instr.number());
        }
        text.append(list(" ", List.of(instr.args())));
        if (instr.op().isTerminator()) {
            text.append(list(" -> ", instr.block().successors()));
        }
        if (instr.likelihood() != Likelihood.EVEN) {
            text.append(" likely ").append(lower(instr.likelihood()));
        }
        return text.toString();
    }

    private static String list(String prefix, Iterable<?> items) {
        StringJoiner joined = new StringJoiner(", ", prefix, "").setEmptyValue("");
        items.forEach(item -> joined.add(item.toString()));
        return joined.toString();
    }

    private static String quote(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
    }

    private static String lower(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
