package stc.x86.dwarf;

import stc.x86.elf.ElfFile;
import stc.x86.elf.Section;

/** A section of lists of address ranges. {@code .debug_rnglists} and {@code .debug_loclists} share this form. */
final class RangeLists {
    private static final int END_OF_LIST = 0;
    private static final int OFFSET_PAIR = 4;

    final Section section;
    private final int wordSize;

    RangeLists(ElfFile file, String name) {
        section = file.section(name, Section.Kind.NOT_LOADED);
        wordSize = file.machine().wordSize();
    }

    /** Starts a list, and appends a reference to it to {@code user}. */
    void start(Section user) {
        if (section.size() == 0) {
            section.u32(0).u16(DebugInfo.VERSION).u8(wordSize);
            section.u8(0).u32(0); // no segments, and no table of offsets
        }
        user.offsetIn(section, section.size());
    }

    /** The addresses count from the start of the text section. */
    void add(int start, int end) {
        section.u8(OFFSET_PAIR).uleb(start).uleb(end);
    }

    void end() {
        section.u8(END_OF_LIST).patchLength(0);
    }
}
