package stc.driver.system;

import java.util.ArrayDeque;
import java.util.Deque;

/** What is left to do when a signal such as Ctrl-C ends the compiler. Its other threads go on meanwhile. */
public final class Shutdown {
    private static final Deque<Runnable> duties = new ArrayDeque<>();
    private static volatile boolean hasBegun;

    private Shutdown() {}

    public static void expect() {
        Runtime.getRuntime().addShutdownHook(new Thread(Shutdown::doDuties));
    }

    /** The latest is done first. */
    public static synchronized void add(Runnable duty) {
        if (hasBegun) {
            duty.run();
            throw Failure.reported();
        }
        duties.push(duty);
    }

    static synchronized void remove(Runnable duty) {
        duties.remove(duty);
    }

    /** From then on, what goes wrong is only a consequence. */
    public static boolean hasBegun() {
        return hasBegun;
    }

    private static synchronized void doDuties() {
        hasBegun = true;
        duties.forEach(Runnable::run);
    }
}
