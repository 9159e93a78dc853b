package stc.x86.encode;

/** The instructions that the encoder offers, apart from jumps to labels and a few that have a method of their own. */
public enum Opcode {
    ADD(Family.ARITHMETIC, 0, 0, 0),
    OR(Family.ARITHMETIC, 0, 0, 1),
    AND(Family.ARITHMETIC, 0, 0, 4),
    SUB(Family.ARITHMETIC, 0, 0, 5),
    XOR(Family.ARITHMETIC, 0, 0, 6),
    CMP(Family.ARITHMETIC, 0, 0, 7),
    TEST(Family.TEST, 0, 0x85, 0),
    MOV(Family.MOVE, 0, 0x8B, 0),
    ROL(Family.SHIFT, 0, 0, 0),
    SHL(Family.SHIFT, 0, 0, 4),
    SHR(Family.SHIFT, 0, 0, 5),
    SAR(Family.SHIFT, 0, 0, 7),

    NEG(Family.UNARY, 0, 0xF7, 3),
    /** Multiplies AX, into DX and AX. */
    IMUL_WIDE(Family.UNARY, 0, 0xF7, 5),
    DIV(Family.UNARY, 0, 0xF7, 6),
    IDIV(Family.UNARY, 0, 0xF7, 7),
    /** This and the rest of its family take a word, or a double in memory, and the size {@link Size#B32}. */
    CALL(Family.UNARY, 0, 0xFF, 2),
    JMP(Family.UNARY, 0, 0xFF, 4),
    PUSH(Family.UNARY, 0, 0xFF, 6),
    POP(Family.UNARY, 0, 0x8F, 0),
    FLD(Family.UNARY, 0, 0xDD, 0),
    FSTP(Family.UNARY, 0, 0xDD, 3),
    FSTP_SINGLE(Family.UNARY, 0, 0xD9, 3),

    LEA(Family.TO_REGISTER, 0, 0x8D, 0),
    IMUL(Family.TO_REGISTER, 0, 0x0FAF, 0),
    /** The size is the source's. */
    MOVZX(Family.EXTEND, 0, 0x0FB6, 0),
    MOVSD(Family.TO_REGISTER, 0xF2, 0x0F10, 0),
    MOVSD_STORE(Family.FROM_REGISTER, 0xF2, 0x0F11, 0),
    MOVAPS(Family.TO_REGISTER, 0, 0x0F28, 0),
    MOVQ_TO_SSE(Family.TO_REGISTER, 0x66, 0x0F6E, 0),
    MOVQ_FROM_SSE(Family.FROM_REGISTER, 0x66, 0x0F7E, 0),
    ADDSD(Family.TO_REGISTER, 0xF2, 0x0F58, 0),
    MULSD(Family.TO_REGISTER, 0xF2, 0x0F59, 0),
    SUBSD(Family.TO_REGISTER, 0xF2, 0x0F5C, 0),
    DIVSD(Family.TO_REGISTER, 0xF2, 0x0F5E, 0),
    SQRTSD(Family.TO_REGISTER, 0xF2, 0x0F51, 0),
    ANDPS(Family.TO_REGISTER, 0, 0x0F54, 0),
    XORPS(Family.TO_REGISTER, 0, 0x0F57, 0),
    UCOMISD(Family.TO_REGISTER, 0x66, 0x0F2E, 0),
    CVTSI2SD(Family.TO_REGISTER, 0xF2, 0x0F2A, 0),
    CVTTSD2SI(Family.TO_REGISTER, 0xF2, 0x0F2C, 0),

    /** Extends the sign of AX into DX. */
    CDQ(Family.BARE, 0, 0x99, 0),
    LEAVE(Family.BARE, 0, 0xC9, 0),
    RET(Family.BARE, 0, 0xC3, 0),
    UD2(Family.BARE, 0, 0x0F0B, 0);

    /** Instructions that take the same operands and are encoded alike. */
    enum Family {
        ARITHMETIC,
        TEST,
        MOVE,
        SHIFT,
        UNARY,
        TO_REGISTER,
        FROM_REGISTER,
        EXTEND,
        BARE
    }

    final Family family;
    /** The byte that comes before any REX prefix, or zero. */
    final int prefix;
    /** One or two bytes. */
    final int code;
    /** What stands in the ModRM byte in place of a register. */
    final int extension;

    Opcode(Family family, int prefix, int code, int extension) {
        this.family = family;
        this.prefix = prefix;
        this.code = code;
        this.extension = extension;
    }
}
