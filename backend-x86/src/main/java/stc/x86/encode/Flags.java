package stc.x86.encode;

/** The condition codes, in the order of their encoding. */
@SuppressWarnings("EnumOrdinal") // The order is the hardware's.
public enum Flags {
    O,
    NO,
    B,
    AE,
    E,
    NE,
    BE,
    A,
    S,
    NS,
    P,
    NP,
    L,
    GE,
    LE,
    G;

    private static final Flags[] ALL = values();

    public Flags negated() {
        return ALL[ordinal() ^ 1];
    }

    /** The same test after a comparison of the operands the other way round. */
    public Flags swapped() {
        return switch (this) {
            case B -> A;
            case BE -> AE;
            case A -> B;
            case AE -> BE;
            case L -> G;
            case LE -> GE;
            case G -> L;
            case GE -> LE;
            case O, NO, E, NE, S, NS, P, NP -> this;
        };
    }

    int code() {
        return ordinal();
    }
}
