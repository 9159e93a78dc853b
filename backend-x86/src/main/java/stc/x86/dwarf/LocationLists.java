package stc.x86.dwarf;

import java.util.List;
import java.util.Objects;
import stc.ir.debug.Catalogue;
import stc.ir.layout.Layout;
import stc.ir.object.Relocation;
import stc.x86.dwarf.Region.Stay;
import stc.x86.elf.ElfFile;
import stc.x86.elf.Section;
import stc.x86.object.Location;

/** Writes {@code .debug_loclists}: for each variable, ranges of code with an expression that finds it there. */
final class LocationLists {
    private static final int DW_OP_ADDR = 0x03;
    private static final int DW_OP_DEREF = 0x06;
    private static final int DW_OP_CONST4U = 0x0c;
    private static final int DW_OP_CONST8U = 0x0e;
    private static final int DW_OP_PLUS_UCONST = 0x23;
    private static final int DW_OP_REG0 = 0x50;
    private static final int DW_OP_BREG0 = 0x70;
    private static final int DW_OP_FBREG = 0x91;
    private static final int DW_OP_STACK_VALUE = 0x9f;

    private final RangeLists lists;
    private final Section section;
    private final ElfFile file;
    private final Catalogue catalogue;
    private final int word;

    LocationLists(ElfFile file, Catalogue catalogue) {
        this.file = file;
        this.catalogue = catalogue;
        lists = new RangeLists(file, ".debug_loclists");
        section = lists.section;
        word = file.machine().wordSize();
    }

    /** Appends a reference to the list to {@code user}. A debugger says "optimized out" wherever it has no range. */
    void add(List<Stay> stays, Section user) {
        lists.start(user);
        for (Stay stay : stays) {
            if (!exists(stay.location())) {
                continue;
            }
            lists.add(stay.start(), stay.end());
            int expression = section.u8(0).size();
            describe(stay.location());
            // No expression is so long that its length takes a second byte.
            section.patch(expression - 1, section.size() - expression, 1);
        }
        lists.end();
    }

    /** The object lacks a variable that no code uses, and whatever was moved to another file. */
    private boolean exists(Location location) {
        if (location instanceof Location.Field field) {
            return exists(field.object());
        }
        if (location instanceof Location.Global global) {
            Catalogue.Address address = catalogue.globals().get(global.binding());
            return address != null && file.defines(address.symbol());
        }
        return !(location instanceof Location.Address address) || file.defines(address.symbol());
    }

    private void describe(Location location) {
        if (location instanceof Location.Register register) {
            section.u8(DW_OP_REG0 + register.number());
        } else if (location instanceof Location.Frame frame) {
            section.u8(DW_OP_FBREG).sleb(frame.offset());
        } else if (location instanceof Location.Field field) {
            pushValue(field.object());
            section.u8(DW_OP_PLUS_UCONST).uleb(field.offset() - Layout.POINTER_TAG);
        } else if (location instanceof Location.Global global) {
            Catalogue.Address address =
                    Objects.requireNonNull(catalogue.globals().get(global.binding()));
            pushAddress(address.symbol(), address.offset());
        } else {
            pushValue(location);
            section.u8(DW_OP_STACK_VALUE);
        }
    }

    private void pushValue(Location location) {
        if (location instanceof Location.Register register) {
            section.u8(DW_OP_BREG0 + register.number()).sleb(0);
        } else if (location instanceof Location.Word known) {
            section.u8(word == Long.BYTES ? DW_OP_CONST8U : DW_OP_CONST4U).integer(known.bits(), word);
        } else if (location instanceof Location.Address address) {
            pushAddress(address.symbol(), address.offset());
        } else {
            describe(location);
            section.u8(DW_OP_DEREF);
        }
    }

    private void pushAddress(String symbol, int offset) {
        section.u8(DW_OP_ADDR).zeros(word);
        section.relocate(section.size() - word, Relocation.Type.ABSOLUTE, file.symbol(symbol), offset);
    }
}
