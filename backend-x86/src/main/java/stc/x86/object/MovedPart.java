package stc.x86.object;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import stc.ir.object.Data;
import stc.ir.object.Relocation;
import stc.x86.elf.Bytes;

/**
 * Lays out the objects and code that leave a shrunk executable, as {@code runtime-c/src/profile/moved.h} describes. The
 * linker sees them as one piece of the program's data, and so settles every reference in them and to them.
 */
public final class MovedPart {
    private static final String SYMBOL = "stc_moved";
    private static final String MAGIC = "stc moved code 1\n";
    private static final int OFFSETS_START = 32;
    private static final int HEADER_SIZE = OFFSETS_START + 4 * Integer.BYTES;
    private static final int PAGE_SIZE = 4096;

    private final Bytes bytes = new Bytes();
    private final List<Relocation> relocations = new ArrayList<>();
    private final Aliases aliases = new Aliases();

    public MovedPart(Data objects, List<MachineCode> functions) {
        bytes.string(MAGIC).padTo(HEADER_SIZE, 0);
        Bytes pointers = addObjects(objects);
        int text = bytes.padTo(PAGE_SIZE, 0).size();
        CodeMap codeMap = new CodeMap();
        for (MachineCode function : functions) {
            bytes.padTo(function.alignment(), ObjectWriter.BREAKPOINT);
            codeMap.add(function, bytes.size() - text);
            add(function.name(), function.code(), function.relocations());
        }
        int map = bytes.padTo(Integer.BYTES, ObjectWriter.BREAKPOINT).size();
        codeMap.appendTo(bytes.u32(text - map), map - text);
        int pointerTable = bytes.padTo(Integer.BYTES, 0).size();
        bytes.append(pointers).padTo(PAGE_SIZE, 0);
        int[] offsets = {text, map, pointerTable, pointers.size() / Integer.BYTES};
        for (int i = 0; i < offsets.length; i++) {
            bytes.patch(OFFSETS_START + i * Integer.BYTES, offsets[i], Integer.BYTES);
        }
    }

    /** Where each name that has moved now is. */
    public Aliases aliases() {
        return aliases;
    }

    public Data data() {
        return new Data(SYMBOL, Data.Section.MUTABLE, true, PAGE_SIZE, bytes.contents(), aliases.resolve(relocations));
    }

    /** The system's loader will not see the pointers in them, so they become distances. Answers where those are. */
    private Bytes addObjects(Data objects) {
        Bytes places = new Bytes();
        List<Relocation> distances = new ArrayList<>();
        for (Relocation pointer : objects.relocations()) {
            places.u32(bytes.size() + pointer.offset());
            distances.add(
                    new Relocation(pointer.offset(), Relocation.Type.RELATIVE, pointer.symbol(), pointer.addend()));
        }
        add(objects.name(), objects.contents(), distances);
        return places;
    }

    private void add(String name, ByteBuffer contents, List<Relocation> places) {
        aliases.define(name, SYMBOL, bytes.size());
        for (Relocation place : places) {
            relocations.add(
                    new Relocation(bytes.size() + place.offset(), place.type(), place.symbol(), place.addend()));
        }
        bytes.append(contents);
    }
}
