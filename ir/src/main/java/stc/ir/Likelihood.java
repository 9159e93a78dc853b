package stc.ir;

/** Which successor of a two-way terminator is expected to be taken nearly always. */
public enum Likelihood {
    EVEN,
    FIRST,
    SECOND;

    /** Whether the successor at {@code index} is the one that is hardly ever taken. */
    public boolean isRare(int index) {
        return this == (index == 0 ? SECOND : FIRST);
    }
}
