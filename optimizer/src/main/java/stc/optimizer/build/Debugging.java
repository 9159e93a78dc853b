package stc.optimizer.build;

/** What is done so that a debugger can show variables. */
public enum Debugging {
    NONE,
    /**
     * The code is the same as with {@link #NONE}, and positions say which values the user's variables have. Of the
     * library's, they say only which are the parameters of a function.
     */
    FOLLOW_VALUES,
    /** Every variable has a copy in the frame. */
    KEEP_COPIES
}
