package stc.optimizer.image;

import java.util.List;
import java.util.Map;
import stc.optimizer.Output;
import stc.optimizer.flow.OpenWorld;
import stc.optimizer.model.RuntimeClass;
import stc.optimizer.model.StaticObject;

/** An open program as its libraries see it. Its objects and class numbers are fixed, as a sealed program's are. */
final class ProgramUnit extends Unit {
    /** The fields of a {@code struct stc_unit} that only a library has. */
    private static final int LIBRARY_FIELDS = 18;

    /** What lowered code may call although the class library gives it no cause to. */
    private static final List<String> RARE_FUNCTIONS = List.of(
            "stc_announce_landing",
            "stc_instantiate",
            "stc_integer_of_word",
            "stc_word_of_integer",
            "stc_load_float",
            "stc_store_float",
            "stc_load_wide_integer",
            "stc_store_wide_integer");

    private final ClassNumbers numbers;
    private final StaticHeap heap;

    ProgramUnit(OpenWorld world, ClassNumbers numbers, StaticHeap heap) {
        super(world);
        this.numbers = numbers;
        this.heap = heap;
        runtimeFunctions.addAll(RARE_FUNCTIONS);
    }

    @Override
    int symbolIndex(String spelling) {
        return heap.indexOf(spelling);
    }

    @Override
    int classIndex(RuntimeClass runtimeClass) {
        return numbers.of(runtimeClass.id());
    }

    @Override
    Location placeOf(StaticObject object) {
        return new Location(StaticHeap.SYMBOL, heap.place(object));
    }

    @Override
    void settle() {
        classes().forEach(each -> placeOf(universe.mirrors().classObject(each)));
        heap.fill();
    }

    @Override
    List<RuntimeClass> classes() {
        return numbers.classes();
    }

    @Override
    List<StaticObject> symbols() {
        return heap.symbols();
    }

    @Override
    Table symbolList() {
        return new Table(new Location("stc_symbols", 0), symbols().size() + 1);
    }

    @Override
    boolean needsLayoutOf(RuntimeClass foreign) {
        return false;
    }

    @Override
    Map<String, Export> exportsBesidesClasses() {
        Map<String, Export> exports = exportedVariables();
        for (String function : runtimeFunctions) {
            exports.put(nameOfRuntime(function), new Export(new Location(function, 0), 0));
        }
        exports.put(nameOfRuntime(CLASS_OBJECTS), new Export(new Location(CLASS_OBJECTS, 0), 0));
        return exports;
    }

    @Override
    void finish(DataBuilder descriptor, Output output) {
        descriptor.reserve(LIBRARY_FIELDS * Integer.BYTES);
    }
}
