package stc.optimizer.image;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import stc.ir.layout.Format;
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

    private final World world;
    private final Layout layout;
    private final ClassNumbers classNumbers;
    private final DataBuilder data;
    private final Map<StaticObject, Integer> offsets = new HashMap<>();
    private final Map<String, Integer> closures = new HashMap<>();
    private final Deque<StaticObject> unfilled = new ArrayDeque<>();
    private final Map<StaticObject, Integer> symbolIndexes = new LinkedHashMap<>();

    StaticHeap(World world, ClassNumbers classNumbers) {
        this.world = world;
        this.layout = world.universe().layout();
        this.classNumbers = classNumbers;
        this.data = new DataBuilder(SYMBOL, layout);
    }

    /** What to add to {@link #SYMBOL} for the tagged pointer. */
    public int place(StaticObject object) {
        Integer offset = offsets.get(object);
        if (offset == null) {
            offset = allocate(object);
            offsets.put(object, offset);
        }
        return offset + Layout.POINTER_TAG;
    }

    /** The same for the one closure of a block that captures nothing. Its code is null if it never runs. */
    public int placeClosure(@Nullable String code, int argumentCount) {
        String key = code + "/" + argumentCount;
        Integer offset = closures.get(key);
        if (offset == null) {
            offset = header(KernelClass.BLOCK_CLOSURE.number(), layout.capturedOffset(0), 0);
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

    boolean holds(StaticObject object) {
        return offsets.containsKey(object);
    }

    /** Writes the values in every object so far, which may give more objects a place. */
    void fill() {
        while (!unfilled.isEmpty()) {
            StaticObject object = unfilled.remove();
            RuntimeClass runtimeClass = object.runtimeClass();
            int offset = place(object) - Layout.POINTER_TAG;
            for (Field field : runtimeClass.fields()) {
                boolean isSeen = world.isReached(object)
                        ? world.isRead(runtimeClass, field)
                        : field.name().equals("wide");
                put(offset + layout.fieldOffset(field.index()), isSeen ? object.field(field) : Constant.NIL);
            }
            int slot = offset + layout.elementsOffset(runtimeClass.fields().size());
            for (Constant element : object.elements()) {
                put(slot, element);
                slot += layout.wordSize();
            }
        }
    }

    void emit(Output output) {
        fill();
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

    private int allocate(StaticObject object) {
        RuntimeClass runtimeClass = object.runtimeClass();
        Format format = runtimeClass.format();
        int fieldCount = runtimeClass.fields().size();
        byte[] bytes = object.bytes();
        int length = object.length(layout);
        int start = format.isIndexed() ? layout.elementsOffset(fieldCount) : layout.fieldOffset(fieldCount);
        int hash = 0;
        if (object.isSymbol()) {
            hash = symbolIndexes.size() + 1;
            symbolIndexes.put(object, hash);
        }
        int offset = header(classNumbers.of(runtimeClass.id()), start + length * layout.elementSize(format), hash);
        if (format.isIndexed()) {
            data.putWord(offset + layout.lengthOffset(fieldCount), layout.smallInteger(length));
        }
        data.putBytes(offset + start, bytes);
        unfilled.add(object);
        return offset;
    }

    private int header(int classNumber, int size, int hash) {
        int offset = data.reserve(Layout.allocationSize(size));
        data.putInt(offset, classNumber);
        data.putInt(
                offset + Layout.STATE_OFFSET, Layout.STATE_STATIC | Layout.STATE_WATCHED | hash << Layout.HASH_SHIFT);
        return offset;
    }

    private void put(int offset, Constant value) {
        if (value instanceof StaticObject object) {
            data.putAddress(offset, SYMBOL, place(object));
        } else {
            data.putWord(offset, value instanceof Constant.Immediate immediate ? immediate.bits() : layout.nil());
        }
    }
}
