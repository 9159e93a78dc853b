package stc.frontend.ast;

import java.util.List;

/**
 * A parsed method. It answers self unless it returns.
 *
 * @param pragmas all but {@code <category:>}, which is the method's protocol
 */
public record MethodBody(
        List<Local> parameters, List<Local> temporaries, List<Pragma> pragmas, List<Node> statements) {}
