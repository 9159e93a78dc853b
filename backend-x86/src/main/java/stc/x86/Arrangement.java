package stc.x86;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import stc.ir.Function;
import stc.ir.debug.Catalogue;
import stc.ir.object.Data;
import stc.ir.object.Relocation;
import stc.x86.object.MachineCode;
import stc.x86.object.ObjectWriter;

/**
 * Decides where code lies. With a profile the busiest comes first, so that it shares few pages and cache lines with the
 * rest; otherwise each function is written as it comes.
 */
public final class Arrangement {
    private final ObjectWriter writer;
    private final X86Target target;
    private final boolean byProfile;
    private final List<MachineCode> functions = new ArrayList<>();
    private final Map<String, Long> weights = new HashMap<>();
    private final Set<String> mustMove = new HashSet<>();
    private final List<Data> data = new ArrayList<>();
    private @Nullable Data movedObjects;

    public Arrangement(ObjectWriter writer, X86Target target, boolean byProfile) {
        this.writer = writer;
        this.target = target;
        this.byProfile = byProfile;
    }

    public void add(MachineCode code, Function source) {
        if (source.weight() > 0) {
            weights.put(code.name(), source.weight());
        }
        if (source.isMoved()) {
            mustMove.add(code.name());
        }
        add(code);
    }

    public void add(MachineCode code) {
        if (byProfile) {
            functions.add(code);
        } else {
            writer.add(code);
        }
    }

    public void add(Data piece) {
        if (piece.name().equals(Data.MOVED_OBJECTS)) {
            movedObjects = piece;
        } else {
            data.add(piece);
        }
    }

    public void describe(Catalogue catalogue) {
        writer.describe(catalogue);
    }

    /** The bytes of the object file. */
    public ByteBuffer finish() {
        sortByWeight();
        if (movedObjects == null) {
            functions.forEach(writer::add);
            data.forEach(writer::add);
        } else {
            new Split(functions, mustMove, data).writeTo(writer, movedObjects, target);
        }
        return writer.finish();
    }

    /** A stub or thunk has no source to be counted, so it weighs as much as its heaviest caller. */
    private void sortByWeight() {
        Map<String, Long> ofCallers = new HashMap<>();
        for (MachineCode function : functions) {
            for (Relocation reference : function.relocations()) {
                ofCallers.merge(reference.symbol(), weights.getOrDefault(function.name(), 0L), Math::max);
            }
        }
        functions.sort(Comparator.comparingLong(function ->
                -(function.position().line() == 0 ? ofCallers : weights).getOrDefault(function.name(), 0L)));
    }
}
