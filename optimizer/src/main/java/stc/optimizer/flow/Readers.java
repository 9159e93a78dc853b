package stc.optimizer.flow;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;

/** The activations to evaluate again when something grows. */
final class Readers {
    private static final int LINEAR_SEARCH_LIMIT = 8;

    private Collection<Activation> readers = new ArrayList<>(2);

    void add(Activation reader) {
        if (!readers.contains(reader)) {
            readers.add(reader);
            if (readers.size() == LINEAR_SEARCH_LIMIT) {
                readers = new LinkedHashSet<>(readers);
            }
        }
    }

    void wake() {
        for (Activation reader : readers) {
            reader.schedule();
        }
    }
}
