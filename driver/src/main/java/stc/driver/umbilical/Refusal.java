package stc.driver.umbilical;

/** A request cannot be met, for a reason that the message tells the user in full. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Refusal(String message) {
        super(message);
    }

    /** A server outlives even a fault in the compiler. */
    static String explain(Throwable fault) {
        return fault instanceof Refusal ? String.valueOf(fault.getMessage()) : "internal error: " + fault;
    }
}
