package stc.driver.option;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import stc.driver.system.Failure;
import stc.optimizer.profile.Profile;

/** What a profile's file held at one moment. */
public record ProfileFile(String text, Profile profile) {
    public static ProfileFile read(Path file) {
        try {
            String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
            return new ProfileFile(text, Profile.parse(text));
        } catch (IOException fault) {
            throw new Failure("cannot read the profile " + file, fault);
        } catch (Profile.Malformed fault) {
            throw new Failure(file + ":" + fault.line() + ": " + fault.getMessage());
        }
    }
}
