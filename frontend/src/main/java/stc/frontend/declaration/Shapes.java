package stc.frontend.declaration;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import stc.frontend.model.Shape;

/** The names that the formats give to shapes. */
public final class Shapes {
    private Shapes() {}

    /**
     * The shape for a word from {@code <shape: #byte>}, {@code #type : #bytes}, {@code variableByteSubclass:} or
     * {@code ByteLayout}, or null if it names none. Elements of 16 bits are kept in 32.
     */
    public static @Nullable Shape named(String word) {
        return switch (word.toLowerCase(Locale.ROOT).replace("layout", "")) {
            case "pointer", "variable" -> Shape.POINTER;
            case "weak" -> Shape.WEAK;
            case "byte", "bytes", "variablebyte" -> Shape.BYTE;
            case "word", "words", "variableword", "uint", "ushort", "doublebyte", "variabledoublebyte" -> Shape.WORD;
            case "double" -> Shape.DOUBLE;
            case "ephemeron" -> Shape.EPHEMERON;
            default -> null;
        };
    }
}
