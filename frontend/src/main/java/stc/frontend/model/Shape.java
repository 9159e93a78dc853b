package stc.frontend.model;

/** What follows the named fields of a class's instances. */
public enum Shape {
    FIXED,
    POINTER,
    WEAK,
    BYTE,
    WORD,
    DOUBLE,
    EPHEMERON
}
