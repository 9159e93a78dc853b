package stc.optimizer.flow;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import stc.frontend.model.MethodDef;
import stc.ir.ClassSet;
import stc.optimizer.build.Routines;
import stc.optimizer.model.Routine;
import stc.optimizer.model.RuntimeClass;
import stc.optimizer.model.Selector;
import stc.optimizer.model.StaticObject;
import stc.optimizer.model.Universe;

/**
 * Says which sends may be bound early in an open world, and keeps what that assumes. A bound method is never
 * replaced, so the only danger is that a library gives one to a class between the receiver's and the holder.
 */
public final class Binder {
    private final Routines routines;
    private final Universe universe;
    private final ClassSet settled;

    /** For each selector, the classes that must not gain it. */
    private final Map<Selector, BitSet> assumptions = new LinkedHashMap<>();

    Binder(Routines routines) {
        this.routines = routines;
        universe = routines.universe();
        BitSet ids = new BitSet();
        for (int id = 1; id < universe.classLimit(); id++) {
            RuntimeClass each = universe.classWithId(id);
            while (each != null && (each.definition().isLibrary() || universe.owns(each))) {
                each = each.superclass();
            }
            ids.set(id, each == null);
        }
        settled = ClassSet.of(ids);
    }

    public Map<Selector, BitSet> assumptions() {
        return assumptions;
    }

    /** The classes whose superclasses, and what those hold, are sure to be as the compiler sees them. */
    ClassSet settled() {
        return settled;
    }

    /** Null unless the send may be bound. */
    @Nullable
    Routine find(RuntimeClass receiver, Selector selector) {
        Routine routine = routines.find(receiver, selector);
        if (routine == null || universe.isReplaceable(routine, receiver)) {
            return null;
        }
        if (!universe.openness().isApart()) {
            return routine;
        }
        if (routine.holder().equals(receiver) && universe.owns(receiver)) {
            return routine;
        }
        // A program may replace any method of the class library but a primitive.
        boolean isUsable = routine.isInLibrary()
                ? routine.role() == Routine.Role.PRIMITIVE && routine.isInlinable() && selector.above() == null
                : isOwn(routine);
        return isUsable && settled.contains(receiver.id()) ? routine : null;
    }

    private boolean isOwn(Routine routine) {
        MethodDef method = Objects.requireNonNull(routine.method());
        return universe.owns(routine.holder()) || universe.program().boundary().owns(method);
    }

    @Nullable
    StaticObject relyOn(Selector selector, World.Target target) {
        Routine routine = target.routine();
        RuntimeClass user = selector.above();
        ClassSet starts = user == null
                ? target.receivers()
                : Objects.requireNonNull(user.superclass()).asSet();
        BitSet between = new BitSet();
        boolean mayBeOverridden = false;
        boolean needsCheckAtLoad = false;
        for (int i = 0; i < starts.size(); i++) {
            RuntimeClass each = universe.classWithId(starts.get(i));
            for (;
                    each != null && !each.equals(routine.holder()) && !between.get(each.id());
                    each = each.superclass()) {
                between.set(each.id());
                mayBeOverridden |= invitesOverriding(each, routine);
                needsCheckAtLoad |= !universe.owns(each);
            }
        }
        if (mayBeOverridden && !needsCheckAtLoad) {
            return universe.mirrors().alarm(selector);
        }
        assumptions
                .computeIfAbsent(universe.selector(selector.name()), key -> new BitSet())
                .or(between);
        return null;
    }

    /** What the user's classes inherit stays open to libraries, short of primitives and the making of instances. */
    private static boolean invitesOverriding(RuntimeClass heir, Routine routine) {
        return !heir.definition().isLibrary()
                && routine.role() != Routine.Role.PRIMITIVE
                && !(heir.isMetaclass() && routine.isInLibrary());
    }
}
