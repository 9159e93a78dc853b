package stc.driver;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import stc.driver.system.Failure;
import stc.frontend.model.Program;
import stc.frontend.source.Diagnostics;
import stc.optimizer.profile.MethodIndex;
import stc.optimizer.profile.Profile;
import stc.optimizer.profile.Profiling;

/** The options that record a profile, or use one. */
final class ProfileOptions {
    @Option(names = "--record", description = "Count what runs, and add it to the profile at STC_PROFILE.")
    boolean records;

    @Option(names = "--profile", paramLabel = "FILE", description = "Let a profile guide inlining and code layout.")
    @Nullable
    Path file;

    /** Only {@code stc compile} has this option. */
    boolean shrinks;

    /** The file is read once, since a run may replace it at any time. */
    private String text = "";

    private @Nullable Profile profile;

    static Profile parse(Path file, String text) {
        try {
            return Profile.parse(text);
        } catch (Profile.Malformed fault) {
            throw new Failure(file + ":" + fault.line() + ": " + fault.getMessage());
        }
    }

    void warnIfStale(Program program, Diagnostics diagnostics) {
        Profile counts = profile();
        String staleness = counts == null ? null : counts.staleness(new MethodIndex(program));
        if (staleness != null) {
            diagnostics.warning(null, "the profile " + file + " is stale: " + staleness);
        }
    }

    Profiling forOptimizer() {
        return new Profiling(records, profile(), shrinks);
    }

    String fingerprint() {
        return records + (profile() == null ? "" : text);
    }

    private @Nullable Profile profile() {
        if (profile == null && file != null) {
            try {
                text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
            } catch (IOException fault) {
                throw new Failure("cannot read the profile " + file, fault);
            }
            profile = parse(file, text);
        }
        return profile;
    }
}
