package stc.frontend.resolve;

import org.jspecify.annotations.Nullable;
import stc.frontend.Dialect;
import stc.frontend.declaration.ClassDeclaration;
import stc.frontend.declaration.Declarations;
import stc.frontend.declaration.FileBuilder;
import stc.frontend.declaration.Name;
import stc.frontend.declaration.Unit;
import stc.frontend.model.Origin;
import stc.frontend.model.Side;
import stc.frontend.source.Diagnostics;
import stc.frontend.source.SourceFile;
import stc.frontend.syntax.Syntax;

/**
 * Source that is given to a running program.
 *
 * @param place null for definitions and statements as in a file; otherwise the text is one method, without brackets
 */
public record TypedText(String text, @Nullable Place place) {
    /** Where a method goes. */
    public record Place(String className, Side side, String protocol) {}

    public Declarations read(Dialect dialect, Diagnostics diagnostics) {
        Declarations declarations = new Declarations();
        SourceFile source = new SourceFile("input", text);
        Unit unit = new Unit(source, Origin.TYPED, dialect, "");
        FileBuilder file = new FileBuilder(unit, declarations, diagnostics);
        if (place == null) {
            Syntax.readItems(file, 0, source.text().length());
        } else {
            ClassDeclaration owner =
                    file.open(ClassDeclaration.Kind.EXTENSION, new Name(place.className, source.at(0)));
            Syntax.readMethod(
                    unit, owner, place.side, place.protocol, 0, source.text().length(), diagnostics);
        }
        return declarations;
    }
}
