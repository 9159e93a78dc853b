package stc.optimizer.flow;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import stc.frontend.model.MethodDef;
import stc.optimizer.model.Routine;
import stc.optimizer.model.RuntimeClass;
import stc.optimizer.model.Selector;

/** All the performs, with one number of arguments, of one group of selectors. */
final class PerformSummary extends Summary {
    private static final Type USUAL_ANSWERS = Type.NIL.join(Type.BOOLEAN).join(Type.SMALL_INTEGER);

    private final Identity.Symbols group;
    private final Set<Selector> selectors = new LinkedHashSet<>();
    /** The groups within the group, which may still grow. */
    private final List<Identity.Symbols> growing = new ArrayList<>();

    private int includedSeen;
    private boolean performsAnything;
    private boolean entersLibrary;

    PerformSummary(Analysis analysis, Identity.Symbols group, int parameterCount) {
        super(analysis, parameterCount);
        this.group = group;
        growing.add(group);
    }

    boolean performsAnything() {
        return performsAnything;
    }

    @Override
    void findCallees(Type[] operands) {
        boolean startsOver = !entersLibrary && analysis.admitsUnforeseen(this);
        entersLibrary |= startsOver;
        List<Selector> known = List.copyOf(selectors);
        List<Selector> added = gather();
        BitSet unsettled = unsettledReceivers();
        for (Selector selector : startsOver || !unsettled.isEmpty() ? known : List.<Selector>of()) {
            perform(selector, startsOver ? allReceivers() : unsettled, operands);
        }
        for (Selector selector : added) {
            perform(selector, allReceivers(), operands);
        }
    }

    private void perform(Selector selector, BitSet candidates, Type[] operands) {
        BitSet understanding = analysis.routines.thoseUnderstanding(selector);
        if (!understanding.intersects(candidates)) {
            return;
        }
        BitSet receivers = (BitSet) candidates.clone();
        receivers.and(understanding);
        for (int id = receivers.nextSetBit(0); id >= 0; id = receivers.nextSetBit(id + 1)) {
            RuntimeClass receiver = analysis.universe.classWithId(id);
            Routine routine = Objects.requireNonNull(analysis.routines.find(receiver, selector));
            if (!routine.isInLibrary() || (entersLibrary && !isOptionalEntry(routine))) {
                analysis.notePerformed(selector, receiver.asSet());
                enter(Objects.requireNonNull(analysis.bind(receiver, selector)), receiver, operands);
            } else if (!entersLibrary) {
                answerProvisionally();
            }
        }
    }

    /** Otherwise all that follows the perform would seem to run only through reflection. */
    private void answerProvisionally() {
        answerReceiver();
        result.add(USUAL_ANSWERS);
    }

    /** Such a method means nothing unless C calls it, and would bring its whole package along. */
    private static boolean isOptionalEntry(Routine routine) {
        MethodDef method = routine.method();
        return method != null && method.pragma("entry:neededBy:") != null;
    }

    /** Answers the selectors that are new. */
    private List<Selector> gather() {
        List<Selector> added = new ArrayList<>();
        while (includedSeen < group.included.size()) {
            Identity.Symbols included = group.included.get(includedSeen++);
            if (analysis.identities.soleSelectorOf(included) == null) {
                growing.add(included);
            } else {
                addAll(included.selectors, added);
            }
        }
        for (Identity.Symbols symbols : growing) {
            symbols.readers.add(this);
            addAll(symbols.selectors, added);
        }
        if (!performsAnything && growing.contains(analysis.identities.computedSymbols)) {
            performsAnything = true;
            analysis.performsAnything = true;
            addAll(analysis.routines.allSelectors(), added);
        }
        return added;
    }

    private void addAll(Collection<Selector> candidates, List<Selector> added) {
        for (Selector selector : candidates) {
            if (selector.arity() == parameters.length - 1
                    && analysis.routines.isImplemented(selector)
                    && selectors.add(selector)) {
                added.add(selector);
            }
        }
    }
}
