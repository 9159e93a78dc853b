package stc.optimizer.image;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import stc.ir.layout.KernelClass;
import stc.ir.layout.Layout;
import stc.ir.object.Data;
import stc.optimizer.Output;
import stc.optimizer.model.Constant;
import stc.optimizer.model.Field;
import stc.optimizer.model.RuntimeClass;
import stc.optimizer.model.StaticObject;

/** Objects of a library, laid out as they will be in memory. A fixup adds a link's value to each word that needs one. */
final class LibraryHeap {
    private final LibraryUnit unit;
    private final Layout layout;
    private final @Nullable LibraryHeap earlier;
    private final DataBuilder data;
    private final DataBuilder fixups;
    private final Map<StaticObject, Integer> offsets = new HashMap<>();
    private final Deque<StaticObject> unfilled = new ArrayDeque<>();
    private final Map<RuntimeClass, StaticObject> empties = new HashMap<>();
    private @Nullable Location root;
    private int linkCount;

    /** What {@code earlier} holds is not laid out again. */
    LibraryHeap(String name, LibraryUnit unit, @Nullable LibraryHeap earlier) {
        this.unit = unit;
        this.layout = unit.layout;
        this.earlier = earlier;
        data = new DataBuilder(name, layout);
        fixups = new DataBuilder("fixups of " + name, layout);
    }

    /** With its tag. */
    Location place(StaticObject object) {
        if (earlier != null && earlier.offsets.containsKey(object)) {
            return earlier.place(object);
        }
        Integer offset = offsets.get(object);
        if (offset == null) {
            RuntimeClass runtimeClass = object.runtimeClass();
            boolean hasFixedNumber = runtimeClass.id() < KernelClass.LIMIT;
            offset = data.addObject(object, hasFixedNumber ? runtimeClass.id() : 0, 0, spareFieldsOf(runtimeClass));
            if (!hasFixedNumber) {
                fix(offset, unit.numberLink(runtimeClass));
            }
            offsets.put(object, offset);
            unfilled.add(object);
        }
        return new Location(data.name(), offset + Layout.POINTER_TAG);
    }

    /** The one closure of a block that captures nothing. */
    Location placeClosure(String code, int argumentCount) {
        int offset = data.addHeader(KernelClass.BLOCK_CLOSURE.number(), layout.capturedOffset(0), 0);
        fix(offset + layout.closureCodeOffset(), Link.to(new Location(code, 0)));
        data.putWord(offset + layout.closureShapeOffset(), layout.smallInteger(argumentCount));
        return new Location(data.name(), offset + Layout.POINTER_TAG);
    }

    /** Writes the values in the root, in every object so far, and in all that those lead to. */
    void complete(StaticObject rootObject) {
        root = place(rootObject);
        while (!unfilled.isEmpty()) {
            StaticObject object = unfilled.remove();
            List<Field> fields = object.runtimeClass().fields();
            int offset = place(object).offset() - Layout.POINTER_TAG;
            for (int i = 0; i < fields.size() + spareFieldsOf(object.runtimeClass()); i++) {
                put(
                        offset + layout.fieldOffset(i),
                        i < fields.size() ? shared(object.field(fields.get(i))) : Constant.NIL);
            }
            int slot = offset + layout.elementsOffset(fields.size());
            for (Constant element : object.elements()) {
                put(slot, element);
                slot += layout.wordSize();
            }
        }
        linkCount = unit.linkCount();
    }

    /** Appends a {@code struct stc_objects}. */
    void emit(DataBuilder descriptor, Output output) {
        descriptor.addRelative(new Location(data.name(), 0));
        descriptor.addInt(data.size());
        descriptor.addInt(linkCount);
        descriptor.addRelative(root);
        Unit.add(descriptor, new Unit.Table(new Location(fixups.name(), 0), fixups.size() / (2 * Integer.BYTES)));
        output.data(fixups.finish(Data.Section.CONSTANT, false));
        output.data(data.finish(Data.Section.MUTABLE, false));
    }

    /** Most fields of classes are empty. With one object for them all, fixups touch fewer pages. */
    private Constant shared(Constant value) {
        return value instanceof StaticObject object
                        && object.runtimeClass().format().isIndexed()
                        && object.length(layout) == 0
                ? empties.computeIfAbsent(object.runtimeClass(), key -> object)
                : value;
    }

    private static int spareFieldsOf(RuntimeClass runtimeClass) {
        return runtimeClass.isFloating() ? Unit.SPARE_FIELDS : 0;
    }

    private void put(int offset, Constant value) {
        if (!(value instanceof StaticObject object)) {
            data.putWord(offset, value instanceof Constant.Immediate immediate ? immediate.bits() : layout.nil());
            return;
        }
        Link link = unit.importOf(object);
        if (link == null) {
            Location place = place(object);
            data.putWord(offset, place.offset());
            link = Link.to(new Location(place.symbol(), 0));
        }
        fix(offset, link);
    }

    private void fix(int offset, Link link) {
        fixups.addInt(offset);
        fixups.addInt(unit.indexOf(link));
    }
}
