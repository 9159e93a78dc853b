package stc.x86.emit;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import stc.ir.object.Data;
import stc.x86.X86Target;
import stc.x86.object.MachineCode;

/** The thunks and constants that generated functions refer to, of which a program has one copy each. */
public final class SharedParts {
    /** An SSE instruction on a whole register wants this much memory, so aligned. */
    private static final int VECTOR_SIZE = 16;

    private final X86Target target;
    private final Map<String, Thunk> thunks = new TreeMap<>();
    private final Map<String, Data> constants = new TreeMap<>();

    public SharedParts(X86Target target) {
        this.target = target;
    }

    /** In the order of their names. */
    public synchronized List<MachineCode> thunks() {
        List<MachineCode> all = new ArrayList<>();
        for (Thunk thunk : thunks.values()) {
            all.add(thunk.generate(target));
        }
        return all;
    }

    /** In the order of their names. */
    public synchronized List<Data> constants() {
        return new ArrayList<>(constants.values());
    }

    synchronized String nameOf(Thunk thunk) {
        String name = thunk.name();
        thunks.put(name, thunk);
        return name;
    }

    String nameOfNumber(long bits) {
        return nameOfConstant("number.", bits, Long.BYTES);
    }

    String nameOfMask(long bits) {
        return nameOfConstant("mask.", bits, VECTOR_SIZE);
    }

    private synchronized String nameOfConstant(String prefix, long bits, int size) {
        String name = prefix + Long.toHexString(bits);
        if (!constants.containsKey(name)) {
            ByteBuffer contents = ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
            constants.put(
                    name, new Data(name, Data.Section.CONSTANT, false, size, contents.putLong(0, bits), List.of()));
        }
        return name;
    }
}
