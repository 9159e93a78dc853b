package stc.x86.elf;

import stc.ir.object.Relocation;

/** The numbers that the System V processor supplements give to ELF and DWARF. */
public enum Machine {
    X86_64(8, 62, 7, 16),
    I386(4, 3, 4, 8);

    private static final int R_X86_64_64 = 1;
    private static final int R_X86_64_PC32 = 2;
    private static final int R_X86_64_PLT32 = 4;
    private static final int R_X86_64_32 = 10;
    private static final int R_X86_64_GOTTPOFF = 22;
    private static final int R_X86_64_TPOFF32 = 23;
    private static final int R_386_32 = 1;
    private static final int R_386_PC32 = 2;
    private static final int R_386_GOTPC = 10;
    private static final int R_386_TLS_GOTIE = 16;
    private static final int R_386_TLS_LE = 17;
    private static final int R_386_GOT32X = 43;

    private final int wordSize;
    private final int elfNumber;
    private final int stackPointer;
    private final int returnAddress;

    Machine(int wordSize, int elfNumber, int stackPointer, int returnAddress) {
        this.wordSize = wordSize;
        this.elfNumber = elfNumber;
        this.stackPointer = stackPointer;
        this.returnAddress = returnAddress;
    }

    public static Machine withWordSize(int wordSize) {
        return wordSize == X86_64.wordSize ? X86_64 : I386;
    }

    public int wordSize() {
        return wordSize;
    }

    /** The stack pointer's DWARF register number. */
    public int stackPointer() {
        return stackPointer;
    }

    /** The DWARF column of the return address. */
    public int returnAddress() {
        return returnAddress;
    }

    /** The kind of {@code .eh_frame}. */
    public Section.Kind unwindTable() {
        return this == X86_64 ? Section.Kind.X86_64_UNWIND : Section.Kind.READ_ONLY;
    }

    int elfNumber() {
        return elfNumber;
    }

    /** ELF64 has addends in its relocation entries; ELF32 for i386 keeps them in the relocated place. */
    boolean isElf64() {
        return this == X86_64;
    }

    int relocationNumber(Relocation.Type type) {
        return switch (type) {
            case ABSOLUTE -> isElf64() ? R_X86_64_64 : R_386_32;
            case RELATIVE -> isElf64() ? R_X86_64_PC32 : R_386_PC32;
            case CALL -> isElf64() ? R_X86_64_PLT32 : R_386_PC32;
            case THREAD_LOCAL -> isElf64() ? R_X86_64_TPOFF32 : R_386_TLS_LE;
            case THREAD_LOCAL_ENTRY -> isElf64() ? R_X86_64_GOTTPOFF : R_386_TLS_GOTIE;
            case TABLE_ENTRY -> R_386_GOT32X;
            case TABLE -> R_386_GOTPC;
        };
    }

    /** The relocation for a 32-bit offset into a debugging section. */
    int offsetRelocationNumber() {
        return isElf64() ? R_X86_64_32 : R_386_32;
    }
}
