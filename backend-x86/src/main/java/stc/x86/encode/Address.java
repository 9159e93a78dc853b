package stc.x86.encode;

import org.jspecify.annotations.Nullable;

/**
 * The memory at {@code symbol + base + index * scale + displacement}. On x86-64 an ordinary symbol is reached relative
 * to the instruction, so it goes with no register.
 *
 * @param threadLocal whether it counts from the thread pointer, as a thread-local variable of the executable does
 */
public record Address(
        @Nullable Register base,
        @Nullable Register index,
        int scale,
        int displacement,
        @Nullable String symbol,
        boolean threadLocal)
        implements Operand {

    public static Address at(Register base, int displacement) {
        return new Address(base, null, 1, displacement, null, false);
    }

    public static Address indexed(@Nullable Register base, Register index, int scale, int displacement) {
        return new Address(base, index, scale, displacement, null, false);
    }

    public static Address of(String symbol, int displacement) {
        return new Address(null, null, 1, displacement, symbol, false);
    }
}
