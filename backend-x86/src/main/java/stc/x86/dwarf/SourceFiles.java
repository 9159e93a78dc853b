package stc.x86.dwarf;

import java.nio.file.Path;

/**
 * Where a debugger finds the files that positions name.
 *
 * @param workingDirectory what the user's relative paths start from
 * @param library the class library's folder. Positions name its files from that folder's own name on, as in {@code
 *     library/Kernel/Object.st}, so that backtraces are the same wherever the compiler is installed.
 */
public record SourceFiles(Path workingDirectory, Path library) {
    boolean isLibrary(String file) {
        return file.startsWith(library.getFileName() + "/");
    }

    /** The folder that the library's paths start from. */
    String libraryBase() {
        return library.resolve("..").normalize().toString();
    }
}
