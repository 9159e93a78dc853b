package stc.driver.umbilical;

import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import stc.frontend.model.Program;

/** Notices that source files have been saved. It looks at their sizes and times, which works on any file system. */
final class Watcher {
    private static final long SETTLING = TimeUnit.MILLISECONDS.toNanos(50);

    private final Sources sources;
    private List<File> included = List.of();
    private Map<File, String> stamps;

    Watcher(Sources sources) {
        this.sources = sources;
        stamps = sources.stamps(included);
    }

    /** Also watches the files that the inputs lead to, by {@code fileIn:} or through links. */
    void include(Program program) {
        included = program.sources().stream()
                .map(source -> new File(source.name()))
                .toList();
        sources.stamps(included).forEach(stamps::putIfAbsent);
    }

    /** True once for each change, and only when the editor seems to have finished writing. */
    boolean hasChanged() {
        boolean hasChanged = false;
        for (Map<File, String> now = sources.stamps(included); !now.equals(stamps); now = sources.stamps(included)) {
            stamps = now;
            hasChanged = true;
            LockSupport.parkNanos(SETTLING);
        }
        return hasChanged;
    }
}
