package stc.driver.umbilical;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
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
        try {
            Path fresh = Files.writeString(file.resolveSibling("." + file.getFileName() + ".new"), text);
            Files.move(fresh, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException fault) {
            throw new Refusal("cannot write the profile " + file + ": " + fault.getMessage());
        }
    }

    private @Nullable Profile read() {
        try {
            return Files.exists(file) ? Profile.parse(Files.readString(file)) : null;
        } catch (IOException fault) {
            throw new Refusal("cannot read the profile " + file + ": " + fault.getMessage());
        } catch (Profile.Malformed fault) {
            throw new Refusal(file + ":" + fault.line() + ": " + fault.getMessage());
        }
    }
}
