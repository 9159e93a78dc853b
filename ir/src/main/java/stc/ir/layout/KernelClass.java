package stc.ir.layout;

/** The classes that the compiler and the C runtime both know, which have the same number in every program. */
public enum KernelClass {
    SMALL_INTEGER("SmallInteger"),
    CHARACTER("Character"),
    UNDEFINED_OBJECT("UndefinedObject"),
    FALSE("False"),
    TRUE("True"),
    FLOAT("Float"),
    LARGE_POSITIVE_INTEGER("LargePositiveInteger"),
    LARGE_NEGATIVE_INTEGER("LargeNegativeInteger"),
    ARRAY("Array"),
    STRING("String"),
    SYMBOL("Symbol"),
    BYTE_ARRAY("ByteArray"),
    WORD_ARRAY("WordArray"),
    BLOCK_CLOSURE("BlockClosure"),
    /** Holds a variable that blocks share, or stands for the activation that a {@code ^} in a block returns from. */
    CELL("CapturedVariable");

    /** The first number that is free for other classes. */
    public static final int LIMIT = values().length + 1;

    private final String className;

    KernelClass(String className) {
        this.className = className;
    }

    public String className() {
        return className;
    }

    @SuppressWarnings("EnumOrdinal")
    public static KernelClass numbered(int number) {
        return values()[number - 1];
    }

    /** Counts from 1, so that a header is never zero. */
    @SuppressWarnings("EnumOrdinal") // The C header is generated from this order.
    public int number() {
        return ordinal() + 1;
    }
}
