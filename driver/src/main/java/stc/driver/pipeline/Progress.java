package stc.driver.pipeline;

import java.io.PrintWriter;
import java.util.concurrent.TimeUnit;

/** One line on a terminal that counts compiled methods. It appears only once a compilation has taken a while. */
final class Progress implements AutoCloseable {
    private static final long DELAY = TimeUnit.SECONDS.toNanos(1);
    private static final long INTERVAL = TimeUnit.MILLISECONDS.toNanos(100);
    private static final String ERASE_LINE = "\r\033[K";

    /** The launcher finds out whether standard error is a terminal, which Java cannot. */
    private final boolean onTerminal = Boolean.getBoolean("stc.terminal");

    private final PrintWriter err;
    private long nextUpdate = System.nanoTime() + DELAY;
    private boolean shown;

    Progress(PrintWriter err) {
        this.err = err;
    }

    void show(int done, int estimatedTotal) {
        if (onTerminal && System.nanoTime() - nextUpdate >= 0) {
            nextUpdate = System.nanoTime() + INTERVAL;
            shown = true;
            err.print(
                    ERASE_LINE + "stc: compiled " + done + " of about " + Math.max(done, estimatedTotal) + " methods");
            err.flush();
        }
    }

    @Override
    public void close() {
        if (shown) {
            err.print(ERASE_LINE);
            err.flush();
        }
    }
}
