package stc.driver.system;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A folder that goes when it is closed, or else when the compiler ends. */
public final class Scratch implements AutoCloseable {
    /** A linker that outlives the compiler may add a file while the folder is being emptied. */
    private static final int ATTEMPTS = 3;

    public final Path folder;
    private final Runnable removal;

    private Scratch(Path folder) {
        this.folder = folder;
        removal = () -> remove(folder.toFile());
        Shutdown.add(removal);
    }

    public static Scratch temporary() throws IOException {
        return new Scratch(Files.createTempDirectory("stc"));
    }

    /** One from which a file can be renamed to {@code destination}. */
    static Scratch beside(Path destination) throws IOException {
        // Files.createTempDirectory would first seed a SecureRandom, which takes as long as linking.
        String name = ".stc-" + Long.toHexString(System.nanoTime());
        return new Scratch(Files.createDirectory(destination.resolveSibling(name)));
    }

    @Override
    public void close() {
        removal.run();
        Shutdown.remove(removal);
    }

    private static void remove(File file) {
        for (int attempt = 0; attempt < ATTEMPTS && !file.delete(); attempt++) {
            File[] children = file.listFiles();
            for (File child : children == null ? new File[0] : children) {
                remove(child);
            }
        }
    }
}
