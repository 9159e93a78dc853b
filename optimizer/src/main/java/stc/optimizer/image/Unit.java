package stc.optimizer.image;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import stc.frontend.model.ClassDef;
import stc.frontend.model.Patch;
import stc.frontend.model.SharedVariable;
import stc.frontend.model.Side;
import stc.ir.Block;
import stc.ir.Callee;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.layout.KernelClass;
import stc.ir.layout.Layout;
import stc.ir.object.Data;
import stc.optimizer.Output;
import stc.optimizer.build.Controls;
import stc.optimizer.build.Routines;
import stc.optimizer.flow.OpenWorld;
import stc.optimizer.model.Field;
import stc.optimizer.model.Routine;
import stc.optimizer.model.RuntimeClass;
import stc.optimizer.model.Selector;
import stc.optimizer.model.StaticObject;
import stc.optimizer.model.Universe;

/** The tables of {@code open/unit.h}, through which an open program and its libraries find each other. */
public abstract sealed class Unit permits ProgramUnit, LibraryUnit {
    /** The runtime's table of classes by number. */
    public static final String CLASS_OBJECTS = "stc_class_objects";

    private static final String DESCRIPTOR = "stc_unit";
    private static final String CODE_MAP = "stc_code_map_1";
    private static final int FNV_BASIS = 0x811C9DC5;
    private static final int FNV_PRIME = 0x01000193;

    /** The values of {@code enum stc_class_origin}. */
    private static final int DEFINED = 0;

    private static final int FLOATING = 1;
    private static final int LAID_OUT = 2;
    private static final int NAMED = 3;

    /** How many class-side variables a superclass that the compiler has not seen may have. */
    static final int SPARE_FIELDS = 32;

    /** What a {@code struct stc_list} says. */
    record Table(Location start, int count) {}

    record Export(@Nullable Location address, int classIndex) {}

    private record Assumption(
            int selector, int classIndex, @Nullable Location alarm) {}

    /** The two parts of a dynamic send: its {@code struct stc_send}, and the variable for its row of the cache. */
    public record Site(Location description, Location row) {}

    final OpenWorld world;
    final Universe universe;
    final Layout layout;
    final DataBuilder tables;

    /** Zero at the start, and written by the runtime. */
    final DataBuilder variables;

    /** The runtime's functions that the code calls. */
    final Set<String> runtimeFunctions = new TreeSet<>(Set.of("stc_poll"));

    private final DataBuilder names;
    private final Map<String, Location> namePlaces = new HashMap<>();
    private final Map<Selector, Site> sites = new HashMap<>();

    Unit(OpenWorld world) {
        this.world = world;
        universe = world.universe();
        layout = universe.layout();
        tables = new DataBuilder("unit tables", layout);
        names = new DataBuilder("unit names", layout);
        variables = new DataBuilder("unit variables", layout);
    }

    abstract int symbolIndex(String spelling);

    abstract int classIndex(RuntimeClass runtimeClass);

    /** The tagged pointer to one of the unit's own objects. */
    abstract Location placeOf(StaticObject object);

    /** Gives every class an index that needs one, and every object its place. It may be asked again. */
    abstract void settle();

    /** In the order of their indexes, from 1. */
    abstract List<RuntimeClass> classes();

    abstract List<StaticObject> symbols();

    abstract Table symbolList();

    /** Whether the code depends on the fields and format of a class that is not the unit's own. */
    abstract boolean needsLayoutOf(RuntimeClass foreign);

    abstract Map<String, Export> exportsBesidesClasses();

    /** Appends the rest of the {@code struct stc_unit}, and puts out what that refers to. */
    abstract void finish(DataBuilder descriptor, Output output);

    public Site siteOf(Selector selector) {
        return sites.computeIfAbsent(selector, this::newSite);
    }

    /** Notes the runtime's functions that a lowered function calls. */
    public void noteCalls(Function function) {
        for (Block block : function.blocks()) {
            for (Instr instr : block.body()) {
                if (instr.attribute() instanceof Callee callee && callee.name().matches("stc_\\w+")) {
                    runtimeFunctions.add(callee.name());
                }
            }
        }
    }

    private Site newSite(Selector selector) {
        RuntimeClass above = selector.above();
        Site site = new Site(end(), newVariable());
        tables.addRelative(new Location(DESCRIPTOR, 0));
        tables.addRelative(site.row);
        tables.addInt(symbolIndex(selector.name()));
        tables.addInt(above == null ? 0 : classIndex(above));
        return site;
    }

