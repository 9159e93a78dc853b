package stc.frontend;

/** Whose behaviour a program expects where Smalltalks differ. */
public enum Dialect {
    PHARO,
    GNU
}
