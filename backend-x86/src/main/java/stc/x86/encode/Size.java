package stc.x86.encode;

/** The width of an instruction's integer operands. One that has none takes {@link #B32}, which needs no prefix. */
public enum Size {
    B8(1),
    B16(2),
    B32(4),
    B64(8);

    private final int bytes;

    Size(int bytes) {
        this.bytes = bytes;
    }

    public int bytes() {
        return bytes;
    }
}
