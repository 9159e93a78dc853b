package stc.x86.object;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import stc.ir.object.Data;
import stc.ir.object.Relocation;

/** Names that get no symbol, because each stands for a place within something else. */
public final class Aliases {
    private record Place(String symbol, int offset) {}

    private final Map<String, Place> places = new HashMap<>();

    public void define(String name, String symbol, int offset) {
        places.put(name, new Place(symbol, offset));
    }

    public MachineCode resolve(MachineCode function) {
        return function.withRelocations(resolve(function.relocations()));
    }

    public Data resolve(Data data) {
        return new Data(
                data.name(),
                data.section(),
                data.exported(),
                data.alignment(),
                data.contents(),
                resolve(data.relocations()));
    }

    List<Relocation> resolve(List<Relocation> relocations) {
        return relocations.stream().map(this::resolve).toList();
    }

    private Relocation resolve(Relocation reference) {
        Place place = places.get(reference.symbol());
        return place == null
                ? reference
                : new Relocation(reference.offset(), reference.type(), place.symbol, reference.addend() + place.offset);
    }
}
