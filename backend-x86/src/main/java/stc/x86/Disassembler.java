package stc.x86;

import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.PointerByReference;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Capstone, through JNA. Only listings and tests load it. */
public final class Disassembler {
    /** A decoded instruction, in Intel syntax. */
    public record Line(int offset, int size, String text) {}

    /** The functions of Capstone 4 that are used, as a 64-bit process sees them. */
    @SuppressWarnings("IdentifierName")
    private interface Capstone extends Library {
        int cs_open(int architecture, int mode, PointerByReference handle);

        long cs_disasm(Pointer handle, byte[] code, long size, long address, long count, PointerByReference result);

        void cs_free(Pointer instructions, long count);

        int cs_close(PointerByReference handle);
    }

    private static final String LIBRARY = "libcapstone.so.4";
    private static final int ARCHITECTURE_X86 = 3;
    private static final int MODE_32 = 1 << 2;
    private static final int MODE_64 = 1 << 3;

    // The layout of a cs_insn.
    private static final int ADDRESS = 8;
    private static final int SIZE = 16;
    private static final int MNEMONIC = 34;
    private static final int OPERANDS = 66;
    private static final int STRIDE = 240;

    private final Capstone capstone = Native.load(LIBRARY, Capstone.class);
    private final int mode;

    /** Throws {@link UnsatisfiedLinkError} if Capstone is not installed. */
    public Disassembler(X86Target target) {
        mode = target.is64Bit() ? MODE_64 : MODE_32;
    }

    /** Decodes up to the first bytes that are no instruction. */
    public List<Line> decode(ByteBuffer code) {
        byte[] bytes = new byte[code.limit()];
        code.get(0, bytes);
        PointerByReference handle = new PointerByReference();
        int error = capstone.cs_open(ARCHITECTURE_X86, mode, handle);
        if (error != 0) {
            throw new IllegalStateException("Capstone could not start: error " + error);
        }
        PointerByReference result = new PointerByReference();
        long count = capstone.cs_disasm(handle.getValue(), bytes, bytes.length, 0, 0, result);
        List<Line> lines = new ArrayList<>();
        for (long i = 0; i < count; i++) {
            Pointer decoded = result.getValue().share(i * STRIDE);
            String text = decoded.getString(MNEMONIC) + " " + decoded.getString(OPERANDS);
            lines.add(new Line((int) decoded.getLong(ADDRESS), decoded.getShort(SIZE), text.strip()));
        }
        capstone.cs_free(result.getValue(), count);
        capstone.cs_close(handle);
        return lines;
    }
}
