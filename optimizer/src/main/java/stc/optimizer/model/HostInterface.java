package stc.optimizer.model;

import java.util.List;
import stc.frontend.foreign.Export;

/**
 * What a C program can do with the Smalltalk program that it links.
 *
 * @param maySend whether it can find classes and send messages by name, which keeps most of the library
 */
public record HostInterface(List<Export> exports, boolean maySend) {
    /** That of an executable, which has no host. */
    public static final HostInterface NONE = new HostInterface(List.of(), false);

    public boolean exists() {
        return !exports.isEmpty();
    }
}
