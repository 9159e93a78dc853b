package stc.driver.pipeline;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import stc.driver.system.Threads;
import stc.ir.Function;
import stc.ir.debug.Catalogue;
import stc.ir.object.Data;
import stc.optimizer.Output;
import stc.x86.Arrangement;
import stc.x86.CodeGenerator;
import stc.x86.object.MachineCode;

/** Turns what the optimiser puts out into an object file, on a thread of its own. */
final class BackEnd implements Output, AutoCloseable {
    /** How many functions the optimiser may be ahead, which bounds the IR in memory. */
    private static final int MAX_PENDING = 256;

    private final CodeGenerator generator;
    private final Arrangement writer;
    private final Progress progress;
    private final ExecutorService thread = Executors.newSingleThreadExecutor(Threads::withLargeStack);
    private final Queue<Future<?>> pending = new ArrayDeque<>();

    BackEnd(CodeGenerator generator, Arrangement writer, Progress progress) {
        this.generator = generator;
        this.writer = writer;
        this.progress = progress;
    }

    @Override
    public void function(Function lowered) {
        pending.add(thread.submit(() -> writer.add(generator.generate(lowered), lowered)));
        catchUp(MAX_PENDING);
    }

    @Override
    public void data(Data data) {
        pending.add(thread.submit(() -> writer.add(data)));
    }

    @Override
    public void catalogue(Catalogue catalogue) {
        pending.add(thread.submit(() -> writer.describe(catalogue)));
    }

    @Override
    public void progress(int functionsDone, int estimatedTotal) {
        progress.show(functionsDone, estimatedTotal);
    }

    /** Waits for the rest, and answers the object file. */
    ByteBuffer finish() {
        catchUp(0);
        for (MachineCode thunk : generator.thunks()) {
            writer.add(thunk);
        }
        for (Data constant : generator.constants()) {
            writer.add(constant);
        }
        return writer.finish();
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }

    private void catchUp(int allowed) {
        while (pending.size() > allowed) {
            Threads.await(pending.remove());
        }
    }
}
