package stc.optimizer.flow;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import stc.ir.Function;
import stc.optimizer.graph.Refinements;
import stc.optimizer.model.Routine;

/** All the contexts of one routine, and what they share. */
final class Contexts {
    /** What tells one context from the others: the receiver's class, then something about each operand. */
    private static final class Key {
        private final int[] parts;

        Key(int[] parts) {
            this.parts = parts;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key && Arrays.equals(parts, key.parts);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(parts);
        }
    }

    final Routine routine;
    final Function template;
    final Refinements refinements;
    /** Whether the routine was reached before the first fixed point. */
    final boolean isPrimary;

    final List<Context> all = new ArrayList<>(2);
    /** Only for when the analysis is over. */
    final ByReceiver<Context> byReceiver = Findings.indexed(all);

    private final Map<Key, Context> byKey = new HashMap<>(2);

    Contexts(Routine routine, boolean isPrimary) {
        this.routine = routine;
        this.isPrimary = isPrimary;
        template = routine.template();
        refinements = new Refinements(template);
    }

    @Nullable
    Context find(int[] key) {
        return byKey.get(new Key(key));
    }

    void put(int[] key, Context context) {
        byKey.put(new Key(key), context);
    }
}
