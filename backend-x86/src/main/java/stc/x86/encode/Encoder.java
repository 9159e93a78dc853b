package stc.x86.encode;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import stc.ir.object.Relocation;

/** Appends instructions to a buffer, each in its shortest form. The destination comes first, as Intel writes it. */
public class Encoder {
    private static final int REX = 0x40;
    private static final int REX_W = 8;
    private static final int OPERAND_SIZE_PREFIX = 0x66;
    private static final int FS_PREFIX = 0x64;
    private static final int GS_PREFIX = 0x65;
    private static final int MOD_DISPLACEMENT_8 = 1;
    private static final int MOD_DISPLACEMENT_32 = 2;
    private static final int MOD_REGISTER = 3;
    /** As a base this says that a SIB byte follows, and as an index that there is none. */
    private static final int ESCAPE = 4;
    /** As a base with no displacement, this says that there is no base but a 32-bit displacement. */
    private static final int NO_BASE = 5;

    final boolean is64Bit;
    final List<Relocation> relocations = new ArrayList<>();
    byte[] bytes = new byte[256];
    int length;

    Encoder(boolean is64Bit) {
        this.is64Bit = is64Bit;
    }

    public void emit(Opcode opcode, Size size) {
        if (size == Size.B64) {
            put(REX | REX_W);
        }
        putCode(opcode.code);
    }

    public void emit(Opcode opcode, Size size, Operand operand) {
        if (operand instanceof Immediate immediate && opcode == Opcode.PUSH) {
            put(immediate.fitsByte() ? 0x6A : 0x68);
            putImmediate(immediate, immediate.fitsByte() ? 1 : 4);
        } else if (operand instanceof Register register && (opcode == Opcode.PUSH || opcode == Opcode.POP)) {
            withRegisterInCode(opcode == Opcode.PUSH ? 0x50 : 0x58, Size.B32, register);
        } else {
            withExtension(opcode.code, size, opcode.extension, operand, 0);
        }
    }

    public void emit(Opcode opcode, Size size, Operand first, Operand second) {
        switch (opcode.family) {
            case ARITHMETIC -> arithmetic(opcode.extension, size, first, second);
            case TEST -> test(size, first, second);
            case MOVE -> move(size, first, second);
            case SHIFT -> shift(opcode.extension, size, first, second);
            case TO_REGISTER -> withRegister(opcode.prefix, opcode.code, size, (Register) first, second, 0);
            case FROM_REGISTER -> withRegister(opcode.prefix, opcode.code, size, (Register) second, first, 0);
            case EXTEND -> extend(opcode.code, size, (Register) first, second);
            case UNARY, BARE -> throw new IllegalArgumentException(opcode + " does not take two operands");
        }
    }

    public void multiply(Size size, Register target, Operand source, Immediate factor) {
        int width = factor.fitsByte() ? 1 : 4;
        withRegister(0, factor.fitsByte() ? 0x6B : 0x69, size, target, source, width);
        putImmediate(factor, width);
    }

    public void moveIf(Flags flags, Size size, Register target, Operand source) {
        withRegister(0, 0x0F40 + flags.code(), size, target, source, 0);
    }

    public void call(String symbol) {
        put(0xE8);
        putRelocated(Relocation.Type.CALL, symbol, -4);
    }

    public void jump(String symbol) {
        put(0xE9);
        putRelocated(Relocation.Type.CALL, symbol, -4);
    }

    /** Pushes the address of the next instruction. Processors know that this call has no return to predict. */
    void callNextInstruction() {
        put(0xE8);
        putNumber(0, 4);
    }

    /** Returns, and drops {@code count} bytes of arguments. */
    public void returnAndPop(int count) {
        put(0xC2);
        putNumber(count, 2);
    }

    private void arithmetic(int operation, Size size, Operand first, Operand second) {
        if (!(second instanceof Immediate immediate)) {
            eitherWay(sized(operation << 3 | 1, size), size, first, second);
        } else if (immediate.fitsByte() && size != Size.B8) {
            withImmediate(0x83, size, operation, first, immediate, 1);
        } else {
            withImmediate(sized(0x81, size), size, operation, first, immediate, immediateWidth(size));
        }
    }

    private void test(Size size, Operand first, Operand second) {
        if (!(second instanceof Immediate immediate)) {
            withRegister(0, sized(0x85, size), size, (Register) second, first, 0);
        } else if (first == Register.AX && size == Size.B8) {
            put(0xA8);
            putImmediate(immediate, 1);
        } else {
            withImmediate(sized(0xF7, size), size, 0, first, immediate, immediateWidth(size));
        }
    }

    private void move(Size size, Operand first, Operand second) {
        if (!(second instanceof Immediate immediate)) {
            eitherWay(sized(0x89, size), size, first, second);
            return;
        }
        long value = immediate.value();
        if (first instanceof Register register && (size == Size.B32 || (size == Size.B64 && value >>> 32 == 0))) {
            withRegisterInCode(0xB8, Size.B32, register);
            putImmediate(immediate, 4);
        } else if (first instanceof Register register && size == Size.B64 && value != (int) value) {
            withRegisterInCode(0xB8, size, register);
            putImmediate(immediate, 8);
        } else {
            withImmediate(sized(0xC7, size), size, 0, first, immediate, immediateWidth(size));
        }
    }

    /** The count is an immediate or {@link Register#CX}. */
    private void shift(int operation, Size size, Operand first, Operand count) {
        if (!(count instanceof Immediate immediate)) {
            withExtension(0xD3, size, operation, first, 0);
        } else if (immediate.value() == 1) {
            withExtension(0xD1, size, operation, first, 0);
        } else {
            withImmediate(0xC1, size, operation, first, immediate, 1);
        }
    }

