package stc.optimizer.flow;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import stc.optimizer.model.Routine;
import stc.optimizer.model.RuntimeClass;
import stc.optimizer.model.Selector;

/** All the performs, with one number of arguments, of one group of selectors. */
final class PerformSummary extends Summary {
    private final Identity.Symbols group;
    private final Set<Selector> selectors = new LinkedHashSet<>();
    private boolean performsAnything;

    PerformSummary(Analysis analysis, Identity.Symbols group, int parameterCount) {
        super(analysis, parameterCount);
        this.group = group;
    }

    @Override
    void findCallees(Type[] operands) {
        List<Selector> newSelectors = new ArrayList<>();
        if (!performsAnything) {
            performsAnything = gather(group, newSelectors) && analysis.allowsComputedSelectors(this);
            for (Selector selector : performsAnything ? analysis.routines.allSelectors() : List.<Selector>of()) {
                add(selector, newSelectors);
            }
        }
        BitSet unsettled = unsettledReceivers();
        BitSet receivers = allReceivers();
        for (int id = receivers.nextSetBit(0); id >= 0; id = receivers.nextSetBit(id + 1)) {
            RuntimeClass receiver = analysis.universe.classWithId(id);
            for (Selector selector : unsettled.get(id) ? selectors : newSelectors) {
                Routine routine = analysis.bind(receiver, selector);
                if (routine != null) {
                    analysis.notePerformed(selector, receiver.asSet());
                    enter(routine, receiver, operands);
                }
            }
        }
    }

    /** Says whether the symbols include computed ones. */
    private boolean gather(Identity.Symbols symbols, List<Selector> newSelectors) {
        if (analysis.identities.soleSelectorOf(symbols) == null) {
            symbols.readers.add(this);
        }
        for (Selector selector : symbols.selectors) {
            add(selector, newSelectors);
        }
        boolean computed = symbols.equals(analysis.identities.computedSymbols);
        for (Identity.Symbols included : symbols.included) {
            computed |= gather(included, newSelectors);
        }
        return computed;
    }

    private void add(Selector selector, List<Selector> newSelectors) {
        if (selector.arity() == parameters.length - 1 && analysis.routines.isImplemented(selector) && selectors.add(selector)) {
            newSelectors.add(selector);
        }
    }
}
