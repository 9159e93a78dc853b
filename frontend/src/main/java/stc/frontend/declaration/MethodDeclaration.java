package stc.frontend.declaration;

import org.jspecify.annotations.Nullable;
import stc.frontend.ast.MethodBody;
import stc.frontend.ast.Pragma;
import stc.frontend.model.Side;
import stc.frontend.source.SourcePosition;

/** A method whose pattern has been read, and whose body can be parsed on demand. */
public final class MethodDeclaration {
    /** The method's place in its file. */
    public interface Text {
        MethodBody parse();

        String source();
    }

    private final Unit unit;
    private final Side side;
    private final String selector;
    private final SourcePosition position;
    private final Text text;
    private String protocol = "";
    private @Nullable MethodBody syntax;

    public MethodDeclaration(Unit unit, Side side, String selector, SourcePosition position, Text text) {
        this.unit = unit;
        this.side = side;
        this.selector = selector;
        this.position = position;
        this.text = text;
    }

    public Unit unit() {
        return unit;
    }

    public Side side() {
        return side;
    }

    public String selector() {
        return selector;
    }

    public SourcePosition position() {
        return position;
    }

    public String source() {
        return text.source();
    }

    /** The body, with no name bound. */
    public synchronized MethodBody parse() {
        if (syntax == null) {
            syntax = text.parse();
        }
        return syntax;
    }

    public String protocol() {
        for (Pragma pragma : parse().pragmas()) {
            if (isProtocol(pragma)) {
                return pragma.text(0);
            }
        }
        return protocol;
    }

    public void setProtocol(String protocol) {
        this.protocol = protocol;
    }

    public static boolean isProtocol(Pragma pragma) {
        return pragma.selector().equals("category:");
    }
}
