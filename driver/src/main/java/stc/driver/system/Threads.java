package stc.driver.system;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;

/** The threads that the compiler works on. */
public final class Threads {
    /** Parsing and inlining recurse as deeply as the program nests. Only what is used is committed. */
    private static final long STACK_SIZE = 1L << 30;

    private Threads() {}

    public static Thread withLargeStack(Runnable task) {
        Thread thread = new Thread(null, task, "stc", STACK_SIZE);
        thread.setDaemon(true);
        return thread;
    }

    /** Waits for the result, and throws on this thread what the task threw on its own. */
    public static <T> T await(Future<T> task) {
        try {
            return task.get();
        } catch (ExecutionException wrapper) {
            if (wrapper.getCause() instanceof Error error) {
                throw error;
            }
            throw wrapper.getCause() instanceof RuntimeException fault ? fault : new IllegalStateException(wrapper);
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(interruption);
        }
    }
}
