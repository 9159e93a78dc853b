package stc.optimizer.model;

/** What a function is compiled for, from the least effort to the most. */
public enum Goal {
    /** The plain translation, with every send dynamic. */
    PLAIN,
    /** Code that hardly ever runs, such as that which reports errors. */
    SIZE,
    SPEED
}
