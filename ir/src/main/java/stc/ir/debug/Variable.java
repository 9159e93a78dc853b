package stc.ir.debug;

/**
 * A name that a debugger shows.
 *
 * @param inCell whether its {@link Holder} has not the value, but the cell that closures share it through
 */
public record Variable(String name, boolean isArgument, boolean inCell) {}
