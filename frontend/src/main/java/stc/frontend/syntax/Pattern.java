package stc.frontend.syntax;

import java.util.List;
import stc.frontend.ast.Local;
import stc.frontend.source.SourcePosition;

/** The head of a method, such as {@code at: index put: value}, which ends at the offset {@code end}. */
record Pattern(String selector, List<Local> parameters, SourcePosition position, int end) {}
