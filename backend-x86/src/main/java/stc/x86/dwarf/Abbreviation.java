package stc.x86.dwarf;

import static stc.x86.dwarf.Abbreviation.Field.ADDRESS;
import static stc.x86.dwarf.Abbreviation.Field.ARTIFICIAL;
import static stc.x86.dwarf.Abbreviation.Field.BYTE_SIZE;
import static stc.x86.dwarf.Abbreviation.Field.CALL_FILE;
import static stc.x86.dwarf.Abbreviation.Field.CALL_LINE;
import static stc.x86.dwarf.Abbreviation.Field.DIRECTORY;
import static stc.x86.dwarf.Abbreviation.Field.ENCODING;
import static stc.x86.dwarf.Abbreviation.Field.FILE;
import static stc.x86.dwarf.Abbreviation.Field.FRAME_BASE;
import static stc.x86.dwarf.Abbreviation.Field.INLINE;
import static stc.x86.dwarf.Abbreviation.Field.LANGUAGE;
import static stc.x86.dwarf.Abbreviation.Field.LINE;
import static stc.x86.dwarf.Abbreviation.Field.LINE_TABLE;
import static stc.x86.dwarf.Abbreviation.Field.LOCATIONS;
import static stc.x86.dwarf.Abbreviation.Field.MEMBER_OFFSET;
import static stc.x86.dwarf.Abbreviation.Field.NAME;
import static stc.x86.dwarf.Abbreviation.Field.ORIGIN;
import static stc.x86.dwarf.Abbreviation.Field.PRODUCER;
import static stc.x86.dwarf.Abbreviation.Field.RANGES;
import static stc.x86.dwarf.Abbreviation.Field.SIZE;
import static stc.x86.dwarf.Abbreviation.Field.TYPE;
import static stc.x86.dwarf.Abbreviation.Field.VALUE;

import java.util.List;
import stc.x86.elf.Bytes;

/** The shapes of the entries in {@code .debug_info}: a {@code DW_TAG_} number, and the fields in their order. */
enum Abbreviation {
    UNIT(1, 0x11, true, PRODUCER, LANGUAGE, NAME, DIRECTORY, ADDRESS, SIZE, LINE_TABLE),
    /** Code that the compiler made up. */
    FUNCTION(2, 0x2e, true, NAME, ADDRESS, SIZE),
    METHOD(3, 0x2e, true, NAME, ADDRESS, SIZE, FILE, LINE, TYPE, FRAME_BASE),
    /** What all the inlined copies of a method refer to. */
    INLINED_METHOD(4, 0x2e, false, NAME, INLINE, TYPE),
    INLINED_CALL(5, 0x1d, true, ORIGIN, RANGES, CALL_FILE, CALL_LINE),
    BLOCK(6, 0x0b, true, RANGES),
    ARGUMENT(7, 0x05, false, NAME, TYPE, LOCATIONS),
    VARIABLE(8, 0x34, false, NAME, TYPE, LOCATIONS),

    BASE_TYPE(9, 0x24, false, NAME, BYTE_SIZE, ENCODING),
    POINTER(10, 0x0f, false, TYPE, BYTE_SIZE),
    TYPEDEF(11, 0x16, false, NAME, TYPE),
    STRUCTURE(12, 0x13, true, BYTE_SIZE),
    UNION(13, 0x17, true, NAME, BYTE_SIZE),
    MEMBER(14, 0x0d, false, NAME, TYPE, MEMBER_OFFSET),
    /** A part of an object that is no named field. */
    ARTIFICIAL_MEMBER(15, 0x0d, false, NAME, TYPE, MEMBER_OFFSET, ARTIFICIAL),
    ENUMERATION(16, 0x04, true, NAME, BYTE_SIZE),
    ENUMERATOR(17, 0x28, false, NAME, VALUE);

    static final int END_OF_CHILDREN = 0;
    /** Added to the code of a shape that may have children, for an entry that has none. */
    private static final int CHILDLESS = 64;

    /** How a field is encoded, with its {@code DW_FORM_} number. */
    enum Form {
        WORD(0x01),
        EIGHT_BYTES(0x07),
        STRING(0x08),
        ULEB(0x0f),
        ENTRY_OFFSET(0x13),
        SECTION_OFFSET(0x17),
        EXPRESSION(0x18),
        /** A flag that is set, and takes no room. */
        PRESENT(0x19);

        final int number;

        Form(int number) {
            this.number = number;
        }
    }

    /** A {@code DW_AT_} number, and the form that it always has here. */
    enum Field {
        LOCATIONS(0x02, Form.SECTION_OFFSET),
        NAME(0x03, Form.STRING),
        BYTE_SIZE(0x0b, Form.ULEB),
        LINE_TABLE(0x10, Form.SECTION_OFFSET),
        ADDRESS(0x11, Form.WORD),
        SIZE(0x12, Form.ULEB),
        LANGUAGE(0x13, Form.ULEB),
        DIRECTORY(0x1b, Form.STRING),
        VALUE(0x1c, Form.EIGHT_BYTES),
        INLINE(0x20, Form.ULEB),
        PRODUCER(0x25, Form.STRING),
        ORIGIN(0x31, Form.ENTRY_OFFSET),
        ARTIFICIAL(0x34, Form.PRESENT),
        MEMBER_OFFSET(0x38, Form.ULEB),
        FILE(0x3a, Form.ULEB),
        LINE(0x3b, Form.ULEB),
        ENCODING(0x3e, Form.ULEB),
        FRAME_BASE(0x40, Form.EXPRESSION),
        TYPE(0x49, Form.ENTRY_OFFSET),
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

    int code(boolean withChildren) {
        return withChildren ? code : code + CHILDLESS;
    }

    /** Writes {@code .debug_abbrev}. */
    static void writeAll(Bytes section) {
        for (Abbreviation shape : values()) {
            shape.write(section, shape.code, shape.hasChildren);
            if (shape.hasChildren) {
                shape.write(section, shape.code(false), false);
            }
        }
        section.u8(0);
    }

    private void write(Bytes section, int number, boolean withChildren) {
        section.uleb(number).uleb(tag).u8(withChildren ? 1 : 0);
        for (Field field : fields) {
            section.uleb(field.number).uleb(field.form.number);
        }
        section.u16(0);
    }
}
