package stc.ir;

import java.util.Locale;

/**
 * How a load or store reaches memory.
 *
 * @param scale what the index is multiplied by: 1, 2, 4 or 8
 */
public record Access(Width width, int scale) implements Attribute {
    public static final Access WORD = new Access(Width.WORD, 1);
    public static final Access U8 = new Access(Width.U8, 1);
    public static final Access U32 = new Access(Width.U32, 1);
    public static final Access DOUBLE = new Access(Width.DOUBLE, 1);

    /** How much memory is read or written. */
    public enum Width {
        U8,
        U16,
        U32,
        WORD,
        DOUBLE
    }

    @Override
    public String text() {
        return width.name().toLowerCase(Locale.ROOT) + (scale == 1 ? "" : "*" + scale);
    }
}
