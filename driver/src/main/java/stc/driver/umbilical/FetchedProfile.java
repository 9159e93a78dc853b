package stc.driver.umbilical;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import stc.driver.option.ProfileFile;
import stc.driver.system.OutputFile;
import stc.frontend.model.MethodDef;
import stc.optimizer.profile.MethodIndex;
import stc.optimizer.profile.Profile;

/** The profile that lists the methods whose code targets have had. What the file has already is kept. */
public final class FetchedProfile {
    private final Path file;

    /** Fails now if the file is something else. */
    public FetchedProfile(Path file) {
        this.file = file;
        read();
    }

    synchronized void add(List<MethodDef> methods, MethodIndex index) {
        String text = Profile.textAdding(new HashSet<>(methods), read(), index);
        OutputFile.checked(file).replaceWith(folder -> Files.writeString(folder.resolve("profile"), text));
    }

    private @Nullable Profile read() {
        return Files.exists(file) ? ProfileFile.read(file).profile() : null;
    }
}
