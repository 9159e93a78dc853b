package stc.ir.object;

/** A place in code or data that the linker fills from the address of {@code symbol} plus {@code addend}. */
public record Relocation(int offset, Type type, String symbol, long addend) {
    /** What is written at the place. */
    public enum Type {
        /** The address, as a word. */
        ABSOLUTE,
        /** The address less that of the place, in 32 bits. */
        RELATIVE,
        /** Like {@link #RELATIVE}, for a call or jump to a function that may be in a shared library. */
        CALL,
        /** The offset of a thread-local variable from the thread pointer, in 32 bits. */
        THREAD_LOCAL,
        /** Where the global offset table has that offset: like {@link #RELATIVE}, or on i386 from the table's start. */
        THREAD_LOCAL_ENTRY,
        /** Where that table has the address, from its start. Only for i386. */
        TABLE_ENTRY,
        /** Like {@link #RELATIVE}, for that table itself. Only for i386. */
        TABLE
    }
}
