package stc.driver.system;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import stc.frontend.source.SourceFile;

/** A file that is replaced whole or not at all: the new one is made in a folder beside it, and then renamed. */
public final class OutputFile {
    /** Makes a file in an empty folder, and answers its path. */
    public interface Maker {
        Path make(Path folder) throws IOException;
    }

    private final Path path;

    private OutputFile(Path path) {
        this.path = path;
    }

    /** Fails now, before any work is done, if the file could not be written. */
    public static OutputFile checked(Path path) {
        OutputFile file = new OutputFile(path);
        if (Files.isDirectory(path)) {
            throw file.cannotWrite("it is a folder");
        }
        Path folder = path.toAbsolutePath().resolveSibling("");
        if (!Files.isDirectory(folder)) {
            throw file.cannotWrite("there is no folder " + path.resolveSibling(""));
        }
        if (!file.isDevice() && !Files.isWritable(folder)) {
            throw file.cannotWrite("its folder is not writable");
        }
        return file;
    }

    /** The file beside this one whose name is longer by {@code suffix}. */
    public OutputFile companion(String suffix) {
        if (isDevice()) {
            throw cannotWrite("it is no regular file, so nothing can lie beside it");
        }
        try {
            return checked(Path.of((Files.isSymbolicLink(path) ? destination() : path) + suffix));
        } catch (IOException fault) {
            throw new Failure("cannot write " + path, fault);
        }
    }

    public String name() {
        return String.valueOf(path.getFileName());
    }

    /** Guards against a slip like {@code stc compile a.st -o a.st}, or {@code -o *.st}. */
    public void refuseToReplace(List<SourceFile> sources) {
        if (!Files.exists(path)) {
            return;
        }
        if (path.toString().endsWith(".st")) {
            throw cannotWrite("it is a source file");
        }
        try {
            for (SourceFile source : sources) {
                Path input = Path.of(source.name());
                if (Files.exists(input) && Files.isSameFile(input, path)) {
                    throw cannotWrite("it is one of the inputs");
                }
            }
        } catch (IOException fault) {
            throw new Failure("cannot write " + path, fault);
        }
    }

    public void replaceWith(Maker maker) {
        try {
            if (isDevice()) {
                try (Scratch scratch = Scratch.temporary()) {
                    copyToDevice(maker.make(scratch.folder));
                }
                return;
            }
            Path destination = destination();
            try (Scratch scratch = Scratch.beside(destination)) {
                Files.move(maker.make(scratch.folder), destination, StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (IOException fault) {
            throw new Failure("cannot write " + path, fault);
        }
    }

    private void copyToDevice(Path made) throws IOException {
        try (OutputStream device = Files.newOutputStream(path)) {
            Files.copy(made, device);
        }
    }

    private Path destination() throws IOException {
        return Files.exists(path) ? path.toRealPath() : path.toAbsolutePath();
    }

    /** Something like {@code /dev/null} or a pipe, which renaming would destroy. */
    public boolean isDevice() {
        return Files.exists(path) && !Files.isRegularFile(path);
    }

    private Failure cannotWrite(String reason) {
        return new Failure("cannot write " + path + ": " + reason);
    }
}
