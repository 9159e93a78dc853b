package stc.frontend.declaration;

import stc.frontend.Dialect;
import stc.frontend.model.Origin;
import stc.frontend.source.SourceFile;

/** A source file, with what is known of it before it is parsed. */
public record Unit(SourceFile source, Origin origin, Dialect dialect, String packageName) {
    public boolean isLibrary() {
        return origin == Origin.LIBRARY;
    }
}
