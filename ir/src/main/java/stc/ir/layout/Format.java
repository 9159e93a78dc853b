package stc.ir.layout;

/** What follows an object's header. Every format starts with the named fields, each a Smalltalk value. */
public enum Format {
    /** Nothing more. */
    FIXED,
    /** Like {@link #FIXED}, but the first field is a key that the object does not keep alive. */
    EPHEMERON,
    /** A length, as a SmallInteger, and that many Smalltalk values. */
    POINTERS,
    /** Like {@link #POINTERS}, but the elements become nil when nothing else holds them. */
    WEAK,
    /** A length and that many bytes. */
    BYTES,
    /** A length and that many unsigned 32-bit integers. */
    WORDS,
    /** A length and that many raw doubles. */
    DOUBLES,
    /** One raw double. */
    BOXED_FLOAT,
    /** A code address, a SmallInteger that packs the counts of arguments and captured values, and those values. */
    CLOSURE;

    public boolean isIndexed() {
        return this == POINTERS || this == WEAK || this == BYTES || this == WORDS || this == DOUBLES;
    }

    public boolean hasPointerElements() {
        return this == POINTERS || this == WEAK;
    }

    @SuppressWarnings("EnumOrdinal") // The C header is generated from this order.
    public int number() {
        return ordinal();
    }
}
