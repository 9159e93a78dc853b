package stc.optimizer.graph;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import stc.ir.Attribute;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;

/** What an instruction computes, as a key: two that are equal have the same value. */
public final class Expression {
    private final Op op;
    private final Kind kind;
    private final long number;
    private final @Nullable Attribute attribute;
    private final Instr[] operands;

    public Expression(Op op, Kind kind, long number, @Nullable Attribute attribute, Instr[] operands) {
        this.op = op;
        this.kind = kind;
        this.number = number;
        this.attribute = attribute;
        this.operands = operands;
    }

    public static Expression of(Instr instr) {
        return new Expression(instr.op(), instr.kind(), instr.number(), instr.attribute(), instr.args());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Expression that
                && op == that.op
                && kind == that.kind
                && number == that.number
                && Arrays.equals(operands, that.operands)
                && hasAttributeOf(that);
    }

    private boolean hasAttributeOf(Expression that) {
        if (attribute instanceof Attribute.Name name && that.attribute instanceof Attribute.Name otherName) {
            return name.text().equals(otherName.text());
        }
        return Objects.equals(attribute, that.attribute);
    }

    @Override
    public int hashCode() {
        int identity = attribute instanceof Attribute.Name name
                ? name.text().hashCode()
                : attribute instanceof Record ? 0 : Objects.hashCode(attribute);
        return ((op.hashCode() * 31 + Long.hashCode(number)) * 31 + Arrays.hashCode(operands)) * 31 + identity;
    }
}
