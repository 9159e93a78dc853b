package stc.ir.debug;

import java.util.List;
import java.util.Map;
import stc.ir.Attribute;
import stc.ir.layout.Format;

/**
 * What a debugger needs to read a program's data.
 *
 * @param classes in the order of their numbers, from 1
 * @param globals for each binding that the program has, where its value is
 */
public record Catalogue(List<ClassEntry> classes, Map<Attribute, Address> globals) {
    public static final Catalogue EMPTY = new Catalogue(List.of(), Map.of());

    /** A class or metaclass, with all its fields in the order of their declarations. */
    public record ClassEntry(String name, Format format, List<FieldEntry> fields) {}

    /** A raw field holds a double, and not a value. */
    public record FieldEntry(String name, int slot, boolean isRaw) {}

    public record Address(String symbol, int offset) {}
}
