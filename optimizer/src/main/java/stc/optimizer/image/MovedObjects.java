package stc.optimizer.image;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import stc.ir.object.Data;
import stc.optimizer.model.Field;
import stc.optimizer.model.RuntimeClass;
import stc.optimizer.model.Universe;

/**
 * The static objects of a shrunk program that only its moved code can get at: that code's literals, and what lies behind
 * the fields of classes and methods that no other code reads. They go into the library. The executable may point to
 * them before they are loaded, as nothing there follows such a pointer but {@code instVarAt:}, which loads them.
 */
final class MovedObjects {
    /** The runtime reads no field of these. */
    private static final List<String> MIRRORS = List.of("Behavior", "CompiledMethod", "SystemDictionary");

    final DataBuilder data;
    private final List<RuntimeClass> mirrors;
    private final Set<Field> readInExecutable = new HashSet<>();
    private final List<Runnable> postponed = new ArrayList<>();

    MovedObjects(Universe universe) {
        data = new DataBuilder(Data.MOVED_OBJECTS, universe.layout());
        mirrors = MIRRORS.stream().map(universe::libraryClass).toList();
    }

    void noteReadInExecutable(Field field) {
        readInExecutable.add(field);
    }

    boolean mayBeBehind(Field field) {
        return !readInExecutable.contains(field)
                && mirrors.stream()
                        .anyMatch(mirror ->
                                mirror.kinds().contains(field.declarer().id()));
    }

    /** An object's place can be settled only when all that must stay have theirs. */
    void postpone(Runnable placement) {
        postponed.add(placement);
    }

    /** Answers whether there were any. */
    boolean placePostponed() {
        List<Runnable> due = List.copyOf(postponed);
        postponed.clear();
        due.forEach(Runnable::run);
        return !due.isEmpty();
    }
}
