package stc.frontend.declaration;

import java.util.List;
import stc.frontend.ast.Local;
import stc.frontend.ast.Node;

/**
 * Top-level statements that run as one method, so that a {@code ^} ends them all.
 *
 * @param fileVariables the variables that the file has declared for them, which other scripts may share
 * @param temporaries their own
 */
public record Script(
        Unit unit, String namespace, FileVariables fileVariables, List<Local> temporaries, List<Node> statements) {}
