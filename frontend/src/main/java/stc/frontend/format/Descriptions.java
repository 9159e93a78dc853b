package stc.frontend.format;

import java.util.List;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;
import stc.frontend.ast.Node;
import stc.frontend.declaration.ClassDeclaration;
import stc.frontend.declaration.ClassDeclaration.Kind;
import stc.frontend.declaration.FileBuilder;
import stc.frontend.declaration.Name;
import stc.frontend.declaration.Shapes;
import stc.frontend.model.Side;
import stc.frontend.syntax.Syntax;

/** Makes a declaration of a class's metadata. Tonel and FileTree say the same things under different keys. */
enum Descriptions {
    TONEL("superclass", "instVars", "classInstVars", "classVars", "traits", "classTraits"),
    FILE_TREE("super", "instvars", "classinstvars", "classvars", "traitcomposition", "classtraitcomposition");

    private final String superclass;
    private final String variables;
    private final String classSideVariables;
    private final String classVariables;
    private final String traits;
    private final String classTraits;

    Descriptions(
            String superclass,
            String variables,
            String classSideVariables,
            String classVariables,
            String traits,
            String classTraits) {
        this.superclass = superclass;
        this.variables = variables;
        this.classSideVariables = classSideVariables;
        this.classVariables = classVariables;
        this.traits = traits;
        this.classTraits = classTraits;
    }

    /** Null after reporting that the description has no name. */
    @Nullable
    ClassDeclaration declare(FileBuilder file, Kind kind, Metadata description) {
        Name name = description.first("name");
        if (name == null || name.text().isEmpty()) {
            file.diagnostics().error(file.unit().source().at(description.end() - 1), "this description has no name");
            return null;
        }
        ClassDeclaration declared = file.open(kind, name);
        Name parent = description.first(superclass);
        if (parent != null) {
            declared.setSuperclass(parent);
        }
        addSlots(description.all(variables), declared.variables(Side.INSTANCE));
        addSlots(description.all(classSideVariables), declared.variables(Side.CLASS));
        addSlots(description.all(classVariables), declared.classVariables());
        declared.pools().addAll(description.all("pools"));
        declared.setShape(Shapes.named(description.text("type")));
        declared.setCategory(description.text("category"));
        declared.setTraits(Side.INSTANCE, expression(file, description.first(traits)));
        declared.setTraits(Side.CLASS, expression(file, description.first(classTraits)));
        return declared;
    }

    /** A special slot, {@code #name => SomeSlot}, becomes a plain variable. */
    private static void addSlots(List<Name> slots, List<Name> names) {
        for (Name slot : slots) {
            StringTokenizer words = new StringTokenizer(slot.text(), "#= ");
            if (words.hasMoreTokens()) {
                names.add(new Name(words.nextToken(), slot.position()));
            }
        }
    }

    private static @Nullable Node expression(FileBuilder file, @Nullable Name value) {
        if (value == null) {
            return null;
        }
        int start = value.position().offset();
        return Syntax.readExpression(file.unit(), start, start + value.text().length(), file.diagnostics());
    }
}
