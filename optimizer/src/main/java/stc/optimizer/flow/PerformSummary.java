package stc.optimizer.flow;

import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import stc.optimizer.model.Routine;
import stc.optimizer.model.RuntimeClass;
import stc.optimizer.model.Selector;

/** All the performs, with one number of arguments, of one group of selectors. */
final class PerformSummary extends Summary {
    private final Identity.Symbols group;
    private final Set<Selector> selectorsSeen = new HashSet<>();
    private boolean performsAnything;

    PerformSummary(Analysis analysis, Identity.Symbols group, int parameterCount) {
        super(analysis, parameterCount);
        this.group = group;
    }

    @Override
    void evaluate() {
        Set<Selector> newSelectors = new LinkedHashSet<>();
        boolean widened = gather(group, newSelectors) && !performsAnything && analysis.allowsComputedSelectors(this);
        performsAnything |= widened;
        Type[] operands = parameterTypes();
        BitSet receivers = receivers();
        for (int id = receivers.nextSetBit(0); id >= 0; id = receivers.nextSetBit(id + 1)) {
            RuntimeClass receiver = analysis.universe.classWithId(id);
            if (isUnsettled(id) || widened) {
                for (Selector selector : analysis.selectorsUnderstoodBy(receiver)) {
                    if (selector.arity() == parameters.length - 1 && (performsAnything || selectorsSeen.contains(selector))) {
                        perform(selector, receiver, operands);
                    }
                }
            } else if (!performsAnything) {
                for (Selector selector : newSelectors) {
                    perform(selector, receiver, operands);
                }
            }
        }
        finish(operands);
    }

    /** Says whether the symbols include computed ones. */
    private boolean gather(Identity.Symbols symbols, Set<Selector> newSelectors) {
        symbols.readers.add(this);
        for (Selector selector : symbols.selectors) {
            if (selector.arity() == parameters.length - 1 && selectorsSeen.add(selector)) {
                newSelectors.add(selector);
            }
        }
        boolean computed = symbols.equals(analysis.identities.computedSymbols);
        for (Identity.Symbols included : symbols.included) {
            computed |= gather(included, newSelectors);
        }
        return computed;
    }

    private void perform(Selector selector, RuntimeClass receiver, Type[] operands) {
        Routine routine = analysis.bind(receiver, selector);
        if (routine != null) {
            analysis.notePerformed(selector, receiver.asSet());
            enter(routine, receiver, operands);
        }
    }
}
