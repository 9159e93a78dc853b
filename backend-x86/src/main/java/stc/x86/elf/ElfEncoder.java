package stc.x86.elf;

import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.List;

/**
 * Lays an object out as ELF32 or ELF64: the file header, the sections, the symbol table, a relocation section for each
 * section that needs one, one string table for all names, and the section headers.
 */
final class ElfEncoder {
    private static final int MAGIC = 0x464c457f;
    private static final int LITTLE_ENDIAN = 1;
    private static final int VERSION = 1;
    private static final int ET_REL = 1;
    private static final int SHT_SYMTAB = 2;
    private static final int SHT_STRTAB = 3;
    private static final int SHT_RELA = 4;
    private static final int SHT_REL = 9;
    private static final int SHF_INFO_LINK = 0x40;
    private static final int STB_GLOBAL = 1;

    /** What a section header says of a table: the section it depends on, a detail, and the size of an entry. */
    private record Table(int link, int info, int entrySize) {
        static final Table NONE = new Table(0, 0, 0);
    }

    private final Machine machine;
    private final int word;
    private final int fileHeaderSize;
    private final int sectionHeaderSize;
    private final Bytes file = new Bytes();
    private final Bytes headers = new Bytes();
    private final Bytes strings = new Bytes().u8(0);

    ElfEncoder(Machine machine) {
        this.machine = machine;
        word = machine.wordSize();
        fileHeaderSize = 40 + 3 * word;
        sectionHeaderSize = 16 + 6 * word;
    }

    ByteBuffer encode(Collection<Section> sections, List<Symbol> locals, List<Symbol> globals) {
        file.zeros(fileHeaderSize);
        headers.zeros(sectionHeaderSize);
        int stringTableIndex = sections.size() + 2;
        for (Section section : sections) {
            add(name(section.name), section.kind.type, section.kind.flags, section.alignment, section, Table.NONE);
            stringTableIndex += section.fixups.isEmpty() ? 0 : 1;
        }
        addSymbols(locals, globals, stringTableIndex);
        for (Section section : sections) {
            if (!section.fixups.isEmpty()) {
                addRelocations(section, sections.size() + 1);
            }
        }
        add(name(".strtab"), SHT_STRTAB, 0, 1, strings, Table.NONE);
        ByteBuffer header = fileHeader(file.padTo(word, 0).size(), stringTableIndex);
        return file.append(headers).contents().put(0, header, 0, fileHeaderSize);
    }

    private ByteBuffer fileHeader(int headersOffset, int stringTableIndex) {
        Bytes header = new Bytes();
        header.u32(MAGIC).u8(word / 4).u8(LITTLE_ENDIAN).u8(VERSION).padTo(16, 0);
        header.u16(ET_REL).u16(machine.elfNumber()).u32(VERSION);
        header.zeros(2 * word); // no entry point and no program headers
        header.integer(headersOffset, word).u32(0).u16(fileHeaderSize).zeros(4);
        header.u16(sectionHeaderSize).u16(headers.size() / sectionHeaderSize).u16(stringTableIndex);
        return header.contents();
    }

    private void addSymbols(List<Symbol> locals, List<Symbol> globals, int stringTableIndex) {
        int entrySize = 8 + 2 * word;
        Bytes table = new Bytes().zeros(entrySize);
        for (List<Symbol> group : List.of(locals, globals)) {
            for (Symbol symbol : group) {
                symbol.index = table.size() / entrySize;
                writeSymbol(symbol, table);
            }
        }
        add(name(".symtab"), SHT_SYMTAB, 0, word, table, new Table(stringTableIndex, locals.size() + 1, entrySize));
    }

    private void writeSymbol(Symbol symbol, Bytes table) {
        int info = (symbol.global ? STB_GLOBAL << 4 : 0) | symbol.type.number;
        int section = symbol.section == null ? 0 : symbol.section.index;
        table.u32(name(symbol.name));
        if (machine.isElf64()) {
            table.u8(info).u8(0).u16(section).integer(symbol.offset, word).integer(symbol.size, word);
        } else {
            table.u32(symbol.offset).u32(symbol.size).u8(info).u8(0).u16(section);
        }
    }

    private void addRelocations(Section section, int symbolTableIndex) {
        boolean elf64 = machine.isElf64();
        Bytes table = new Bytes();
        for (Section.Fixup fixup : section.fixups) {
            table.integer(fixup.offset(), word);
            if (elf64) {
                table.u32(fixup.type()).u32(fixup.symbol().index).integer(fixup.addend(), word);
            } else {
                table.u32(fixup.symbol().index << 8 | fixup.type());
            }
        }
        Table shape = new Table(symbolTableIndex, section.index, (elf64 ? 3 : 2) * word);
        int name = name((elf64 ? ".rela" : ".rel") + section.name);
        add(name, elf64 ? SHT_RELA : SHT_REL, SHF_INFO_LINK, word, table, shape);
    }

    private void add(int name, int type, int flags, int alignment, Bytes contents, Table table) {
        file.padTo(alignment, 0);
        headers.u32(name).u32(type).integer(flags, word).zeros(word);
        headers.integer(file.size(), word).integer(contents.size(), word);
        headers.u32(table.link()).u32(table.info()).integer(alignment, word).integer(table.entrySize(), word);
        if (type != Section.Kind.ZEROED.type) {
            file.append(contents);
        }
    }

    private int name(String name) {
        if (name.isEmpty()) {
            return 0;
        }
        int offset = strings.size();
        strings.string(name);
        return offset;
    }
}