    final void emit(Output output, Routines routines, Map<Routine, String> code) {
        Dictionaries dictionaries = new Dictionaries(world, routines, this::symbolIndex, code);
        Map<RuntimeClass, Integer> dictionaryOffsets = new HashMap<>();
        for (RuntimeClass holder : holders()) {
            classIndex(holder);
            dictionaryOffsets.put(holder, dictionaries.write(holder));
        }
        Table assumptions = writeAssumptions(routines);
        Table controls = writeControls();
        Map<String, Export> exports = exportsBesidesClasses();
        settle();
        Table classes = writeClasses(dictionaryOffsets, exports);

        DataBuilder descriptor = new DataBuilder(DESCRIPTOR, layout);
        descriptor.addRelative(newVariable());
        descriptor.addRelative(new Location(CODE_MAP, 0));
        for (Table table :
                List.of(symbolList(), writeSymbolTable(), classes, writeExports(exports), assumptions, controls)) {
            add(descriptor, table);
        }
        finish(descriptor, output);
        output.data(descriptor.finish(Data.Section.CONSTANT, true));
        output.data(tables.finish(Data.Section.CONSTANT, false));
        output.data(names.finish(Data.Section.CONSTANT, false));
        output.data(dictionaries.finish());
        output.data(variables.finish(Data.Section.ZEROED, false));
    }

    /** The classes that the unit defines or adds methods to. */
    final Set<RuntimeClass> holders() {
        Set<RuntimeClass> holders = new LinkedHashSet<>();
        for (int id = 1; id < universe.classLimit(); id++) {
            if (universe.owns(universe.classWithId(id))) {
                holders.add(universe.classWithId(id));
            }
        }
        world.exposed().forEach(routine -> holders.add(routine.holder()));
        Patch patch = universe.patch();
        if (patch != null) {
            patch.promised().keySet().forEach(member -> holders.add(universe.holderOf(member)));
        }
        return holders;
    }

    private Table writeAssumptions(Routines routines) {
        List<Assumption> all = new ArrayList<>();
        world.binder()
                .assumptions()
                .forEach((selector, ids) -> ids.stream()
                        .forEach(id -> all.add(new Assumption(
                                symbolIndex(selector.name()), classIndex(universe.classWithId(id)), null))));
        for (String selector : routines.openCoded()) {
            all.add(new Assumption(symbolIndex(selector), 0, null));
        }
        int value = layout.fieldOffset(universe.valueOfBinding().index()) - Layout.POINTER_TAG;
        universe.mirrors()
                .alarms()
                .forEach((selector, alarm) -> all.add(new Assumption(
                        symbolIndex(selector.name()), 0, placeOf(alarm).plus(value))));
        all.sort(Comparator.comparingInt(Assumption::selector));
        Table table = new Table(end(), all.size());
        for (Assumption assumption : all) {
            tables.addInt(assumption.selector);
            tables.addInt(assumption.classIndex);
            tables.addRelative(assumption.alarm);
        }
        return table;
    }

    private Table writeControls() {
        Set<String> selectors = Controls.definedIn(universe.program());
        Table table = new Table(end(), selectors.size());
        selectors.forEach(selector -> tables.addInt(symbolIndex(selector)));
        return table;
    }

    private Table writeClasses(Map<RuntimeClass, Integer> dictionaryOffsets, Map<String, Export> exports) {
        Table table = new Table(end(), classes().size() + 1);
        tables.reserve(8 * Integer.BYTES);
        for (RuntimeClass each : classes()) {
            writeClass(each, dictionaryOffsets.getOrDefault(each, Dictionaries.EMPTY));
            if (universe.owns(each)) {
                exports.put(nameOf(each), new Export(null, classIndex(each)));
            }
        }
        return table;
    }

    private void writeClass(RuntimeClass described, int dictionary) {
        boolean isOwn = universe.owns(described);
        int origin = originOf(described);
        StringBuilder fields = new StringBuilder();
        int fieldCount = described.id() == KernelClass.CELL.number() ? 1 : 0;
        for (Field field : described.fields()) {
            if (origin != FLOATING || field.declarer().equals(described)) {
                fields.append(field.name()).append(' ');
                fieldCount++;
            }
        }
        tables.addRelative(name(nameOf(described)));
        tables.addRelative(name(fields.toString()));
        tables.addRelative(isOwn ? placeOf(universe.mirrors().classObject(described)) : null);
        tables.addRelative(dictionary == Dictionaries.EMPTY ? null : new Location(Dictionaries.SYMBOL, dictionary));
        for (RuntimeClass related : Arrays.asList(described.superclass(), universe.describedBy(described))) {
            tables.addInt(isOwn && related != null ? classIndex(related) : 0);
        }
        tables.addInt(fieldCount | (described.fields().size() + SPARE_FIELDS) << 16);
        tables.addInt(described.format().number() | (described.isInstantiable() ? 1 << 8 : 0) | origin << 16);
    }