    private void extend(int code, Size size, Register target, Operand source) {
        int rex = size == Size.B8 ? byteRex(source) : 0;
        encode(0, size == Size.B8 ? code : code + 1, rex, target.code(), source, 0);
    }

    /** {@code storing} is the opcode whose ModRM operand is the destination. The one that loads is two more. */
    private void eitherWay(int storing, Size size, Operand first, Operand second) {
        if (second instanceof Register register) {
            withRegister(0, storing, size, register, first, 0);
        } else {
            withRegister(0, storing + 2, size, (Register) first, second, 0);
        }
    }

    private static int sized(int code, Size size) {
        return size == Size.B8 ? code - 1 : code;
    }

    private static int immediateWidth(Size size) {
        return Math.min(size.bytes(), 4);
    }

    private void withImmediate(int code, Size size, int extension, Operand operand, Immediate immediate, int width) {
        withExtension(code, size, extension, operand, width);
        putImmediate(immediate, width);
    }

    private void withExtension(int code, Size size, int extension, Operand operand, int trailing) {
        encode(size == Size.B16 ? OPERAND_SIZE_PREFIX : 0, code, rexFor(size, operand), extension, operand, trailing);
    }

    private void withRegister(int prefix, int code, Size size, Register register, Operand other, int trailing) {
        int rex = rexFor(size, register) | rexFor(size, other);
        encode(size == Size.B16 ? OPERAND_SIZE_PREFIX : prefix, code, rex, register.code(), other, trailing);
    }

    private void withRegisterInCode(int code, Size size, Register register) {
        putRex(rexFor(size, register) | high(register));
        put(code + (register.code() & 7));
    }

    private static int rexFor(Size size, Operand operand) {
        return size == Size.B64 ? REX_W : size == Size.B8 ? byteRex(operand) : 0;
    }

    /** Without a REX prefix, the byte registers from the fifth on would mean AH to BH. */
    private static int byteRex(Operand operand) {
        return operand instanceof Register register && register.code() >= 4 ? REX : 0;
    }

    /** {@code trailing} counts the bytes of any immediate, which a displacement from the instruction's end spans. */
    private void encode(int prefix, int code, int rex, int field, Operand operand, int trailing) {
        int extensions = rex | (field >> 3) << 2;
        if (operand instanceof Address address) {
            extensions |= high(address.index()) << 1 | high(address.base());
            if (address.threadLocal()) {
                put(is64Bit ? FS_PREFIX : GS_PREFIX);
            }
        } else {
            extensions |= high((Register) operand);
        }
        if (prefix != 0) {
            put(prefix);
        }
        putRex(extensions);
        putCode(code);
        if (operand instanceof Address address) {
            putAddress(field, address, trailing);
        } else {
            putFields(MOD_REGISTER, field, ((Register) operand).code());
        }
    }

    private static int high(@Nullable Register register) {
        return register == null ? 0 : register.code() >> 3;
    }

    private void putRex(int bits) {
        if (bits != 0 && !is64Bit) {
            throw new IllegalArgumentException("i386 has no such register or size");
        } else if (bits != 0) {
            put(REX | bits);
        }
    }

    private void putAddress(int field, Address address, int trailing) {
        Register base = address.base();
        Register index = address.index();
        String symbol = address.symbol();
        if (is64Bit && symbol != null && !address.threadLocal()) {
            putFields(0, field, NO_BASE);
            putRelocated(Relocation.Type.RELATIVE, symbol, address.displacement() - 4L - trailing);
            return;
        }
        int mode = base == null ? 0 : displacementMode(base, address);
        int baseCode = base == null ? NO_BASE : base.code() & 7;
        if (index != null || baseCode == ESCAPE || (base == null && is64Bit)) {
            putFields(mode, field, ESCAPE);
            putFields(Integer.numberOfTrailingZeros(address.scale()), index == null ? ESCAPE : index.code(), baseCode);
        } else {
            putFields(mode, field, baseCode);
        }
        if (symbol != null) {
            Relocation.Type type = address.threadLocal() ? Relocation.Type.THREAD_LOCAL : Relocation.Type.ABSOLUTE;
            putRelocated(type, symbol, address.displacement());
        } else if (base == null || mode != 0) {
            putNumber(address.displacement(), mode == MOD_DISPLACEMENT_8 ? 1 : 4);
        }
    }

    private static int displacementMode(Register base, Address address) {
        int displacement = address.displacement();
        if (address.symbol() != null || displacement != (byte) displacement) {
            return MOD_DISPLACEMENT_32;
        }
        return displacement == 0 && (base.code() & 7) != NO_BASE ? 0 : MOD_DISPLACEMENT_8;
    }

    /** A ModRM or SIB byte. */
    private void putFields(int top, int middle, int bottom) {
        put(top << 6 | (middle & 7) << 3 | (bottom & 7));
    }

    private void putImmediate(Immediate immediate, int width) {
        if (immediate.symbol() != null) {
            putRelocated(Relocation.Type.ABSOLUTE, immediate.symbol(), immediate.value());
        } else {
            putNumber(immediate.value(), width);
        }
    }

    private void putRelocated(Relocation.Type type, String symbol, long addend) {
        relocations.add(new Relocation(length, type, symbol, addend));
        putNumber(0, 4);
    }

    private void putCode(int code) {
        if (code > 0xFF) {
            put(code >> 8);
        }
        put(code);
    }

    private void putNumber(long value, int width) {
        for (int i = 0; i < width; i++) {
            put((int) (value >> (Byte.SIZE * i)));
        }
    }

    private void put(int value) {
        if (length == bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * length);
        }
        bytes[length++] = (byte) value;
    }
}
