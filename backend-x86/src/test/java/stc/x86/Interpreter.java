package stc.x86;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import stc.ir.Access;
import stc.ir.Block;
import stc.ir.Callee;
import stc.ir.Condition;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.ir.layout.Layout;

/** Evaluates the machine operations as their documentation reads, in the surroundings that harness.c provides. */
final class Interpreter {
    private static final int ARGUMENT_AREA = 0;
    private static final int GLOBAL_AREA = 1024;
    private static final int THREAD_STATE = 2048;
    private static final int STACK_SLOTS = 3072;

    private final Layout layout;
    private final long[] values;
    private final ByteBuffer memory = ByteBuffer.allocate(4096).order(ByteOrder.LITTLE_ENDIAN);
    private final long[] arguments = {ARGUMENT_AREA, 12345, -7, Double.doubleToRawLongBits(1.5)};
    private @Nullable Block landing;

    private Interpreter(Function function, Layout layout) {
        this.layout = layout;
        values = new long[function.instrLimit()];
    }

    static long run(Function function, Layout layout) {
        Interpreter interpreter = new Interpreter(function, layout);
        Block block = function.entry();
        while (true) {
            Block next = interpreter.execute(block);
            if (next == null) {
                return interpreter.word(block.terminator(), 0);
            }
            interpreter.enter(next, next.predecessors().indexOf(block));
            block = next;
        }
    }

    private void enter(Block block, int edge) {
        List<Instr> phis = block.phis();
        long[] inputs = phis.stream().mapToLong(phi -> word(phi, edge)).toArray();
        for (int i = 0; i < inputs.length; i++) {
            values[phis.get(i).id()] = inputs[i];
        }
    }

    private @Nullable Block execute(Block block) {
        for (Instr instr : block.body()) {
            if (instr.attribute() instanceof Callee callee && callee.name().equals("leap")) {
                return Objects.requireNonNull(landing);
            }
            long result = evaluate(instr);
            values[instr.id()] = instr.kind() == Kind.DOUBLE ? result : layout.wrap(result);
        }
        Instr last = block.terminator();
        return switch (last.op()) {
            case JUMP -> block.successor(0);
            case BRANCH -> block.successor(holds(last) ? 0 : 1);
            case ADD_CHECKED, SUB_CHECKED, MUL_CHECKED -> block.successor(overflows(last) ? 1 : 0);
            case SET_JUMP -> {
                landing = block.successor(1);
                yield block.successor(0);
            }
            default -> null;
        };
    }

    private boolean overflows(Instr instr) {
        long a = word(instr, 0);
        long b = word(instr, 1);
        try {
            long exact = instr.is(Op.ADD_CHECKED)
                    ? Math.addExact(a, b)
                    : instr.is(Op.SUB_CHECKED) ? Math.subtractExact(a, b) : Math.multiplyExact(a, b);
            values[instr.id()] = exact;
            return layout.wrap(exact) != exact;
        } catch (ArithmeticException overflow) {
            return true;
        }
    }

    private boolean holds(Instr instr) {
        return instr.attribute(Condition.class).holds(word(instr, 0), word(instr, 1));
    }

    private long evaluate(Instr instr) {
        long a = instr.argCount() > 0 ? word(instr, 0) : 0;
        long b = instr.argCount() > 1 ? word(instr, 1) : 0;
        double x = Double.longBitsToDouble(a);
        double y = Double.longBitsToDouble(b);
        long unsigned = a & (-1L >>> (Long.SIZE - layout.wordBits()));
        return switch (instr.op()) {
            case PARAM -> arguments[(int) instr.number()];
            case CONST, CONST_DOUBLE -> instr.number();
            case SYMBOL_ADDRESS -> GLOBAL_AREA + instr.number();
            case STACK_SLOT -> STACK_SLOTS;
            case ADD -> a + b;
            case SUB -> a - b;
            case MUL -> a * b;
            case MUL_HIGH -> layout == Layout.WORD64 ? Math.multiplyHigh(a, b) : (a * b) >> Integer.SIZE;
            case DIV -> a / b;
            case REM -> a % b;
            case AND -> a & b;
            case OR -> a | b;
            case XOR -> a ^ b;
            case SHL -> a << b;
            case SHR -> unsigned >>> b;
            case SAR -> a >> b;
            case ROTATE_LEFT -> a << b | unsigned >>> (layout.wordBits() - b);
            case SELECT -> word(instr, holds(instr) ? 2 : 3);
            case FADD -> bits(x + y);
            case FSUB -> bits(x - y);
            case FMUL -> bits(x * y);
            case FDIV -> bits(x / y);
            case FSQRT -> bits(Math.sqrt(x));
            case FNEG -> bits(-x);
            case FABS -> bits(Math.abs(x));
            case WORD_TO_DOUBLE -> bits((double) a);
            case DOUBLE_TO_WORD -> (long) x;
            case DOUBLE_TO_BITS, BITS_TO_DOUBLE -> a;
            case ADDRESS -> address(instr, 0);
            case LOAD, THREAD_LOAD -> load(instr);
            case STORE, THREAD_STORE -> store(instr, a);
            case CALL -> instr.argCount() == 1 ? bits(x / 2) : 3 * a - b;
            case POLL -> 0;
            default -> throw new IllegalArgumentException(instr.op().name());
        };
    }

    private long load(Instr instr) {
        long value = 0;
        for (int i = 0; i < width(instr); i++) {
            value |= Byte.toUnsignedLong(memory.get(address(instr, 0) + i)) << (Byte.SIZE * i);
        }
        return value;
    }

    private long store(Instr instr, long value) {
        for (int i = 0; i < width(instr); i++) {
            memory.put(address(instr, 1) + i, (byte) (value >> (Byte.SIZE * i)));
        }
        return 0;
    }

    private int address(Instr instr, int first) {
        boolean thread = instr.is(Op.THREAD_LOAD) || instr.is(Op.THREAD_STORE);
        int index = thread ? first : first + 1;
        long base = thread ? THREAD_STATE : word(instr, first);
        long scaled =
                index < instr.argCount() ? word(instr, index) * access(instr).scale() : 0;
        return Math.toIntExact(base + scaled + instr.number());
    }

    private static Access access(Instr instr) {
        return instr.attribute() instanceof Access access ? access : Access.WORD;
    }

    private int width(Instr instr) {
        return switch (access(instr).width()) {
            case U8 -> 1;
            case U16 -> 2;
            case U32 -> 4;
            case WORD -> layout.wordSize();
            case DOUBLE -> 8;
        };
    }

    private long word(Instr instr, int operand) {
        return values[instr.arg(operand).id()];
    }

    private static long bits(double value) {
        return Double.doubleToRawLongBits(value);
    }
}
