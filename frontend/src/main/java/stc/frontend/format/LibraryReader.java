package stc.frontend.format;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import stc.frontend.Dialect;
import stc.frontend.LoadOptions;
import stc.frontend.declaration.Declarations;
import stc.frontend.declaration.FileBuilder;
import stc.frontend.declaration.Unit;
import stc.frontend.model.Openness;
import stc.frontend.model.Origin;
import stc.frontend.source.Diagnostics;
import stc.frontend.source.SourceFile;
import stc.frontend.syntax.Syntax;

/** Skims the class library, which is a folder of bracket files for each package. */
public final class LibraryReader {
    /** The package that only the GNU dialect loads. It comes last, and may replace methods. */
    public static final String GNU_PACKAGE = "GNU";

    /** The package that sealed programs do without. It may replace methods too. */
    public static final String OPEN_PACKAGE = "Libraries";

    /** The package that only programs with an umbilical have. It lies over both of those. */
    private static final String UMBILICAL_PACKAGE = "Umbilical";

    private LibraryReader() {}

    /** Whether the package is laid over the others, for some programs only. */
    public static boolean isOverlay(String packageName) {
        return packageName.equals(GNU_PACKAGE)
                || packageName.equals(OPEN_PACKAGE)
                || packageName.equals(UMBILICAL_PACKAGE);
    }

    public static void read(LoadOptions options, Declarations declarations, Diagnostics diagnostics) {
        Path library = options.library();
        for (Path folder : Folders.list(library, diagnostics)) {
            if (folder.toFile().isDirectory() && !isOverlay(Folders.nameOf(folder))) {
                readPackage(folder, declarations, diagnostics);
            }
        }
        Path open = library.resolve(OPEN_PACKAGE);
        if (options.openness() != Openness.SEALED && open.toFile().isDirectory()) {
            readPackage(open, declarations, diagnostics);
        }
        if (options.dialect() == Dialect.GNU) {
            readPackage(library.resolve(GNU_PACKAGE), declarations, diagnostics);
        }
        Path umbilical = library.resolve(UMBILICAL_PACKAGE);
        if (options.hasUmbilical() && umbilical.toFile().isDirectory()) {
            readPackage(umbilical, declarations, diagnostics);
        }
    }

    private static void readPackage(Path folder, Declarations declarations, Diagnostics diagnostics) {
        SourceDecoder decoder = new SourceDecoder(StandardCharsets.UTF_8, diagnostics);
        String packageName = Folders.nameOf(folder);
        for (Path path : Folders.list(folder, diagnostics)) {
            String name = Folders.nameOf(path);
            // The name leaves out where the library is, so that executables do not depend on it.
            SourceFile source = name.endsWith(".st") ? decoder.read(path, "library/" + packageName + "/" + name) : null;
            if (source != null) {
                Unit unit = new Unit(source, Origin.LIBRARY, Dialect.PHARO, packageName);
                Syntax.readItems(
                        new FileBuilder(unit, declarations, diagnostics),
                        0,
                        source.text().length());
            }
        }
    }
}
