package stc.x86.encode;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static stc.x86.encode.Size.B16;
import static stc.x86.encode.Size.B32;
import static stc.x86.encode.Size.B64;
import static stc.x86.encode.Size.B8;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import stc.x86.Disassembler;
import stc.x86.X86Target;

/** Checks that Capstone reads every form of every instruction as what the encoder was asked for. */
class EncoderTest {
    private static final int[] DISPLACEMENTS = {0, 1, 127, 128, -128, -129, Integer.MAX_VALUE, Integer.MIN_VALUE};
    private static final long[] IMMEDIATES = {
        0, 1, -1, 127, 128, -128, -129, 32767, Integer.MAX_VALUE, Integer.MIN_VALUE
    };
    private static final long[] WIDE_IMMEDIATES = {0x8000_0000L, 0xFFFF_FFFFL, 1L << 32, -0x8000_0001L, Long.MIN_VALUE};
    private static final Pattern NUMBER = Pattern.compile("(- ?)?\\b(?:0x(\\p{XDigit}+)|(\\d))\\b");

    private final List<String> expected = new ArrayList<>();
    private final List<Register> words = new ArrayList<>();
    private final List<Register> vectors = new ArrayList<>();
    private final List<Address> addresses = new ArrayList<>();
    private X86Target target = X86Target.X86_64;
    private Assembler assembler = new Assembler(true);

    @ParameterizedTest
    @EnumSource
    void everyInstructionInEveryForm(X86Target machine) {
        start(machine);
        for (Opcode opcode : Opcode.values()) {
            forms(opcode);
        }
        for (Size size : wideSizes()) {
            for (Register register : words) {
                for (Operand source : withAddresses(words)) {
                    for (Flags flags : source instanceof Register ? List.of(Flags.values()) : List.of(Flags.L)) {
                        assembler.moveIf(flags, size, register, source);
                        expect("cmov" + lower(flags), text(register, size), text(source, size));
                    }
                    long factor = IMMEDIATES[expected.size() % IMMEDIATES.length];
                    assembler.multiply(size, register, source, Immediate.of(factor));
                    expect("imul", text(register, size), text(source, size), Long.toString(factor));
                }
            }
        }
        assembler.returnAndPop(8);
        expect("ret", "8");
        compare();
    }

    @ParameterizedTest
    @EnumSource
    void everyAddressingMode(X86Target machine) {
        start(machine);
        List<@Nullable Register> bases = new ArrayList<>(words);
        bases.add(null);
        for (Register base : bases) {
            for (Register index : words) {
                for (int scale = 1; scale <= 8 && index != Register.SP; scale *= 2) {
                    for (int displacement : DISPLACEMENTS) {
                        pair(Opcode.MOV, target.word(), index, Address.indexed(base, index, scale, displacement));
                    }
                }
            }
        }
        for (Register base : words) {
            for (int displacement : DISPLACEMENTS) {
                pair(Opcode.MOV, target.word(), base, Address.at(base, displacement));
            }
            pair(Opcode.MOV, target.word(), base, new Address(base, null, 1, 0, "thread", true));
        }
        compare();
    }

    private void start(X86Target machine) {
        target = machine;
        assembler = new Assembler(target.is64Bit());
        for (int i = 0; i < (target.is64Bit() ? 16 : 8); i++) {
            words.add(Register.numbered(i));
            vectors.add(Register.numbered(Register.XMM0.number() + i));
        }
        Register last = words.get(words.size() - 1);
        addresses.add(Address.at(Register.SP, 0));
        addresses.add(Address.at(Register.BP, -128));
        addresses.add(Address.indexed(last, Register.AX, 8, 128));
        addresses.add(Address.indexed(Register.AX, last, 1, -129));
        addresses.add(Address.of("global", 0));
        addresses.add(new Address(null, null, 1, 0, "thread", true));
        if (!target.description().positionIndependent()) {
            addresses.add(new Address(last, null, 1, 0, "table", false));
            addresses.add(new Address(null, last, 4, 0, "table", false));
            addresses.add(new Address(Register.BP, last, 2, 0, "table", false));
        }
    }

