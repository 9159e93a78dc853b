package stc.frontend.ast;

import java.util.List;
import stc.frontend.source.SourcePosition;

/**
 * An annotation such as {@code <primitive: 'math' function: 'sin'>}.
 *
 * @param arguments literals; a bare name is given as a symbol
 */
public record Pragma(String selector, List<Value> arguments, SourcePosition position) {
    /** The characters of a string or symbol argument, counted from 0, or "" for any other literal. */
    public String text(int index) {
        Value argument = arguments.get(index);
        if (argument instanceof Value.Text text) {
            return text.value();
        }
        return argument instanceof Value.Symbol symbol ? symbol.value() : "";
    }
}
