package stc.frontend.declaration;

import stc.frontend.source.SourcePosition;

/** A name, which may be dotted, where the source gives it. */
public record Name(String text, SourcePosition position) {}
