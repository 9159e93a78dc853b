package stc.optimizer.model;

/** What the number of a send or an invocation says of how often it is made. */
public final class Expectation {
    /** Its method makes the call on few of its paths. */
    public static final int SELDOM = 1;
    /** It is for the operands that the guards before it did not expect. */
    public static final int LAST_RESORT = 2;

    /** It is made only once a library has overridden its target, so it must stay a lookup. */
    public static final int OVERRIDDEN = 3;

    private Expectation() {}
}
