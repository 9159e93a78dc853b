package stc.frontend.foreign;

import java.util.List;
import org.jspecify.annotations.Nullable;
import stc.frontend.ast.Value;

/**
 * A function, as in {@code #(long add(long a, long b))}.
 *
 * @param resultSpelling the result's type as C would write it, such as {@code const char *}
 * @param fixedCount how many parameters come before any {@code ...}
 */
public record CSignature(
        CType result,
        String resultSpelling,
        String name,
        List<Parameter> parameters,
        int fixedCount,
        boolean isVariadic) {
    /** In the spelling of a pointer to a function, this is between the result and the list of parameters. */
    public static final String FUNCTION_POINTER = " (*)";

    /**
     * One parameter.
     *
     * @param argument its name as a Symbol, or a literal to pass in its place; null if there is only a type
     */
    public record Parameter(
            CType type, String spelling, @Nullable Value argument) {}

    public static CSignature parse(Value literal, TypeNames names) throws CDeclarationException {
        return new CParser(literal, names).signature();
    }
}
