package stc.x86.dwarf;

import static stc.x86.dwarf.Abbreviation.Field.ADDRESS;
import static stc.x86.dwarf.Abbreviation.Field.CALL_FILE;
import static stc.x86.dwarf.Abbreviation.Field.CALL_LINE;
import static stc.x86.dwarf.Abbreviation.Field.DIRECTORY;
import static stc.x86.dwarf.Abbreviation.Field.INLINE;
import static stc.x86.dwarf.Abbreviation.Field.LANGUAGE;
import static stc.x86.dwarf.Abbreviation.Field.LINE_TABLE;
import static stc.x86.dwarf.Abbreviation.Field.NAME;
import static stc.x86.dwarf.Abbreviation.Field.ORIGIN;
import static stc.x86.dwarf.Abbreviation.Field.PRODUCER;
import static stc.x86.dwarf.Abbreviation.Field.RANGES;
import static stc.x86.dwarf.Abbreviation.Field.SIZE;

import java.util.List;
import stc.x86.elf.Bytes;

/** The shapes of the entries in {@code .debug_info}: a {@code DW_TAG_} number, and the fields in their order. */
enum Abbreviation {
    UNIT(1, 0x11, true, PRODUCER, LANGUAGE, NAME, DIRECTORY, ADDRESS, SIZE, LINE_TABLE),
    FUNCTION(2, 0x2e, true, NAME, ADDRESS, SIZE),
    /** What all the inlined copies of a method refer to. */
    INLINED_METHOD(3, 0x2e, false, NAME, INLINE),
    INLINED_CALL(4, 0x1d, true, ORIGIN, RANGES, CALL_FILE, CALL_LINE);

    /** How a field is encoded, with its {@code DW_FORM_} number. */
    enum Form {
        WORD(0x01),
        STRING(0x08),
        ULEB(0x0f),
        ENTRY_OFFSET(0x13),
        SECTION_OFFSET(0x17);

        final int number;

        Form(int number) {
            this.number = number;
        }
    }

    /** A {@code DW_AT_} number, and the form that it always has here. */
    enum Field {
        NAME(0x03, Form.STRING),
        LINE_TABLE(0x10, Form.SECTION_OFFSET),
        ADDRESS(0x11, Form.WORD),
        SIZE(0x12, Form.ULEB),
        LANGUAGE(0x13, Form.ULEB),
        DIRECTORY(0x1b, Form.STRING),
        INLINE(0x20, Form.ULEB),
        PRODUCER(0x25, Form.STRING),
        ORIGIN(0x31, Form.ENTRY_OFFSET),
        RANGES(0x55, Form.SECTION_OFFSET),
        CALL_FILE(0x58, Form.ULEB),
        CALL_LINE(0x59, Form.ULEB);

        final int number;
        final Form form;

        Field(int number, Form form) {
            this.number = number;
            this.form = form;
        }
    }

    final int code;
    private final int tag;
    private final boolean hasChildren;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<Field> fields;

    Abbreviation(int code, int tag, boolean hasChildren, Field... fields) {
        this.code = code;
        this.tag = tag;
        this.hasChildren = hasChildren;
        this.fields = List.of(fields);
    }

    /** Writes {@code .debug_abbrev}. */
    static void writeAll(Bytes section) {
        for (Abbreviation shape : values()) {
            section.uleb(shape.code).uleb(shape.tag).u8(shape.hasChildren ? 1 : 0);
            for (Field field : shape.fields) {
                section.uleb(field.number).uleb(field.form.number);
            }
            section.u16(0);
        }
        section.u8(0);
    }
}
