package stc.optimizer.image;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import stc.ir.ClassSet;
import stc.ir.layout.Format;
import stc.ir.layout.Layout;
import stc.optimizer.flow.World;
import stc.optimizer.model.Field;
import stc.optimizer.model.RuntimeClass;

/**
 * Where each named field lies in its object. A field of the user's that only ever holds Floats and nil holds a raw
 * double, with {@link Layout#NIL_DOUBLE} for nil. Those come first, so that the collector can skip them by a count.
 */
public final class FieldLayout {
    private static final ClassSet FLOAT_OR_NIL = ClassSet.FLOAT.union(ClassSet.NIL);

    private final World world;
    private final boolean allowsRaw;
    private final Map<RuntimeClass, List<Field>> orders = new HashMap<>();
    private final Set<Field> raw = new HashSet<>();

    /** A double needs a word of 64 bits. */
    public FieldLayout(World world, boolean allowsRaw) {
        this.world = world;
        this.allowsRaw = allowsRaw && world.universe().layout().wordSize() == Double.BYTES;
    }

    public int slotOf(Field field) {
        return orderOf(field.declarer()).indexOf(field);
    }

    public boolean isRaw(Field field) {
        orderOf(field.declarer());
        return raw.contains(field);
    }

    public int rawCountOf(RuntimeClass runtimeClass) {
        return (int) orderOf(runtimeClass).stream().filter(raw::contains).count();
    }

    /** The class's fields, as they lie in memory. */
    public List<Field> orderOf(RuntimeClass runtimeClass) {
        List<Field> order = orders.get(runtimeClass);
        if (order == null) {
            order = arrange(runtimeClass);
            orders.put(runtimeClass, order);
        }
        return order;
    }

    private List<Field> arrange(RuntimeClass runtimeClass) {
        RuntimeClass superclass = runtimeClass.superclass();
        List<Field> order = new ArrayList<>(superclass == null ? List.of() : orderOf(superclass));
        List<Field> own = runtimeClass
                .fields()
                .subList(order.size(), runtimeClass.fields().size());
        if (!own.isEmpty() && raw.containsAll(order) && mayHaveRawFields(runtimeClass)) {
            for (Field field : own) {
                ClassSet contents = world.contentsOf(runtimeClass.kinds(), field);
                if (contents.intersects(ClassSet.FLOAT)
                        && contents.isWithin(FLOAT_OR_NIL)
                        && order.size() < Layout.MAX_RAW_FIELDS) {
                    raw.add(field);
                    order.add(field);
                }
            }
        }
        own.stream().filter(field -> !raw.contains(field)).forEach(order::add);
        return order;
    }

    private boolean mayHaveRawFields(RuntimeClass declarer) {
        ClassSet kinds = declarer.kinds();
        boolean may =
                allowsRaw && !declarer.isMetaclass() && !declarer.definition().isLibrary();
        for (int i = 0; may && i < kinds.size(); i++) {
            RuntimeClass kind = world.universe().classWithId(kinds.get(i));
            may = kind.format() == Format.FIXED && world.accessesOnlyByName(kind);
        }
        return may;
    }
}
