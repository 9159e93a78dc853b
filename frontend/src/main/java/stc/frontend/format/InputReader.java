package stc.frontend.format;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import stc.frontend.LoadOptions;
import stc.frontend.declaration.Declarations;
import stc.frontend.declaration.FileBuilder;
import stc.frontend.declaration.Name;
import stc.frontend.declaration.Unit;
import stc.frontend.model.Openness;
import stc.frontend.model.Origin;
import stc.frontend.source.Diagnostics;
import stc.frontend.source.SourceFile;
import stc.frontend.syntax.Syntax;

/** Walks the user's files and folders, tells each one's format, and hands it to that format's reader. */
public final class InputReader {
    private final LoadOptions options;
    private final Declarations declarations;
    private final Diagnostics diagnostics;
    private final SourceDecoder decoder;
    private final Exclusions exclusions;
    private final List<String> needs = new ArrayList<>();
    /** What has been read, so that overlapping inputs and circular links do no harm. */
    private final Set<Path> visited = new HashSet<>();

    public InputReader(LoadOptions options, Declarations declarations, Diagnostics diagnostics) {
        this.options = options;
        this.declarations = declarations;
        this.diagnostics = diagnostics;
        this.decoder = new SourceDecoder(options.encoding(), diagnostics);
        this.exclusions = new Exclusions(options.excludes(), diagnostics);
    }

    public void read(Path input) {
        if (!Files.exists(input)) {
            diagnostics.error(null, input + ": no such file or folder");
        } else if (Folders.nameOf(input).endsWith(".stlib") && !Files.isDirectory(input)) {
            need(input);
        } else if (!visit(input)) {
            diagnostics.error(null, input + " holds no Smalltalk source (.st or .cs files)");
        }
    }

    /** Reads the argument of {@code -e}. */
    public void readStatements(String statements) {
        readBracketFile(decoder.accept("-e", statements), "");
    }

    /** The file names of the binary libraries among the inputs. */
    public List<String> needs() {
        return needs;
    }

    private void need(Path library) {
        if (options.openness() == Openness.LIBRARY) {
            needs.add(Folders.nameOf(library));
        } else {
            diagnostics.error(
                    null,
                    library + " is a binary library: a program built --open loads it with Smalltalk loadLibrary:");
        }
    }

    public List<SourceFile> sources() {
        return decoder.sources();
    }

    /** Reads the file of a top-level {@code fileIn:}, which is beside the file that names it or in the working folder. */
    private final class Includer implements Consumer<Name> {
        @Override
        public void accept(Name name) {
            if (name.text().indexOf('\0') < 0) {
                for (Path path :
                        List.of(Path.of(name.position().file()).resolveSibling(name.text()), Path.of(name.text()))) {
                    if (Files.isRegularFile(path)) {
                        visit(path);
                        return;
                    }
                }
            }
            diagnostics.error(name.position(), "there is no file " + name.text() + " to file in");
        }
    }

    /** Answers whether there is any source at the path, even if it is excluded. */
    private boolean visit(Path path) {
        if (exclusions.covers(path) || !visited.add(identityOf(path))) {
            return true;
        } else if (!Files.isDirectory(path)) {
            readFile(path);
            return true;
        } else if (FileTreeReader.isClassFolder(path)) {
            new FileTreeReader(decoder, options.dialect(), declarations, diagnostics).read(path, packageOf(path));
            return true;
        }
        boolean hasSource = false;
        for (Path entry : Folders.list(path, diagnostics)) {
            String name = Folders.nameOf(entry);
            if (Files.isDirectory(entry)
                    ? !name.equals("monticello.meta")
                    : name.endsWith(".st") || name.endsWith(".cs")) {
                hasSource |= visit(entry);
            }
        }
        return hasSource;
    }

    private void readFile(Path path) {
        SourceFile source = decoder.read(path, path.toString());
        if (source == null) {
            return;
        }
        String packageName = packageOf(path);
        if (TonelReader.recognizes(source)) {
            new TonelReader(builder(source, Origin.EXPORTED, packageName)).read();
        } else if (ChunkReader.recognizes(source, options.dialect())) {
            Chunks chunks = Chunks.of(source);
            new ChunkReader(builder(chunks.source(), Origin.EXPORTED, packageName), chunks).read();
        } else if (source.text().indexOf('\0') >= 0) {
            diagnostics.error(null, path + " is not a text file, or needs --encoding");
        } else {
            readBracketFile(source, packageName);
        }
    }

    private void readBracketFile(SourceFile source, String packageName) {
        Syntax.readItems(
                builder(source, Origin.WRITTEN, packageName), 0, source.text().length());
    }

    private FileBuilder builder(SourceFile source, Origin origin, String packageName) {
        FileBuilder file =
                new FileBuilder(new Unit(source, origin, options.dialect(), packageName), declarations, diagnostics);
        file.onFileIn(new Includer());
        return file;
    }

    private static String packageOf(Path path) {
        Path folder = path.toAbsolutePath().normalize().getParent();
        return folder == null ? "" : Folders.nameOf(folder).replace(".package", "");
    }

    private static Path identityOf(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException unresolvable) {
            return path; // A pipe, or a broken link, which reading it will report.
        }
    }
}
