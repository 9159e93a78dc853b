package stc.frontend.foreign;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import stc.frontend.foreign.CType.Basic;

/** The names of the basic types: C's own, those of its standard headers, and Pharo's. */
public final class BasicTypes {
    /** The words that C combines, as in {@code unsigned long int}. */
    static final Set<String> SPECIFIERS = Set.of("signed", "unsigned", "char", "short", "int", "long", "double");

    /** @param spelling how C writes it */
    record Entry(Basic type, String spelling) {}

    private static final Map<String, Entry> BY_NAME = new HashMap<>();

    static {
        define(Basic.VOID, "void");
        define(Basic.BOOL, "bool", "_Bool", "Boolean");
        define(Basic.CHAR, "char", "Character");
        define(Basic.INT8, "int8_t", "int8", "sbyte", "schar", "signedByte", "signedChar");
        define(Basic.UINT8, "uint8_t", "uint8", "byte", "uchar", "unsignedByte", "unsignedChar");
        define(Basic.INT16, "int16_t", "int16", "signedShort");
        define(Basic.UINT16, "uint16_t", "uint16", "ushort", "unsignedShort");
        define(Basic.INT32, "int32_t", "int32", "signedLong", "pid_t", "wchar_t");
        define(Basic.UINT32, "uint32_t", "uint32", "uint", "unsignedLong", "uid_t", "gid_t", "mode_t", "socklen_t");
        define(Basic.INT64, "int64_t", "int64", "longlong");
        define(Basic.UINT64, "uint64_t", "uint64", "ulonglong");
        define(Basic.LONG, "intptr_t");
        define(Basic.LONG, "ptrdiff_t");
        define(Basic.LONG, "long", "ssize_t", "off_t", "time_t", "clock_t");
        define(Basic.ULONG, "uintptr_t");
        define(Basic.ULONG, "size_t");
        define(Basic.ULONG, "unsigned long", "ulong");
        define(Basic.FLOAT, "float", "float32");
        define(Basic.DOUBLE, "double", "float64");
        define(Basic.POINTER, "void *", "ExternalAddress", "ExternalData", "ByteArray", "FFIExternalArray", "FFIArray");
        define(Basic.TEXT, "const char *", "String");
        define(Basic.HANDLE, "stc_handle");
        defineIntegers("char", Basic.INT8, Basic.UINT8);
        defineIntegers("short", Basic.INT16, Basic.UINT16);
        defineIntegers("int", Basic.INT32, Basic.UINT32);
        defineIntegers("long", Basic.LONG, Basic.ULONG);
        defineIntegers("long long", Basic.INT64, Basic.UINT64);
        for (Basic type : Basic.values()) {
            BY_NAME.putIfAbsent(type.className(), new Entry(type, spellingOf(type)));
        }
    }

    private BasicTypes() {}

    /** The type that a basic type's name means with that many stars after it, or null. */
    public static @Nullable CType find(String name, int stars) {
        Entry entry = entry(name);
        return entry == null ? null : pointerTo(entry.type(), stars);
    }

    /** A pointer to a type of which nothing more is kept, or the type itself if there are no stars. */
    public static CType pointerTo(CType target, int stars) {
        if (stars == 0) {
            return target;
        } else if (stars > 1 || target.form() == CType.Form.ADDRESS) {
            return Basic.HOLDER;
        }
        return target == Basic.CHAR ? Basic.TEXT : Basic.POINTER;
    }

    static @Nullable Entry entry(String name) {
        return BY_NAME.get(name);
    }

    /** The usual name for specifiers in any order: {@code unsigned long} for {@code long unsigned int}. */
    static String nameOf(List<String> specifiers) {
        List<String> signs =
                specifiers.stream().filter(word -> word.endsWith("signed")).toList();
        String size = String.join(
                " ",
                specifiers.stream()
                        .filter(word -> !word.endsWith("signed"))
                        .sorted()
                        .toList());
        String plain = size.isEmpty() ? "int" : size.replaceFirst("^int (?=long|short)", "");
        return signs.isEmpty() ? plain : String.join(" ", signs) + " " + plain;
    }

    private static String spellingOf(Basic type) {
        return switch (type) {
            case INT_BOOL -> "int";
            case HOLDER -> "void **";
            default ->
                BY_NAME.values().stream()
                        .filter(entry -> entry.type() == type)
                        .map(Entry::spelling)
                        .sorted()
                        .findFirst()
                        .orElseThrow();
        };
    }

    private static void define(Basic type, String spelling, String... others) {
        Entry entry = new Entry(type, spelling);
        BY_NAME.putIfAbsent(spelling, entry);
        for (String name : others) {
            BY_NAME.put(name, entry);
        }
    }

    private static void defineIntegers(String size, Basic signed, Basic unsigned) {
        define(signed, size);
        define(signed, "signed " + size);
        define(unsigned, "unsigned " + size);
    }
}
