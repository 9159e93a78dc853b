package stc.optimizer.flow;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import stc.ir.layout.KernelClass;
import stc.optimizer.model.Routine;
import stc.optimizer.model.Selector;

/** One of the few kinds of value that the analysis follows singly, because their class says too little. */
abstract sealed class Identity {
    private final int id;
    private final int classId;
    private boolean escaped;

    Identity(int id, KernelClass kernelClass) {
        this.id = id;
        this.classId = kernelClass.number();
    }

    final int id() {
        return id;
    }

    final int classId() {
        return classId;
    }

    /** Notes that the value has gone where it is no longer followed, and says whether that is news. */
    final boolean escape() {
        boolean isNews = !escaped;
        escaped = true;
        return isNews;
    }

    /** The closures that one block literal makes in one context. */
    static final class BlockValue extends Identity {
        final Routine routine;
        final Variable[] captured;
        /** How many block values the making context is split by, one inside another. */
        final int depth;

        @Nullable
        Context context;

        BlockValue(int id, Routine routine, Variable[] captured, int depth) {
            super(id, KernelClass.BLOCK_CLOSURE);
            this.routine = routine;
            this.captured = captured;
            this.depth = depth;
        }
    }

    /** Any block value that has escaped. */
    static final class AnyBlock extends Identity {
        AnyBlock(int id) {
            super(id, KernelClass.BLOCK_CLOSURE);
        }
    }

    /** A captured variable of one context, or its home with the values that are returned there. */
    static final class Box extends Identity {
        final Variable contents;

        Box(int id, Variable contents) {
            super(id, KernelClass.CELL);
            this.contents = contents;
        }
    }

    /** A Symbol, or any of a growing group of them. */
    static final class Symbols extends Identity {
        final Set<Selector> selectors = new LinkedHashSet<>(2);
        final List<Symbols> included = new ArrayList<>(0);
        final Readers readers = new Readers();

        Symbols(int id) {
            super(id, KernelClass.SYMBOL);
        }

        /** Adds a selector to this group, and answers the group's type. */
        Type with(Selector selector) {
            if (selectors.add(selector)) {
                readers.wake();
            }
            return Type.of(this);
        }
    }
}
