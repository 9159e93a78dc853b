package stc.x86.dwarf;

import static stc.x86.dwarf.Abbreviation.END_OF_CHILDREN;

import java.util.ArrayList;
import java.util.List;
import stc.ir.debug.Catalogue;
import stc.ir.debug.Catalogue.ClassEntry;
import stc.ir.layout.Format;
import stc.ir.layout.KernelClass;
import stc.ir.layout.Layout;
import stc.x86.elf.Bytes;

/**
 * Describes Smalltalk's data as C types, from which the pretty-printers learn all that they know of it.
 *
 * <pre>
 * enum stc_layout { STC_POINTER_TAG = 1, ... };
 * typedef union stc_instance {
 *     ...                             // a member for each class, in the order of their numbers
 *     struct { stc_oop x, y; } Point; // with offsets that count from a tagged pointer
 * } *stc_oop;
 * union stc_methods { ... };          // a member named for each method
 * </pre>
 */
final class Types {
    private static final int DW_ATE_FLOAT = 4;
    private static final int DW_ATE_UNSIGNED = 7;

    private final Bytes info;
    private final Layout layout;
    private final int byteType;
    private final int wordType;
    private final int addressType;
    private final int doubleType;
    private int valueType;

    /** Writes the types of the data. */
    Types(Bytes info, Layout layout, List<ClassEntry> classes) {
        this.info = info;
        this.layout = layout;
        byteType = baseType("stc_byte", layout.elementSize(Format.BYTES), DW_ATE_UNSIGNED);
        wordType = baseType("stc_word", layout.elementSize(Format.WORDS), DW_ATE_UNSIGNED);
        addressType = baseType("stc_address", layout.wordSize(), DW_ATE_UNSIGNED);
        doubleType = baseType("double", Double.BYTES, DW_ATE_FLOAT);
        writeConstants();
        writeClasses(classes);
    }

    /** The offset of the entry for {@code stc_oop}. */
    int valueType() {
        return valueType;
    }

    /** gdb has no way of its own to list the methods that are only ever inlined. */
    void listMethods(Iterable<String> names) {
        info.uleb(Abbreviation.UNION.code).string("stc_methods").uleb(1);
        for (String name : names) {
            info.uleb(Abbreviation.MEMBER.code).string(name).u32(byteType).uleb(0);
        }
        info.u8(END_OF_CHILDREN);
    }

    private int baseType(String name, int size, int encoding) {
        int entry = info.size();
        info.uleb(Abbreviation.BASE_TYPE.code).string(name).uleb(size).uleb(encoding);
        return entry;
    }

    private void writeConstants() {
        info.uleb(Abbreviation.ENUMERATION.code).string("stc_layout").uleb(Long.BYTES);
        constant("INTEGER_SHIFT", layout.integerShift());
        constant("POINTER_MASK", layout.pointerMask());
        constant("POINTER_TAG", Layout.POINTER_TAG);
        constant("TAG_BITS", Layout.TAG_BITS);
        constant("TAG_MASK", Layout.TAG_MASK);
        constant("CHARACTER_TAG", layout.characterTag());
        constant("HAS_IMMEDIATE_FLOATS", layout.hasImmediateFloats() ? 1 : 0);
        constant("FLOAT_TAG", Layout.FLOAT_TAG);
        constant("FLOAT_BIAS", Layout.FLOAT_BIAS);
        constant("FLOAT_ROTATION", Layout.FLOAT_ROTATION);
        constant("NIL", layout.nil());
        constant("NIL_DOUBLE", Layout.NIL_DOUBLE);
        constant("FALSE", layout.bool(false));
        constant("TRUE", layout.bool(true));
        constant("GRANULE", Layout.GRANULE);
        constant("STATE_OFFSET", Layout.STATE_OFFSET);
        for (KernelClass kernelClass : KernelClass.values()) {
            constant("CLASS_" + kernelClass, kernelClass.number());
        }
        info.u8(END_OF_CHILDREN);
    }

    private void constant(String name, long value) {
        info.uleb(Abbreviation.ENUMERATOR.code).string("STC_" + name).integer(value, Long.BYTES);
    }

    private void writeClasses(List<ClassEntry> classes) {
        int pointer = info.size();
        int target = info.uleb(Abbreviation.POINTER.code).size();
        valueType = info.u32(0).uleb(layout.wordSize()).size();
        info.uleb(Abbreviation.TYPEDEF.code).string("stc_oop").u32(pointer);

        List<Integer> structures = new ArrayList<>();
        int largest = 0;
        for (ClassEntry each : classes) {
            structures.add(info.size());
            writeStructure(each);
            largest = Math.max(largest, sizeOf(each));
        }
        info.patch(target, info.size(), 4);
        info.uleb(Abbreviation.UNION.code).string("stc_instance").uleb(largest);
        for (int i = 0; i < classes.size(); i++) {
            info.uleb(Abbreviation.MEMBER.code).string(classes.get(i).name());
            info.u32(structures.get(i)).uleb(0);
        }
        info.u8(END_OF_CHILDREN);
    }

    private void writeStructure(ClassEntry described) {
        int count = described.fields().size();
        Format format = described.format();
        boolean hasMembers = count > 0 || format != Format.FIXED;
        info.uleb(Abbreviation.STRUCTURE.code(hasMembers)).uleb(sizeOf(described));
        for (Catalogue.FieldEntry field : described.fields()) {
            member(
                    Abbreviation.MEMBER,
                    field.name(),
                    field.isRaw() ? doubleType : valueType,
                    layout.fieldOffset(field.slot()));
        }
        if (format.isIndexed()) {
            member(Abbreviation.ARTIFICIAL_MEMBER, "length", valueType, layout.lengthOffset(count));
            member(Abbreviation.ARTIFICIAL_MEMBER, "first_element", elementType(format), layout.elementsOffset(count));
        } else if (format == Format.BOXED_FLOAT) {
            member(Abbreviation.ARTIFICIAL_MEMBER, "number", doubleType, layout.fieldOffset(count));
        } else if (format == Format.CLOSURE) {
            member(Abbreviation.ARTIFICIAL_MEMBER, "code", addressType, layout.closureCodeOffset());
        }
        if (hasMembers) {
            info.u8(END_OF_CHILDREN);
        }
    }

    /** Up to the end of the last member. */
    private int sizeOf(ClassEntry described) {
        int count = described.fields().size();
        Format format = described.format();
        int end =
                switch (format) {
                    case FIXED, EPHEMERON -> layout.fieldOffset(count);
                    case BOXED_FLOAT, CLOSURE -> layout.fieldOffset(count) + layout.elementSize(format);
                    case POINTERS, WEAK, BYTES, WORDS, DOUBLES ->
                        layout.elementsOffset(count) + layout.elementSize(format);
                };
        return end - Layout.POINTER_TAG;
    }

    private int elementType(Format format) {
        return switch (format) {
            case BYTES -> byteType;
            case WORDS -> wordType;
            case DOUBLES, BOXED_FLOAT -> doubleType;
            case FIXED, EPHEMERON, POINTERS, WEAK, CLOSURE -> valueType;
        };
    }

    private void member(Abbreviation shape, String name, int type, int offset) {
        info.uleb(shape.code).string(name).u32(type).uleb(offset - Layout.POINTER_TAG);
    }
}
