package stc.ir;

/** What an instruction's result is to the machine. */
public enum Kind {
    /** No result. */
    VOID,
    /** A Smalltalk value: a word that holds an immediate or a tagged pointer. */
    OOP,
    /** A raw word. Back ends treat it as they do {@link #OOP}, and arithmetic may mix the two. */
    WORD,
    DOUBLE
}
