package stc.optimizer.image;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;
import stc.ir.Attribute;
import stc.ir.debug.Catalogue;
import stc.ir.layout.KernelClass;
import stc.ir.layout.Layout;
import stc.ir.object.Data;
import stc.optimizer.Output;
import stc.optimizer.flow.World;
import stc.optimizer.model.Constant;
import stc.optimizer.model.Field;
import stc.optimizer.model.RuntimeClass;
import stc.optimizer.model.StaticObject;

/** Lays out the objects that lie in the executable. One gets its place when code or another such object refers to it. */
public final class StaticHeap {
    public static final String SYMBOL = "stc_static_objects";

    private record Place(DataBuilder area, int offset) {}

    private final World world;
    private final Layout layout;
    private final ClassNumbers classNumbers;
    private final DataBuilder data;
    private final @Nullable MovedObjects moved;
    private final Map<StaticObject, Place> places = new HashMap<>();
    private final Map<String, Integer> closures = new HashMap<>();
    private final Deque<StaticObject> unfilled = new ArrayDeque<>();
    private final Map<StaticObject, Integer> symbolIndexes = new LinkedHashMap<>();

    StaticHeap(World world, ClassNumbers classNumbers, @Nullable MovedObjects moved) {
        this.moved = moved;
        this.world = world;
        this.layout = world.universe().layout();
        this.classNumbers = classNumbers;
        this.data = new DataBuilder(SYMBOL, layout);
    }

    /** What to add to {@link #SYMBOL} for the tagged pointer. */
    public int place(StaticObject object) {
        return placeIn(data, object).offset + Layout.POINTER_TAG;
    }

    /** The same, with the symbol, for an object that may move with the code. They come once the image is laid out. */
    public void placeForMovedCode(StaticObject object, ObjIntConsumer<String> user) {
        MovedObjects library = Objects.requireNonNull(moved);
        library.postpone(() -> {
            Place place = placeIn(library.data, object);
            user.accept(place.area.name(), place.offset + Layout.POINTER_TAG);
        });
    }

    /** Notes that code which stays in the executable reads the field. */
    public void noteReadInExecutable(Field field) {
        if (moved != null) {
            moved.noteReadInExecutable(field);
        }
    }

    /** The same for the one closure of a block that captures nothing. Its code is null if it never runs. */
    public int placeClosure(@Nullable String code, int argumentCount) {
        String key = code + "/" + argumentCount;
        Integer offset = closures.get(key);
        if (offset == null) {
            offset = data.addHeader(KernelClass.BLOCK_CLOSURE.number(), layout.capturedOffset(0), 0);
            if (code != null) {
                data.putAddress(offset + layout.closureCodeOffset(), code, 0);
            }
            data.putWord(offset + layout.closureShapeOffset(), layout.smallInteger(argumentCount));
            closures.put(key, offset);
        }
        return offset + Layout.POINTER_TAG;
    }

    /** The selector's place in {@code stc_symbols}. */
    public int indexOf(String selector) {
        StaticObject symbol = world.universe().literals().symbol(selector);
        place(symbol);
        return Objects.requireNonNull(symbolIndexes.get(symbol));
    }

    /** In the order of their indexes. */
    List<StaticObject> symbols() {
        return List.copyOf(symbolIndexes.keySet());
    }

    Map<Attribute, Catalogue.Address> valuesOfBindings() {
        RuntimeClass binding = world.universe().libraryClass("VariableBinding");
        int value = layout.fieldOffset(world.universe().valueOfBinding().index());
        Map<Attribute, Catalogue.Address> addresses = new HashMap<>();
        places.forEach((object, place) -> {
            if (object.runtimeClass().equals(binding)) {
                addresses.put(object, new Catalogue.Address(place.area.name(), place.offset + value));
            }
        });
        return addresses;
    }

    /** Writes the values in every object so far, which may give more objects a place. */
    void fill() {
        while (!unfilled.isEmpty()) {
            StaticObject object = unfilled.remove();
            RuntimeClass runtimeClass = object.runtimeClass();
            Place place = placeIn(data, object);
            for (Field field : runtimeClass.fields()) {
                boolean isSeen = world.isReached(object)
                        ? world.isRead(runtimeClass, field)
                        : field.name().equals("wide");
                int slot = place.offset + layout.fieldOffset(field.index());
                Constant value = isSeen ? object.field(field) : Constant.NIL;
                if (moved != null && value instanceof StaticObject behind && moved.mayBeBehind(field)) {
                    placeForMovedCode(behind, (symbol, addend) -> place.area.putAddress(slot, symbol, addend));
                } else {
                    put(place.area, slot, value);
                }
            }
            int slot =
                    place.offset + layout.elementsOffset(runtimeClass.fields().size());
            for (Constant element : object.elements()) {
                put(place.area, slot, element);
                slot += layout.wordSize();
            }
        }
    }

    void emit(Output output) {
        fill();
        if (moved != null) {
            while (moved.placePostponed()) {
                fill();
            }
            output.data(moved.data.finish(Data.Section.MUTABLE, false));
        }
        DataBuilder symbols = new DataBuilder("stc_symbols", layout);
        symbols.addInt(0);
        for (StaticObject symbol : symbolIndexes.keySet()) {
            symbols.putRelative(symbols.reserve(Integer.BYTES), SYMBOL, place(symbol));
        }
        int symbolCount = symbolIndexes.size() + 1;
        DataBuilder rows = new DataBuilder(Image.DISPATCH_ROWS, layout);
        rows.reserve(symbolCount * layout.wordSize());
        output.data(rows.finish(Data.Section.ZEROED, true));
        output.data(symbols.finish(Data.Section.CONSTANT, true));
        output.data(Image.count("stc_symbol_count", symbolCount, layout));
        output.data(Image.count("stc_static_objects_size", data.size(), layout));
        output.data(data.finish(Data.Section.MUTABLE, true));
    }

    /** An object that has a place keeps it. A Symbol never moves, as interning may compare with any. */
    private Place placeIn(DataBuilder wanted, StaticObject object) {
        Place place = places.get(object);
        if (place == null) {
            DataBuilder area = object.isSymbol() ? data : wanted;
            place = new Place(area, allocate(area, object));
            places.put(object, place);
        }
        return place;
    }

    private int allocate(DataBuilder area, StaticObject object) {
        int hash = 0;
        if (object.isSymbol()) {
            hash = symbolIndexes.size() + 1;
            symbolIndexes.put(object, hash);
        }
        unfilled.add(object);
        return area.addObject(object, classNumbers.of(object.runtimeClass().id()), hash, 0);
    }

    private void put(DataBuilder area, int offset, Constant value) {
        if (value instanceof StaticObject object) {
            Place place = placeIn(area, object);
            area.putAddress(offset, place.area.name(), place.offset + Layout.POINTER_TAG);
        } else {
            area.putWord(offset, value instanceof Constant.Immediate immediate ? immediate.bits() : layout.nil());
        }
    }
}
