package stc.x86.encode;

/** The general and SSE registers, each in the order of their encoding. i386 has the first eight of each. */
@SuppressWarnings("EnumOrdinal") // The order is the hardware's.
public enum Register implements Operand {
    AX,
    CX,
    DX,
    BX,
    SP,
    BP,
    SI,
    DI,
    R8,
    R9,
    R10,
    R11,
    R12,
    R13,
    R14,
    R15,
    XMM0,
    XMM1,
    XMM2,
    XMM3,
    XMM4,
    XMM5,
    XMM6,
    XMM7,
    XMM8,
    XMM9,
    XMM10,
    XMM11,
    XMM12,
    XMM13,
    XMM14,
    XMM15;

    private static final Register[] ALL = values();
    private static final int PER_BANK = 16;

    public static Register numbered(int number) {
        return ALL[number];
    }

    /** The set of these registers, as the allocator writes it. */
    public static long setOf(Register... registers) {
        long set = 0;
        for (Register register : registers) {
            set |= register.bit();
        }
        return set;
    }

    /** Its number among all registers, by which the allocator knows it. */
    public int number() {
        return ordinal();
    }

    public long bit() {
        return 1L << ordinal();
    }

    public boolean isSse() {
        return ordinal() >= PER_BANK;
    }

    /** Its number in an instruction, whose fourth bit goes in the REX prefix. */
    int code() {
        return ordinal() % PER_BANK;
    }
}
