package stc.ir;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a calling convention needs to know of any C function, which may be variadic.
 *
 * @param symbol the function, if the linker finds it; otherwise its address is the call's first operand
 */
public record Prototype(@Nullable String symbol, List<Passed> parameters, Passed result) implements Attribute {
    /** An argument or result. */
    public sealed interface Passed {}

    /** One that is a value of the IR. */
    public record Direct(Kind kind) implements Passed {
        @Override
        public String toString() {
            return kind.name();
        }
    }

    /** Any other, which lies in a {@link Op#STACK_SLOT} that is padded to whole words. */
    public record Stored(int size, boolean isAggregate, List<Part> parts) implements Passed {
        @Override
        public String toString() {
            return size + " bytes";
        }
    }

    /** A number or pointer within a stored value. */
    public record Part(int offset, int size, boolean isFloating) {}

    @Override
    public String text() {
        return parameters.stream()
                .map(Passed::toString)
                .collect(Collectors.joining(", ", result + " " + (symbol == null ? "" : symbol) + "(", ")"));
    }
}
