package stc.x86.select;

import org.jspecify.annotations.Nullable;
import stc.x86.encode.Immediate;

/** An x86 operand before register allocation. It names values by their index among its instruction's operands. */
public sealed interface Input {
    /** In place of such an index. */
    int ABSENT = -1;

    /** A value, wherever the allocator puts it. */
    record Held(int operand) implements Input {}

    record Literal(Immediate immediate) implements Input {}

    /** The memory at {@code origin + base + index * scale + displacement}. */
    record Memory(Origin origin, @Nullable String symbol, int base, int index, int scale, int displacement)
            implements Input {
        static Memory at(Origin origin, @Nullable String symbol, int displacement) {
            return new Memory(origin, symbol, ABSENT, ABSENT, 1, displacement);
        }
    }

    /** What an address counts from. */
    enum Origin {
        /** The symbol, or zero if there is none. */
        PLAIN,
        /** This thread's copy of the symbol. */
        THREAD,
        /** The part of the frame that holds the IR's stack slots. */
        STACK_SLOTS,
        /** The arguments of the next call. */
        OUTGOING
    }
}