    private void forms(Opcode opcode) {
        switch (opcode) {
            case ADD, OR, AND, SUB, XOR, CMP, TEST, MOV -> integerForms(opcode);
            case ROL, SHL, SHR, SAR -> shiftForms(opcode);
            case NEG, IMUL_WIDE, DIV, IDIV ->
                wideSizes().forEach(size -> single(opcode, size, size, withAddresses(words)));
            case CALL, JMP, POP -> single(opcode, B32, target.word(), withAddresses(words));
            case PUSH -> {
                single(opcode, B32, target.word(), withAddresses(words));
                single(opcode, B32, target.word(), immediates(B32));
            }
            case FLD, FSTP -> single(opcode, B32, B64, addresses);
            case FSTP_SINGLE -> single(opcode, B32, B32, addresses);
            case LEA -> wideSizes().forEach(size -> all(opcode, size, words, size, addresses, null));
            case IMUL -> wideSizes().forEach(size -> all(opcode, size, words, size, withAddresses(words), size));
            case MOVZX ->
                List.of(B8, B16).forEach(size -> all(opcode, size, words, B32, withAddresses(registers(size)), size));
            case MOVSD, ADDSD, MULSD, SUBSD, DIVSD, SQRTSD, UCOMISD ->
                all(opcode, B32, vectors, B64, withAddresses(vectors), B64);
            case MOVSD_STORE -> all(opcode, B32, addresses, B64, vectors, B64);
            case MOVAPS, ANDPS, XORPS -> all(opcode, B32, vectors, B64, withAddresses(vectors), null);
            case MOVQ_TO_SSE ->
                all(opcode, B64, target.is64Bit() ? vectors : List.of(), B64, withAddresses(words), B64);
            case MOVQ_FROM_SSE -> all(opcode, B64, words, B64, target.is64Bit() ? vectors : List.of(), B64);
            case CVTSI2SD -> all(opcode, target.word(), vectors, B64, withAddresses(words), target.word());
            case CVTTSD2SI -> all(opcode, target.word(), words, target.word(), withAddresses(vectors), B64);
            case CDQ -> {
                assembler.emit(opcode, target.word());
                expect(target.is64Bit() ? "cqo" : "cdq");
            }
            case LEAVE, RET, UD2 -> {
                assembler.emit(opcode, B32);
                expect(lower(opcode));
            }
        }
    }

    private void integerForms(Opcode opcode) {
        List<Size> sizes = new ArrayList<>(wideSizes());
        sizes.addAll(List.of(B8, B16));
        for (Size size : sizes) {
            List<Register> registers = registers(size);
            all(opcode, size, withAddresses(registers), size, registers, size);
            all(opcode, size, opcode == Opcode.TEST ? List.of() : registers, size, addresses, size);
            all(opcode, size, withAddresses(registers), size, immediates(size), size);
        }
        for (long value : WIDE_IMMEDIATES) {
            boolean offered = opcode == Opcode.MOV && target.is64Bit();
            all(opcode, B64, offered ? words : List.of(), B64, List.of(Immediate.of(value)), B64);
        }
    }

    private void shiftForms(Opcode opcode) {
        List<Operand> counts = List.of(Register.CX, Immediate.of(1), Immediate.of(2), Immediate.of(31));
        wideSizes().forEach(size -> all(opcode, size, words, size, counts, B8));
    }

    private void single(Opcode opcode, Size size, Size shown, List<? extends Operand> operands) {
        for (Operand operand : operands) {
            assembler.emit(opcode, size, operand);
            expect(mnemonic(opcode), text(operand, shown));
        }
    }

    private void pair(Opcode opcode, Size size, Operand first, Operand second) {
        all(opcode, size, List.of(first), size, List.of(second), size);
    }

    /** A {@code secondSize} of null is for memory that has no size of a scalar. */
    private void all(
            Opcode opcode,
            Size size,
            List<? extends Operand> firsts,
            Size firstSize,
            List<? extends Operand> seconds,
            @Nullable Size secondSize) {
        for (Operand first : firsts) {
            for (Operand second : seconds) {
                assembler.emit(opcode, size, first, second);
                boolean zeroExtended = opcode == Opcode.MOV
                        && size == B64
                        && first instanceof Register
                        && second instanceof Immediate immediate
                        && immediate.value() >>> 32 == 0;
                expect(mnemonic(opcode), text(first, zeroExtended ? B32 : firstSize), text(second, secondSize));
            }
        }
    }

