package stc.optimizer.model;

/** What code is compiled for, from the least effort to the most. With no profile, it follows from who calls it. */
public enum Goal {
    /** The plain translation, with every send dynamic. */
    PLAIN,
    /** Code that hardly ever runs, such as that which reports errors. */
    SIZE,
    /** Library code that top-level statements call outside their loops. Only its own loops matter. */
    ONCE,
    /** Library code that may run often, or never. Its arithmetic and accessors are inlined. */
    BALANCE,
    /** Top-level statements. */
    SCRIPT,
    SPEED;

    /** The goal for one block of a function that has this one, and for the library code that the block calls. */
    public Goal at(boolean isCold, boolean inLoop) {
        return switch (this) {
            case PLAIN, SIZE -> this;
            case ONCE -> isCold ? SIZE : inLoop ? BALANCE : ONCE;
            case BALANCE -> isCold ? SIZE : BALANCE;
            case SCRIPT -> isCold ? SIZE : inLoop ? SPEED : ONCE;
            case SPEED -> isCold ? SIZE : SPEED;
        };
    }

    public boolean isAtLeast(Goal other) {
        return compareTo(other) >= 0;
    }
}
