package stc.frontend.declaration;

import stc.frontend.Dialect;
import stc.frontend.model.Origin;
import stc.frontend.source.SourceFile;

/** A source file, with what is known of it before it is parsed. */
public record Unit(SourceFile source, Origin origin, Dialect dialect, String packageName) {
    public boolean isLibrary() {
        return origin == Origin.LIBRARY;
    }

    /**
     * What a line break in a literal stands for, however the file spells it. Pharo and Squeak hold source with carriage
     * returns, and their code expects such a literal to equal text written with {@code cr}.
     */
    public char lineBreak() {
        return origin == Origin.EXPORTED && dialect == Dialect.PHARO && !isFromCuis() ? '\r' : '\n';
    }

    /** Whether Cuis wrote the file. Its file-out of a class category has no header, and starts with a definition. */
    public boolean isFromCuis() {
        String text = source.text();
        return source.name().endsWith(".pck.st")
                || text.startsWith("'From Cuis")
                || text.startsWith("!classDefinition: ");
    }
}
