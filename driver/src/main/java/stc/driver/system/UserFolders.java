package stc.driver.system;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where the compiler keeps files for a user, as the XDG Base Directory Specification has it. */
public final class UserFolders {
    private UserFolders() {}

    /** A folder for what could be made again; or null if it cannot be written, as for a user without a home. */
    public static @Nullable Path cache(String name) {
        try {
            Path folder =
                    Files.createDirectories(base("XDG_CACHE_HOME", ".cache").resolve(name));
            return Files.isWritable(folder) ? folder : null;
        } catch (IOException unwritable) {
            return null;
        }
    }

    /** A file that lasts from one command to the next, and may not exist yet. */
    public static Path state(String name) {
        return base("XDG_STATE_HOME", ".local/state").resolve(name);
    }

    private static Path base(String variable, String belowHome) {
        Path chosen = Path.of(System.getenv().getOrDefault(variable, ""));
        String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
        return (chosen.isAbsolute() ? chosen : Path.of(home, belowHome).toAbsolutePath()).resolve("stc");
    }
}
