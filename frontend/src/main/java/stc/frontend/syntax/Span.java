package stc.frontend.syntax;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import stc.frontend.ast.Value;

/** What the generated {@code Token} inherits: its offsets in the source, and what the scanner made of it. */
class Span {
    int start;
    int end;

    @Nullable
    Value literal;

    /** The value of a {@code LITERAL} token. */
    Value value() {
        return Objects.requireNonNull(literal);
    }
}
