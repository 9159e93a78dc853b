package stc.driver.system;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Finds the folders in which the compiler keeps what it could make again. */
public final class CacheFolder {
    private CacheFolder() {}

    /**
     * Answers one in the user's cache, where the XDG Base Directory Specification has that; or null if it cannot be
     * written, as for a user without a home.
     */
    public static @Nullable Path named(String name) {
        Path chosen = Path.of(System.getenv().getOrDefault("XDG_CACHE_HOME", ""));
        String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
        Path cache = chosen.isAbsolute() ? chosen : Path.of(home, ".cache").toAbsolutePath();
        try {
            Path folder = Files.createDirectories(cache.resolve("stc").resolve(name));
            return Files.isWritable(folder) ? folder : null;
        } catch (IOException unwritable) {
            return null;
        }
    }
}
