package stc.optimizer.profile;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import stc.frontend.ast.Node;
import stc.frontend.model.MethodDef;
import stc.ir.object.Data;

/** Numbers the counters of a program that records: for each method, one for its calls and one for each statement. */
public final class Counters {
    /** The runtime function that adds one to a counter. */
    public static final String COUNT = "stc_count";

    private static final int HEADER_SIZE = 3 * Integer.BYTES;
    private static final int METHOD_SIZE = 4 * Integer.BYTES;

    private final MethodIndex index;
    private final Map<MethodDef, Integer> firstCounters = new HashMap<>();
    private int limit;

    public Counters(MethodIndex index) {
        this.index = index;
    }

    public int ofCalls(MethodDef method) {
        Integer first = firstCounters.get(method);
        if (first == null) {
            first = limit;
            firstCounters.put(method, first);
            limit += countIn(method);
        }
        return first;
    }

    public int ofStatement(MethodDef method, Node statement) {
        return ofCalls(method) + 1 + index.statementsOf(method).numberOf(statement);
    }

    /** The {@code struct stc_counted_program} of {@code runtime-c/src/profile/counters.h}. */
    public Data table() {
        List<MethodDef> methods = new ArrayList<>(firstCounters.keySet());
        methods.sort(Comparator.comparing(this::nameOf, Arrays::compareUnsigned));
        int nameOffset = HEADER_SIZE + methods.size() * METHOD_SIZE;
        int nameSizes =
                methods.stream().mapToInt(each -> nameOf(each).length + 1).sum();
        ByteBuffer table = ByteBuffer.allocate(nameOffset + nameSizes).order(ByteOrder.LITTLE_ENDIAN);
        table.putInt(index.checksum()).putInt(limit).putInt(methods.size());
        for (MethodDef method : methods) {
            byte[] name = nameOf(method);
            table.put(nameOffset, name).putInt(nameOffset - table.position());
            table.putInt(index.statementsOf(method).checksum());
            table.putInt(ofCalls(method)).putInt(countIn(method));
            nameOffset += name.length + 1;
        }
        return new Data("stc_counted_program", Data.Section.CONSTANT, true, Integer.BYTES, table.clear(), List.of());
    }

    private int countIn(MethodDef method) {
        return 1 + index.statementsOf(method).all().size();
    }

    private byte[] nameOf(MethodDef method) {
        return index.nameOf(method).getBytes(StandardCharsets.UTF_8);
    }
}
