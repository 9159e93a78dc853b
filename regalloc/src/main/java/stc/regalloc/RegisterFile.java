package stc.regalloc;

/**
 * The registers that the allocator may hand out. Here and everywhere, a set of registers is a mask with one bit for
 * each register number. Lower numbers are preferred.
 *
 * @param preserved those that survive a call, and that a function must therefore save before it first uses them
 */
public record RegisterFile(long words, long doubles, long preserved) {
    /** In place of a register number: the value is in its {@link Value.Home}, or there is no value. */
    public static final int NONE = -1;

    /** In an operand's mask: the operation can also take the value from its {@link Value.Home}. */
    public static final long HOME = Long.MIN_VALUE;

    public long of(Bank bank) {
        return bank == Bank.WORD ? words : doubles;
    }

    public long all() {
        return words | doubles;
    }

    /** One more than the highest register number. */
    int limit() {
        return Long.SIZE - Long.numberOfLeadingZeros(all());
    }

    /** The set of one register, which is empty for {@link #NONE}. */
    public static long bit(int register) {
        return register == NONE ? 0 : 1L << register;
    }

    public static boolean contains(long registers, int register) {
        return (registers & bit(register)) != 0;
    }

    /** The lowest register of a set, or {@link #NONE}. */
    public static int first(long registers) {
        return registers == 0 ? NONE : Long.numberOfTrailingZeros(registers);
    }
}
