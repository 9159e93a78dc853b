package stc.optimizer.image;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import stc.ir.ClassSet;
import stc.ir.debug.Catalogue;
import stc.ir.layout.KernelClass;
import stc.ir.layout.Layout;
import stc.ir.object.Data;
import stc.optimizer.Output;
import stc.optimizer.build.Routines;
import stc.optimizer.flow.OpenWorld;
import stc.optimizer.flow.World;
import stc.optimizer.model.Routine;
import stc.optimizer.model.RuntimeClass;
import stc.optimizer.model.StaticObject;

/** Collects the data that lowered code refers to, and at the end writes it with the tables of {@code program.h}. */
public final class Image {
    public static final String CLASSES = "stc_classes";
    public static final String DISPATCH_ROWS = "stc_dispatch_rows";
    /** The size of a {@code struct stc_class}, which starts with the class's object. */
    public static final int CLASS_SIZE = 5 * Integer.BYTES;

    private final World world;
    private final Layout layout;
    private final ClassNumbers classNumbers;
    private final FieldLayout fields;
    private final StaticHeap heap;
    private final Map<ByteBuffer, String> tables = new LinkedHashMap<>();
    private final @Nullable Unit unit;
    private ClassSet askedForClass = ClassSet.NONE;

    public Image(World world, FieldLayout fields, boolean shrinks) {
        this.fields = fields;
        this.world = world;
        this.layout = world.universe().layout();
        this.classNumbers = new ClassNumbers(world);
        this.heap = new StaticHeap(world, classNumbers, shrinks ? new MovedObjects(world.universe()) : null);
        this.unit = world instanceof OpenWorld open ? unitOf(open) : null;
    }

    private Unit unitOf(OpenWorld open) {
        return open.universe().openness().isApart() ? new LibraryUnit(open) : new ProgramUnit(open, classNumbers, heap);
    }

    public ClassNumbers classNumbers() {
        return classNumbers;
    }

    public FieldLayout fields() {
        return fields;
    }

    /** Null for a sealed program. A library's objects and class numbers come from here, and not from the above. */
    public @Nullable Unit unit() {
        return unit;
    }

    public StaticHeap heap() {
        return heap;
    }

    /** The symbol of a constant table of bytes. */
    public String table(byte[] bytes) {
        return tables.computeIfAbsent(ByteBuffer.wrap(bytes), key -> "table " + tables.size());
    }

    /** Notes that code gets the class of such values from {@link #CLASSES}. */
    public void keepClassesOf(ClassSet values) {
        askedForClass = askedForClass.union(values);
    }

    /** {@code code} has the function of each routine that a dynamic send may find. */
    public void emit(Output output, Routines routines, Map<Routine, String> code) {
        if (unit == null) {
            emitClasses(output, new Dictionaries(world, routines, heap::indexOf, code));
        } else {
            unit.emit(output, routines, code);
        }
        for (Map.Entry<ByteBuffer, String> table : tables.entrySet()) {
            output.data(new Data(table.getValue(), Data.Section.CONSTANT, false, 1, table.getKey(), List.of()));
        }
        if (!(unit instanceof LibraryUnit)) {
            heap.emit(output);
        }
    }

    private void emitClasses(Output output, Dictionaries dictionaries) {
        DataBuilder classes = new DataBuilder(CLASSES, layout);
        classes.reserve(CLASS_SIZE);
        for (RuntimeClass each : classNumbers.classes()) {
            describe(each, classes, dictionaries.write(each));
        }
        output.data(classes.finish(Data.Section.CONSTANT, true));
        output.data(count("stc_class_count", classNumbers.limit(), layout));
        output.data(dictionaries.finish());
    }

    /** Complete once the data has been emitted. */
    public Catalogue catalogue() {
        List<Catalogue.ClassEntry> classes = new ArrayList<>();
        // A library knows only the numbers that are the same in every program.
        int count = (unit instanceof LibraryUnit ? KernelClass.LIMIT : classNumbers.limit()) - 1;
        for (RuntimeClass each : classNumbers.classes().subList(0, count)) {
            List<Catalogue.FieldEntry> entries = each.fields().stream()
                    .map(field -> new Catalogue.FieldEntry(field.name(), fields.slotOf(field), fields.isRaw(field)))
                    .toList();
            classes.add(new Catalogue.ClassEntry(each.text(), each.format(), entries));
        }
        return new Catalogue(classes, heap.valuesOfBindings());
    }

    static Data count(String name, int value, Layout layout) {
        DataBuilder data = new DataBuilder(name, layout);
        data.addInt(value);
        return data.finish(Data.Section.CONSTANT, true);
    }

    private void describe(RuntimeClass described, DataBuilder classes, int dictionary) {
        int object = classes.reserve(2 * Integer.BYTES);
        StaticObject classObject = world.universe().mirrors().classObject(described);
        if (askedForClass.contains(described.id()) && world.isReached(classObject)) {
            classes.putRelative(object, StaticHeap.SYMBOL, heap.place(classObject));
        }
        if (dictionary != Dictionaries.EMPTY) {
            classes.putRelative(object + Integer.BYTES, Dictionaries.SYMBOL, dictionary);
        }
        classes.addInt(numberOf(described.superclass()));
        classes.addInt(numberOf(world.universe().describedBy(described)));
        int fieldCount = described.id() == KernelClass.CELL.number()
                ? 1
                : described.fields().size();
        int flags = (described.isInstantiable() ? 1 : 0) | fields.rawCountOf(described) << 1;
        classes.addInt(fieldCount | described.format().number() << 16 | flags << 24);
    }

    private int numberOf(@Nullable RuntimeClass runtimeClass) {
        return runtimeClass == null ? 0 : classNumbers.of(runtimeClass.id());
    }
}
