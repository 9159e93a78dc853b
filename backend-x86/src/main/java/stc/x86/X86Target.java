package stc.x86;

import static stc.x86.encode.Register.AX;
import static stc.x86.encode.Register.BP;
import static stc.x86.encode.Register.BX;
import static stc.x86.encode.Register.CX;
import static stc.x86.encode.Register.DI;
import static stc.x86.encode.Register.DX;
import static stc.x86.encode.Register.R12;
import static stc.x86.encode.Register.R13;
import static stc.x86.encode.Register.R14;
import static stc.x86.encode.Register.R15;
import static stc.x86.encode.Register.R8;
import static stc.x86.encode.Register.R9;
import static stc.x86.encode.Register.SI;
import static stc.x86.encode.Register.SP;
import static stc.x86.encode.Register.XMM0;

import java.util.List;
import stc.ir.Target;
import stc.ir.layout.Layout;
import stc.regalloc.RegisterFile;
import stc.x86.encode.Register;
import stc.x86.encode.Size;

/** The two machines, each with its registers and its C calling convention. */
@SuppressWarnings("ImmutableEnumChecker") // The lists are unmodifiable.
public enum X86Target {
    /** The System V convention, in position-independent executables. */
    X86_64(
            new Target("x86-64", Layout.WORD64, List.of("-m64"), true, "libc6-dev"),
            16,
            Register.setOf(BX, R12, R13, R14, R15),
            List.of(DI, SI, DX, CX, R8, R9),
            8),
    /** cdecl, with SSE2 for arithmetic, at a fixed address. */
    I386(
            new Target("i386", Layout.WORD32, List.of("-m32"), false, "gcc-multilib"),
            8,
            Register.setOf(BX, SI, DI),
            List.of(),
            0);

    /** The stack pointer is a multiple of this at every call. */
    public static final int STACK_ALIGNMENT = 16;

    /** DWARF's numbers for the first eight registers of x86-64. The next eight, and i386's, are the encoding's. */
    private static final int[] DWARF_64 = {0, 2, 1, 3, 7, 6, 4, 5};

    private static final int DWARF_XMM0_64 = 17;
    private static final int DWARF_XMM0_32 = 21;

    private final Target description;
    private final RegisterFile registers;
    private final List<Register> wordArguments;
    private final int doubleArguments;

    X86Target(Target description, int perBank, long preserved, List<Register> wordArguments, int doubleArguments) {
        long bank = (1L << perBank) - 1;
        this.description = description;
        this.registers = new RegisterFile(bank & ~Register.setOf(SP, BP), bank << XMM0.number(), preserved);
        this.wordArguments = wordArguments;
        this.doubleArguments = doubleArguments;
    }

    public static X86Target of(Target description) {
        return description.layout() == Layout.WORD64 ? X86_64 : I386;
    }

    public Target description() {
        return description;
    }

    public boolean is64Bit() {
        return this == X86_64;
    }

    public Size word() {
        return is64Bit() ? Size.B64 : Size.B32;
    }

    public RegisterFile registers() {
        return registers;
    }

    /** The registers whose low byte an instruction can name. */
    public long byteRegisters() {
        return is64Bit() ? registers.words() : Register.setOf(AX, CX, DX, BX);
    }

    /** The registers that take the first word arguments. */
    public List<Register> wordArguments() {
        return wordArguments;
    }

    /** How many double arguments go in registers, from XMM0 up. */
    public int doubleArguments() {
        return doubleArguments;
    }

    /** Whether a double result travels on the x87 stack, rather than in XMM0. */
    public boolean returnsDoublesOnX87() {
        return this == I386;
    }

    public int dwarfNumber(Register register) {
        if (register.isSse()) {
            return (is64Bit() ? DWARF_XMM0_64 : DWARF_XMM0_32) + register.number() - XMM0.number();
        }
        return is64Bit() && register.number() < DWARF_64.length ? DWARF_64[register.number()] : register.number();
    }
}
