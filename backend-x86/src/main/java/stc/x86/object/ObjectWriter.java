package stc.x86.object;

import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import stc.ir.Target;
import stc.ir.debug.Catalogue;
import stc.ir.object.Data;
import stc.ir.object.Relocation;
import stc.x86.dwarf.DebugInfo;
import stc.x86.dwarf.SourceFiles;
import stc.x86.elf.ElfFile;
import stc.x86.elf.Machine;
import stc.x86.elf.Section;
import stc.x86.elf.Symbol;

/** Gathers a program's functions and data into one ELF object, with the tables that describe them. */
public final class ObjectWriter {
    /** The instruction that fills the gaps between functions. */
    static final int BREAKPOINT = 0xcc;

    private final ElfFile file;
    private final Section text;
    private final CodeMap codeMap = new CodeMap();
    private final @Nullable DebugInfo debugInfo;
    private Catalogue catalogue = Catalogue.EMPTY;

    /** Without {@code sources}, the object has no DWARF. Backtraces and non-local returns need none. */
    public ObjectWriter(Target target, @Nullable SourceFiles sources) {
        file = new ElfFile(Machine.withWordSize(target.layout().wordSize()));
        text = file.section(".text", Section.Kind.CODE);
        debugInfo = sources == null ? null : new DebugInfo(file, text, target.layout(), sources);
    }

    public void add(MachineCode function) {
        text.align(function.alignment(), BREAKPOINT);
        int address = append(text, function.code(), function.relocations());
        file.symbol(function.name())
                .define(Symbol.Type.FUNCTION, function.exported(), text, address, text.size() - address);
        codeMap.add(function, address);
        if (debugInfo != null) {
            debugInfo.add(function, address);
        }
    }

    public void add(Data data) {
        Section section = sectionFor(data);
        section.align(data.section() == Data.Section.NOTE ? Integer.BYTES : data.alignment(), 0);
        int offset = append(section, data.contents(), data.relocations());
        file.symbol(data.name()).define(Symbol.Type.OBJECT, data.exported(), section, offset, section.size() - offset);
    }

    public void describe(Catalogue newCatalogue) {
        catalogue = newCatalogue;
    }

    /** The bytes of the object file. Nothing may be added afterwards. */
    public ByteBuffer finish() {
        codeMap.writeTo(file, text);
        if (debugInfo != null) {
            debugInfo.finish(catalogue);
        }
        return file.encode();
    }

    private int append(Section section, ByteBuffer contents, List<Relocation> relocations) {
        int start = section.size();
        section.append(contents);
        for (Relocation place : relocations) {
            section.relocate(start + place.offset(), place.type(), file.symbol(place.symbol()), place.addend());
        }
        return start;
    }

    /** An exported table gets a section of its own, which the linker drops with the runtime code that reads it. */
    private Section sectionFor(Data data) {
        String suffix = data.exported() ? "." + data.name() : "";
        return switch (data.section()) {
            case CONSTANT ->
                holdsAddresses(data)
                        ? file.section(".data.rel.ro" + suffix, Section.Kind.WRITABLE)
                        : file.section(".rodata" + suffix, Section.Kind.READ_ONLY);
            case NOTE -> file.section(".note." + data.name(), Section.Kind.NOTE);
            case MUTABLE -> file.section(".data" + suffix, Section.Kind.WRITABLE);
            case ZEROED -> file.section(".bss" + suffix, Section.Kind.ZEROED);
        };
    }

    private static boolean holdsAddresses(Data data) {
        for (Relocation place : data.relocations()) {
            if (place.type() == Relocation.Type.ABSOLUTE) {
                return true;
            }
        }
        return false;
    }
}
