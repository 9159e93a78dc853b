package stc.optimizer.flow;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Function;
import stc.ir.ClassSet;

/**
 * A selector's targets or a routine's contexts, indexed by their receivers. There may be one for each class of the
 * program, and as many sends that each want one of them.
 */
final class ByReceiver<T> {
    /** A search is quicker than the index, unless there are this many times more items than classes wanted. */
    private static final int SPARSE = 16;

    /** The key of the items whose receivers are not listed. */
    private static final int ANY = -1;

    private final List<T> items;
    private final Function<T, ClassSet> receiversOf;
    private final Map<Integer, List<Integer>> placesByClass = new HashMap<>();

    ByReceiver(List<T> items, Function<T, ClassSet> receiversOf) {
        this.items = items;
        this.receiversOf = receiversOf;
    }

    /** In their order, the items with one of these receivers, and perhaps others. */
    List<T> candidatesFor(ClassSet receivers) {
        if (receivers.size() >= items.size() / SPARSE) {
            return items;
        }
        if (placesByClass.isEmpty()) {
            index();
        }
        TreeSet<Integer> places = new TreeSet<>(placesByClass.getOrDefault(ANY, List.of()));
        for (int i = 0; i < receivers.size(); i++) {
            places.addAll(placesByClass.getOrDefault(receivers.get(i), List.of()));
        }
        return places.stream().map(items::get).toList();
    }

    private void index() {
        for (int place = 0; place < items.size(); place++) {
            ClassSet receivers = receiversOf.apply(items.get(place));
            for (int i = 0; i < (receivers.isFinite() ? receivers.size() : 1); i++) {
                placesByClass
                        .computeIfAbsent(receivers.isFinite() ? receivers.get(i) : ANY, id -> new ArrayList<>())
                        .add(place);
            }
        }
    }
}
