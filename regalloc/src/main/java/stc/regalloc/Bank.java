package stc.regalloc;

/** A family of interchangeable registers. */
public enum Bank {
    WORD,
    DOUBLE
}
