package stc.driver.option;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import stc.frontend.model.Program;
import stc.frontend.source.Diagnostics;
import stc.optimizer.profile.MethodIndex;
import stc.optimizer.profile.Profile;
import stc.optimizer.profile.Profiling;

/** The options that record a profile, or use one. */
public final class ProfileOptions {
    @Option(names = "--record", description = "Count what runs, and add it to the profile at STC_PROFILE.")
    public boolean records;

    @Option(names = "--profile", paramLabel = "FILE", description = "Let a profile guide inlining and code layout.")
    @Nullable
    public Path file;

    /** Only {@code stc compile} has this option. */
    public boolean shrinks;

    /** The file is read once, since a run may replace it at any time. */
    private @Nullable ProfileFile contents;

    public void warnIfStale(Program program, Diagnostics diagnostics) {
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
        ProfileFile given = contents();
        return records + (given == null ? "" : given.text());
    }

    private @Nullable Profile profile() {
        ProfileFile given = contents();
        return given == null ? null : given.profile();
    }

    private @Nullable ProfileFile contents() {
        if (contents == null && file != null) {
            contents = ProfileFile.read(file);
        }
        return contents;
    }
}
