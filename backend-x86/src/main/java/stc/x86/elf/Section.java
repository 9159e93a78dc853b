package stc.x86.elf;

import java.util.ArrayList;
import java.util.List;
import stc.ir.object.Relocation;

/** A section's contents, with the places in them that the linker fills. */
public final class Section extends Bytes {
    private static final int SHT_PROGBITS = 1;
    private static final int SHT_NOTE = 7;
    private static final int SHT_NOBITS = 8;
    private static final int SHT_X86_64_UNWIND = 0x70000001;
    private static final int SHF_WRITE = 1;
    private static final int SHF_ALLOC = 2;
    private static final int SHF_EXECINSTR = 4;

    /** How a section is loaded. */
    public enum Kind {
        CODE(SHT_PROGBITS, SHF_ALLOC | SHF_EXECINSTR),
        READ_ONLY(SHT_PROGBITS, SHF_ALLOC),
        WRITABLE(SHT_PROGBITS, SHF_ALLOC | SHF_WRITE),
        ZEROED(SHT_NOBITS, SHF_ALLOC | SHF_WRITE),
        NOTE(SHT_NOTE, SHF_ALLOC),
        X86_64_UNWIND(SHT_X86_64_UNWIND, SHF_ALLOC),
        NOT_LOADED(SHT_PROGBITS, 0);

        final int type;
        final int flags;

        Kind(int type, int flags) {
            this.type = type;
            this.flags = flags;
        }
    }

    record Fixup(int offset, int type, Symbol symbol, long addend) {}

    final String name;
    final Kind kind;
    final int index;
    final Symbol start = new Symbol("");
    final List<Fixup> fixups = new ArrayList<>();
    int alignment = 1;
    private final Machine machine;

    Section(String name, Kind kind, int index, Machine machine) {
        this.name = name;
        this.kind = kind;
        this.index = index;
        this.machine = machine;
        start.define(Symbol.Type.SECTION, false, this, 0, 0);
    }

    /** Pads to a multiple of {@code boundary}, which the section as a whole then keeps too. */
    public void align(int boundary, int filler) {
        alignment = Math.max(alignment, boundary);
        padTo(boundary, filler);
    }

    /** Has the linker fill the place at {@code offset}. */
    public void relocate(int offset, Relocation.Type type, Symbol symbol, long addend) {
        if (type == Relocation.Type.THREAD_LOCAL || type == Relocation.Type.THREAD_LOCAL_ENTRY) {
            symbol.type = Symbol.Type.THREAD_LOCAL;
        }
        fix(offset, machine.relocationNumber(type), symbol, addend);
    }

    /** Appends the address of a byte of {@code target}, as a word. */
    public void addressOf(Section target, int offset) {
        zeros(machine.wordSize());
        relocate(size() - machine.wordSize(), Relocation.Type.ABSOLUTE, target.start, offset);
    }

    /** Appends the 32-bit distance from here to a byte of {@code target}. */
    public void distanceTo(Section target, int offset) {
        zeros(4);
        relocate(size() - 4, Relocation.Type.RELATIVE, target.start, offset);
    }

    /** Appends the 32-bit offset that a byte of a debugging section has once the linker has joined it to others. */
    public void offsetIn(Section target, int offset) {
        zeros(4);
        fix(size() - 4, machine.offsetRelocationNumber(), target.start, offset);
    }

    private void fix(int offset, int type, Symbol symbol, long addend) {
        fixups.add(new Fixup(offset, type, symbol, addend));
        if (!machine.isElf64()) {
            patch(offset, addend, 4);
        }
    }
}
