package stc.ir.object;

import java.nio.ByteBuffer;
import java.util.List;

/**
 * A named piece of an object file's data.
 *
 * @param exported whether the symbol is visible to the runtime, rather than local to the object file
 * @param contents the bytes from zero to the limit; places with a relocation hold zero
 */
public record Data(
        String name,
        Section section,
        boolean exported,
        int alignment,
        ByteBuffer contents,
        List<Relocation> relocations) {
    /** The name of the static objects that leave a shrunk executable. Only such a program has data of this name. */
    public static final String MOVED_OBJECTS = "moved objects";

    /** Where the data goes. */
    public enum Section {
        /** Never written by the program, though the loader may relocate it. */
        CONSTANT,
        MUTABLE,
        /** All zero at the start, so that it takes no room in the file. */
        ZEROED,
        /** An ELF note, which can be read without loading the file. */
        NOTE
    }
}