    private int originOf(RuntimeClass described) {
        if (universe.owns(described)) {
            return described.isFloating() ? FLOATING : DEFINED;
        }
        return !described.isFloating() && needsLayoutOf(described) ? LAID_OUT : NAMED;
    }

    private Table writeSymbolTable() {
        List<StaticObject> symbols = symbols();
        int[] slots = new int[4 * Integer.highestOneBit(symbols.size() + 1)];
        for (int i = 0; i < symbols.size(); i++) {
            int slot = hash(symbols.get(i).text()) & (slots.length - 1);
            while (slots[slot] != 0) {
                slot = (slot + 1) & (slots.length - 1);
            }
            slots[slot] = i + 1;
        }
        Table table = new Table(end(), slots.length);
        for (int symbol : slots) {
            tables.addInt(symbol);
        }
        return table;
    }

    private static int hash(String spelling) {
        int hash = FNV_BASIS;
        for (int i = 0; i < spelling.length(); i = spelling.offsetByCodePoints(i, 1)) {
            hash = (hash ^ spelling.codePointAt(i)) * FNV_PRIME;
        }
        return hash;
    }

    private Table writeExports(Map<String, Export> exports) {
        Map<byte[], String> sorted = new TreeMap<>(Arrays::compareUnsigned);
        exports.keySet().forEach(name -> sorted.put(name.getBytes(StandardCharsets.UTF_8), name));
        Table table = new Table(end(), exports.size());
        for (String name : sorted.values()) {
            Export export = Objects.requireNonNull(exports.get(name));
            tables.addRelative(name(name));
            tables.addRelative(export.address);
            tables.addInt(export.classIndex);
        }
        return table;
    }

    /** The class variables of the unit's own classes, and the instances that {@code <global:>} asks for. */
    final Map<String, Export> exportedVariables() {
        Map<String, Export> exports = new HashMap<>();
        for (ClassDef definition : universe.program().classes()) {
            if (universe.program().boundary().owns(definition)) {
                for (SharedVariable variable : definition.classVariables()) {
                    exports.put(
                            nameOf(variable),
                            new Export(placeOf(universe.mirrors().binding(variable)), 0));
                }
            }
        }
        for (SharedVariable variable : universe.program().globals().variables()) {
            if (variable.kind() == SharedVariable.Kind.GLOBAL_INSTANCE
                    && !universe.openness().isApart()) {
                exports.put(
                        nameOf(variable), new Export(placeOf(universe.mirrors().instance(variable)), 0));
            }
        }
        return exports;
    }

    /** Names say what they name, which keeps the kinds apart and suits error messages. */
    public static String nameOf(ClassDef definition, Side side) {
        return (definition.isLibrary() ? "standard class " : "class ") + definition.nameOf(side);
    }

    static String nameOf(RuntimeClass runtimeClass) {
        return nameOf(runtimeClass.definition(), runtimeClass.side());
    }

    static String nameOf(SharedVariable variable) {
        ClassDef owner = Objects.requireNonNull(variable.owner());
        return variable.kind() == SharedVariable.Kind.GLOBAL_INSTANCE
                ? "global " + variable.name()
                : "class variable " + variable.name() + " of " + (owner.isLibrary() ? "the standard " : "") + owner;
    }

    static String nameOfRuntime(String symbol) {
        return "runtime's " + symbol;
    }

    final Location name(String text) {
        return namePlaces.computeIfAbsent(text, key -> {
            byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
            int offset = names.reserve(bytes.length + 1);
            names.putBytes(offset, bytes);
            return new Location(names.name(), offset);
        });
    }

    /** Where the next thing in {@link #tables} goes. */
    final Location end() {
        return new Location(tables.name(), tables.size());
    }

    private Location newVariable() {
        return new Location(variables.name(), variables.reserve(layout.wordSize()));
    }

    static void add(DataBuilder descriptor, Table table) {
        descriptor.addRelative(table.start);
        descriptor.addInt(table.count);
    }
}
