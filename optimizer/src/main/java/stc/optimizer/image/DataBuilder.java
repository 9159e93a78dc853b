package stc.optimizer.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import stc.ir.layout.Format;
import stc.ir.layout.Layout;
import stc.ir.object.Data;
import stc.ir.object.Relocation;
import stc.optimizer.model.StaticObject;

/** A piece of data that grows at its end, and can be patched anywhere. */
final class DataBuilder {
    private final String name;
    private final Layout layout;
    private final List<Relocation> relocations = new ArrayList<>();
    private ByteBuffer bytes = ByteBuffer.allocate(256).order(ByteOrder.LITTLE_ENDIAN);
    private int size;

    DataBuilder(String name, Layout layout) {
        this.name = name;
        this.layout = layout;
    }

    String name() {
        return name;
    }

    int size() {
        return size;
    }

    /** Appends zeros, and answers where they start. */
    int reserve(int count) {
        int start = size;
        size += count;
        if (size > bytes.capacity()) {
            bytes = ByteBuffer.wrap(Arrays.copyOf(bytes.array(), 2 * size)).order(ByteOrder.LITTLE_ENDIAN);
        }
        return start;
    }

    void addInt(int value) {
        putInt(reserve(Integer.BYTES), value);
    }

    /** Appends an {@code stc_relative}. */
    void addRelative(@Nullable Location place) {
        int offset = reserve(Integer.BYTES);
        if (place != null) {
            putRelative(offset, place.symbol(), place.offset());
        }
    }

    /** Appends an object with its header, length and raw elements, and answers where it starts. */
    int addObject(StaticObject object, int classNumber, int hash, int spareFields) {
        Format format = object.runtimeClass().format();
        int fieldCount = object.runtimeClass().fields().size() + spareFields;
        int length = object.length(layout);
        int start = format.isIndexed() ? layout.elementsOffset(fieldCount) : layout.fieldOffset(fieldCount);
        int offset = addHeader(classNumber, start + length * layout.elementSize(format), hash);
        if (format.isIndexed()) {
            putWord(offset + layout.lengthOffset(fieldCount), layout.smallInteger(length));
        }
        putBytes(offset + start, object.bytes());
        return offset;
    }

    /** Appends a static object that is all zero but for its header. */
    int addHeader(int classNumber, int objectSize, int hash) {
        int offset = reserve(Layout.allocationSize(objectSize));
        putInt(offset, classNumber);
        putInt(offset + Layout.STATE_OFFSET, Layout.STATE_STATIC | Layout.STATE_WATCHED | hash << Layout.HASH_SHIFT);
        return offset;
    }

    void putInt(int offset, int value) {
        bytes.putInt(offset, value);
    }

    void putWord(int offset, long value) {
        if (layout.wordSize() == Long.BYTES) {
            bytes.putLong(offset, value);
        } else {
            bytes.putInt(offset, (int) value);
        }
    }

    void putBytes(int offset, byte[] values) {
        bytes.put(offset, values);
    }

    void putAddress(int offset, String symbol, long addend) {
        relocations.add(new Relocation(offset, Relocation.Type.ABSOLUTE, symbol, addend));
    }

    /** Writes an {@code stc_relative}. */
    void putRelative(int offset, String symbol, long addend) {
        if (symbol.equals(name)) {
            putInt(offset, (int) (addend - offset));
        } else {
            relocations.add(new Relocation(offset, Relocation.Type.RELATIVE, symbol, addend));
        }
    }

    Data finish(Data.Section section, boolean exported) {
        return new Data(name, section, exported, Layout.GRANULE, bytes.limit(size), relocations);
    }
}
