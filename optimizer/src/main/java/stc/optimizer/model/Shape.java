package stc.optimizer.model;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import stc.ir.Attribute;
import stc.ir.Kind;
import stc.ir.layout.Format;

/** Where an indexed object keeps its length and elements, and what they are. */
public record Shape(Format format, int fieldCount) implements Attribute {
    public static final Shape ARRAY = new Shape(Format.POINTERS, 0);

    public Kind elementKind() {
        if (format.hasPointerElements()) {
            return Kind.OOP;
        }
        return format == Format.DOUBLES ? Kind.DOUBLE : Kind.WORD;
    }

    @Override
    public String text() {
        return format.name().toLowerCase(Locale.ROOT) + (fieldCount == 0 ? "" : " after " + fieldCount);
    }

    // Written out because the generated ones cost a cold JVM tens of milliseconds.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Shape shape && format == shape.format && fieldCount == shape.fieldCount;
    }

    @Override
    public int hashCode() {
        return format.number() + 16 * fieldCount;
    }
}
