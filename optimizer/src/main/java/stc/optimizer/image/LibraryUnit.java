package stc.optimizer.image;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import stc.frontend.foreign.Export;
import stc.frontend.model.ClassDef;
import stc.frontend.model.SharedVariable;
import stc.ir.layout.KernelClass;
import stc.ir.layout.Layout;
import stc.ir.object.Data;
import stc.optimizer.Output;
import stc.optimizer.flow.OpenWorld;
import stc.optimizer.model.Field;
import stc.optimizer.model.LibraryMirrors;
import stc.optimizer.model.RuntimeClass;
import stc.optimizer.model.StaticObject;

/** A binary library. What it takes from the program, code reads from a table of words that the loader fills. */
public final class LibraryUnit extends Unit {
    private static final int FORMAT_VERSION = 1;
    private static final int NOTE_TYPE = 1;
    private static final String LINK_VALUES = "link values";

    private final Map<String, Integer> symbols = new LinkedHashMap<>();
    private final Map<RuntimeClass, Integer> classes = new LinkedHashMap<>();
    private final Set<RuntimeClass> extended = new HashSet<>();
    private final Map<Link, Integer> links = new LinkedHashMap<>();
    private final Map<String, Location> closures = new HashMap<>();
    private final DataBuilder spellings;
    private final LibraryHeap objects;
    private final LibraryHeap mirrors;

    LibraryUnit(OpenWorld world) {
        super(world);
        spellings = new DataBuilder("spellings", layout);
        objects = new LibraryHeap("objects", this, null);
        mirrors = new LibraryHeap("mirrors", this, objects);
    }

    /** Where code finds the pointer to an object of the program's, or null if the object is the library's own. */
    public @Nullable Location slotOf(StaticObject object) {
        Link link = importOf(object);
        return link == null ? null : slotOf(link);
    }

    public Location slotOfNumber(int classId) {
        return slotOf(numberLink(universe.classWithId(classId)));
    }

    /** The word is the field's distance, in bytes, from the first. */
    public Location slotOf(Field field) {
        return slotOf(new Link(Link.Kind.FIELD, classIndex(field.declarer()), name(field.name())));
    }

    /** The word is the address of a function or table of the runtime's. */
    public Location slotOfRuntime(String symbol) {
        return slotOf(new Link(Link.Kind.IMPORT, 0, name(nameOfRuntime(symbol))));
    }

    public Set<String> runtimeFunctions() {
        return runtimeFunctions;
    }

    @Override
    public Location placeOf(StaticObject object) {
        return objects.place(object);
    }

    public Location placeOfClosure(String code, int argumentCount) {
        return closures.computeIfAbsent(code, key -> objects.placeClosure(code, argumentCount));
    }

    private Location slotOf(Link link) {
        return new Location(LINK_VALUES, indexOf(link) * layout.wordSize());
    }

    int indexOf(Link link) {
        return links.computeIfAbsent(link, key -> links.size());
    }

    int linkCount() {
        return links.size();
    }

    Link numberLink(RuntimeClass runtimeClass) {
        return new Link(Link.Kind.CLASS_NUMBER, classIndex(runtimeClass), null);
    }

    /** Null if the object is the library's own. */
    @Nullable
    Link importOf(StaticObject object) {
        if (object.isSymbol()) {
            return new Link(Link.Kind.SYMBOL, symbolIndex(object.text()), null);
        }
        RuntimeClass described = universe.mirrors().classDescribedBy(object);
        if (described != null) {
            return universe.owns(described) ? null : new Link(Link.Kind.CLASS_OBJECT, classIndex(described), null);
        }
        SharedVariable variable = universe.mirrors().variableOf(object);
        ClassDef owner = variable == null ? null : variable.owner();
        return variable == null
                        || owner == null
                        || universe.program().boundary().owns(owner)
                ? null
                : new Link(Link.Kind.IMPORT, 0, name(nameOf(variable)));
    }

    @Override
    int symbolIndex(String spelling) {
        return symbols.computeIfAbsent(spelling, key -> symbols.size() + 1);
    }

    @Override
    int classIndex(RuntimeClass runtimeClass) {
        Integer index = classes.get(runtimeClass);
        if (index == null) {
            for (RuntimeClass first : Arrays.asList(runtimeClass.superclass(), universe.describedBy(runtimeClass))) {
                if (first != null && universe.owns(runtimeClass)) {
                    classIndex(first);
                    extended.add(first);
                }
            }
            index = classes.size() + 1;
            classes.put(runtimeClass, index);
        }
        return index;
    }

    @Override
    void settle() {
        for (RuntimeClass holder : holders()) {
            extended.add(holder);
            if (universe.owns(holder)) {
                placeOf(universe.mirrors().classObject(holder));
            }
        }
        LibraryMirrors roots = new LibraryMirrors(universe);
        objects.complete(roots.contents());
        mirrors.complete(roots.methods());
    }

    @Override
    List<RuntimeClass> classes() {
        return List.copyOf(classes.keySet());
    }

    @Override
    List<StaticObject> symbols() {
        return symbols.keySet().stream().map(universe.literals()::symbol).toList();
    }

    /** These are read before the library is linked, so they lie apart from its objects. */
    @Override
    Table symbolList() {
        Table table = new Table(end(), symbols.size() + 1);
        tables.addInt(0);
        Field wide = universe.kernel(KernelClass.STRING).field("wide");
        for (StaticObject symbol : symbols()) {
            int offset = spell(symbol);
            int slot = offset + layout.fieldOffset(wide.index());
            if (symbol.field(wide) instanceof StaticObject codePoints) {
                spellings.putAddress(slot, spellings.name(), spell(codePoints) + Layout.POINTER_TAG);
            } else {
                spellings.putWord(slot, layout.nil());
            }
            tables.addRelative(new Location(spellings.name(), offset + Layout.POINTER_TAG));
        }
        return table;
    }

    private int spell(StaticObject text) {
        return spellings.addObject(text, text.runtimeClass().id(), 0, 0);
    }

    @Override
    boolean needsLayoutOf(RuntimeClass foreign) {
        return extended.contains(foreign) || links.containsKey(numberLink(foreign));
    }

    @Override
    Map<String, Export> exportsBesidesClasses() {
        return exportedVariables();
    }

    @Override
    void finish(DataBuilder descriptor, Output output) {
        List<String> needs = universe.program().boundary().needs();
        add(descriptor, new Table(end(), needs.size()));
        needs.forEach(need -> tables.addRelative(name(need)));
        add(descriptor, new Table(end(), links.size()));
        links.keySet().forEach(link -> link.writeTo(tables));
        descriptor.addRelative(new Location(LINK_VALUES, 0));
        objects.emit(descriptor, output);
        mirrors.emit(descriptor, output);
        descriptor.addRelative(new Location("stc_entry_start", 0));

        DataBuilder values = new DataBuilder(LINK_VALUES, layout);
        values.reserve(links.size() * layout.wordSize());
        output.data(values.finish(Data.Section.ZEROED, false));
        output.data(spellings.finish(Data.Section.CONSTANT, false));
        output.data(note());
    }

    private Data note() {
        byte[] owner = "stc\0".getBytes(StandardCharsets.US_ASCII);
        DataBuilder note = new DataBuilder("stc", layout);
        note.addInt(owner.length);
        note.addInt(Integer.BYTES + Long.BYTES);
        note.addInt(NOTE_TYPE);
        note.putBytes(note.reserve(owner.length), owner);
        note.addInt(FORMAT_VERSION);
        note.reserve(Long.BYTES); // for the digest of the linked file
        return note.finish(Data.Section.NOTE, false);
    }
}
