package stc.ir;

import java.util.Locale;

/** A comparison of two words or two doubles. */
public enum Condition implements Attribute {
    EQUAL,
    LESS,
    LESS_EQUAL,
    /** Unsigned. */
    BELOW,
    BELOW_EQUAL,
    /** The two words have no set bit in common. */
    DISJOINT,
    /** False, like the other two, if either double is NaN. */
    FLOAT_EQUAL,
    FLOAT_LESS,
    FLOAT_LESS_EQUAL;

    public boolean comparesDoubles() {
        return compareTo(FLOAT_EQUAL) >= 0;
    }

    /** Evaluates the condition on sign-extended words, or on the bits of doubles. */
    public boolean holds(long a, long b) {
        return switch (this) {
            case EQUAL -> a == b;
            case LESS -> a < b;
            case LESS_EQUAL -> a <= b;
            case BELOW -> Long.compareUnsigned(a, b) < 0;
            case BELOW_EQUAL -> Long.compareUnsigned(a, b) <= 0;
            case DISJOINT -> (a & b) == 0;
            case FLOAT_EQUAL -> Double.longBitsToDouble(a) == Double.longBitsToDouble(b);
            case FLOAT_LESS -> Double.longBitsToDouble(a) < Double.longBitsToDouble(b);
            case FLOAT_LESS_EQUAL -> Double.longBitsToDouble(a) <= Double.longBitsToDouble(b);
        };
    }

    @Override
    public String text() {
        return name().toLowerCase(Locale.ROOT);
    }
}
