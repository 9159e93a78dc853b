package stc.x86.encode;

import org.jspecify.annotations.Nullable;

/**
 * A number in an instruction. Only a move to a register takes more than 32 bits.
 *
 * @param symbol on i386, a symbol whose address the linker adds
 */
public record Immediate(long value, @Nullable String symbol) implements Operand {
    public static Immediate of(long value) {
        return new Immediate(value, null);
    }

    boolean fitsByte() {
        return symbol == null && value == (byte) value;
    }
}
