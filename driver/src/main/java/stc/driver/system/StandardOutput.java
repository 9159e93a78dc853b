package stc.driver.system;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;

/** Standard output, which remembers why a write failed, as a {@link PrintWriter} does not. */
public final class StandardOutput extends FileOutputStream {
    private @Nullable String failure;

    public StandardOutput() {
        super(FileDescriptor.out);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            super.write(bytes, offset, length);
        } catch (IOException fault) {
            failure = fault.getMessage();
            throw fault;
        }
    }

    /** A reader that has had enough deserves no message. */
    public void explainFailure(PrintWriter err) {
        if (failure != null && !failure.equals("Broken pipe")) {
            err.println("stc: error: cannot write to standard output: " + failure);
            err.flush();
        }
    }
}
