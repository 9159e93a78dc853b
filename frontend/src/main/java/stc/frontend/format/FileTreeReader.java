package stc.frontend.format;

import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import stc.frontend.Dialect;
import stc.frontend.declaration.ClassDeclaration;
import stc.frontend.declaration.ClassDeclaration.Kind;
import stc.frontend.declaration.Declarations;
import stc.frontend.declaration.FileBuilder;
import stc.frontend.declaration.Unit;
import stc.frontend.model.Origin;
import stc.frontend.model.Side;
import stc.frontend.source.Diagnostics;
import stc.frontend.source.SourceFile;
import stc.frontend.syntax.Syntax;

/** Reads one class of a FileTree package: a folder with {@code properties.json} and a file for each method. */
record FileTreeReader(SourceDecoder decoder, Dialect dialect, Declarations declarations, Diagnostics diagnostics) {
    static boolean isClassFolder(Path folder) {
        String name = Folders.nameOf(folder);
        return (name.endsWith(".class") || name.endsWith(".trait") || name.endsWith(".extension"))
                && (Files.exists(propertiesOf(folder))
                        || Files.isDirectory(folder.resolve("instance"))
                        || Files.isDirectory(folder.resolve("class")));
    }

    private static Path propertiesOf(Path folder) {
        Path ston = folder.resolve("properties.ston");
        return Files.exists(ston) ? ston : folder.resolve("properties.json");
    }

    void read(Path folder, String packageName) {
        if (!Files.exists(propertiesOf(folder))) {
            diagnostics.warning(null, folder + " has no properties.json, and is left out");
            return;
        }
        Unit unit = unitOf(propertiesOf(folder), packageName);
        Metadata description = unit == null ? null : Metadata.read(unit.source(), 0, diagnostics);
        if (unit == null || description == null) {
            return;
        }
        String name = Folders.nameOf(folder);
        Kind kind = name.endsWith(".class") ? Kind.CLASS : name.endsWith(".trait") ? Kind.TRAIT : Kind.EXTENSION;
        ClassDeclaration declared =
                Descriptions.FILE_TREE.declare(new FileBuilder(unit, declarations, diagnostics), kind, description);
        if (declared == null) {
            return;
        }
        Path readme = folder.resolve("README.md");
        Unit comment = Files.exists(readme) ? unitOf(readme, packageName) : null;
        if (comment != null) {
            declared.setComment(comment.source().text().strip());
        }
        readMethods(folder.resolve("instance"), declared, Side.INSTANCE);
        readMethods(folder.resolve("class"), declared, Side.CLASS);
    }

    private void readMethods(Path folder, ClassDeclaration declared, Side side) {
        if (!Files.isDirectory(folder)) {
            return;
        }
        for (Path path : Folders.list(folder, diagnostics)) {
            Unit unit = Folders.nameOf(path).endsWith(".st")
                    ? unitOf(path, declared.unit().packageName())
                    : null;
            if (unit != null) {
                readMethod(unit, declared, side);
            }
        }
    }

    /** The first line is the protocol. Cypress has a comment there instead, which may follow a notice. */
    private void readMethod(Unit unit, ClassDeclaration declared, Side side) {
        String text = unit.source().text();
        int first = text.length() - text.stripLeading().length();
        int start = text.startsWith("\"", first) ? 0 : text.indexOf('\n', first) + 1;
        Syntax.readMethod(unit, declared, side, text.substring(0, start).strip(), start, text.length(), diagnostics);
    }

    private @Nullable Unit unitOf(Path path, String packageName) {
        SourceFile source = decoder.read(path, path.toString());
        return source == null ? null : new Unit(source, Origin.EXPORTED, dialect, packageName);
    }
}
