package stc.frontend.ast;

import java.math.BigInteger;
import java.util.List;

/** What a literal denotes. Values compare by content. */
public sealed interface Value {
    /** The three literals that are spelled like variables. */
    enum Constant implements Value {
        NIL,
        TRUE,
        FALSE
    }

    /** An integer of any size. */
    record Int(BigInteger value) implements Value {}

    /** A ScaledDecimal in lowest terms, with a positive denominator. */
    record Scaled(BigInteger numerator, BigInteger denominator, int scale) implements Value {}

    /** A Float. */
    record Real(double value) implements Value {}

    /** A Character. */
    record Char(int codePoint) implements Value {}

    /** A String. Its Smalltalk elements are the code points of {@code value}. */
    record Text(String value) implements Value {}

    /** A Symbol. */
    record Symbol(String value) implements Value {}

    /** A literal Array. */
    record Array(List<Value> elements) implements Value {}

    /** A literal ByteArray, with elements from 0 to 255. */
    record Bytes(List<Integer> elements) implements Value {}
}