    private List<Size> wideSizes() {
        return target.is64Bit() ? List.of(B32, B64) : List.of(B32);
    }

    private List<Register> registers(Size size) {
        return size == B8 && !target.is64Bit() ? words.subList(0, 4) : words;
    }

    private List<Operand> withAddresses(List<Register> registers) {
        List<Operand> operands = new ArrayList<>(registers);
        operands.addAll(addresses);
        return operands;
    }

    private List<Operand> immediates(Size size) {
        List<Operand> fitting = new ArrayList<>();
        if (size == B32 && !target.description().positionIndependent()) {
            fitting.add(new Immediate(0, "global"));
        }
        for (long value : IMMEDIATES) {
            if (signExtend(value, size) == value) {
                fitting.add(Immediate.of(value));
            }
        }
        return fitting;
    }

    private static long signExtend(long value, Size size) {
        int spare = Long.SIZE - Byte.SIZE * size.bytes();
        return value << spare >> spare;
    }

    private static String mnemonic(Opcode opcode) {
        return lower(opcode).replaceFirst("_.*", "");
    }

    private static String lower(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private String text(Operand operand, @Nullable Size size) {
        if (operand instanceof Address address) {
            return (size == null ? "" : sizeName(size) + " ptr ") + text(address);
        }
        if (operand instanceof Immediate immediate) {
            return Long.toString(immediate.value());
        }
        String name = lower((Register) operand);
        if (size == null || name.startsWith("xmm")) {
            return name;
        }
        boolean numbered = name.startsWith("r");
        return switch (size) {
            case B8 -> numbered ? name + "b" : name.replace("x", "") + "l";
            case B16 -> numbered ? name + "w" : name;
            case B32 -> numbered ? name + "d" : "e" + name;
            case B64 -> numbered ? name : "r" + name;
        };
    }

    private static String sizeName(Size size) {
        return switch (size) {
            case B8 -> "byte";
            case B16 -> "word";
            case B32 -> "dword";
            case B64 -> "qword";
        };
    }

    private String text(Address address) {
        List<String> terms = new ArrayList<>();
        if (address.base() != null) {
            terms.add(text(address.base(), target.word()));
        } else if (address.symbol() != null && !address.threadLocal() && target.is64Bit()) {
            terms.add("rip");
        }
        if (address.index() != null) {
            terms.add(text(address.index(), target.word()) + (address.scale() == 1 ? "" : "*" + address.scale()));
        }
        if (address.displacement() != 0 || terms.isEmpty()) {
            terms.add(Integer.toString(address.displacement()));
        }
        String segment = !address.threadLocal() ? "" : target.is64Bit() ? "fs:" : "gs:";
        return segment + "[" + String.join(" + ", terms).replace("+ -", "-") + "]";
    }

    private void expect(String mnemonic, String... operands) {
        expected.add((mnemonic + " " + String.join(", ", operands)).strip());
    }

    private void compare() {
        List<Disassembler.Line> lines = new Disassembler(target).decode(assembler.finish());
        for (int i = 0; i < lines.size(); i++) {
            String text = lines.get(i).text().replace("movabs", "mov").replace("xmmword ptr ", "");
            // Capstone shows a negative immediate now with a sign, and now as the bits of some operand size.
            boolean agrees = false;
            for (Size size : Size.values()) {
                agrees |= expected.get(i).equals(inDecimal(text, size));
            }
            assertEquals(expected.get(i), agrees ? expected.get(i) : text);
        }
        assertEquals(expected.size(), lines.size());
    }

    /** Reads a final unsigned number that fills {@code size} as a signed one. */
    private static String inDecimal(String text, Size size) {
        return NUMBER.matcher(text).replaceAll(match -> {
            long value = Long.parseUnsignedLong(match.group(2) != null ? match.group(2) : match.group(3), 16);
            if (match.group(1) != null) {
                return Long.toString(-value);
            }
            boolean fills = match.end() == text.length() && value >>> (Byte.SIZE * size.bytes() - 1) == 1;
            return Long.toString(fills ? signExtend(value, size) : value);
        });
    }
}
