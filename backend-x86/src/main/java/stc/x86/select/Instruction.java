package stc.x86.select;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import stc.ir.Position;
import stc.regalloc.Operation;
import stc.x86.encode.Flags;
import stc.x86.encode.Opcode;
import stc.x86.encode.Register;
import stc.x86.encode.Size;

/** An x86 instruction, or a short fixed sequence of them, whose operands are yet to be given registers. */
public final class Instruction extends Operation {
    /** What is emitted. A and B are the inputs. */
    public enum Form {
        /** Nothing: the result is a parameter that arrived in a register. */
        PARAMETER,
        /** The result is the address of this thread's state. Only in a library. */
        THREAD_STATE,
        /** {@code opcode result, A}. */
        COMPUTE,
        /** {@code mov result, A}, unless they are the same, and then {@code opcode result, B}. */
        UPDATE,
        /** {@code imul result, A, B} with an immediate B. */
        SCALE,
        /** {@code opcode A, B}, which writes memory or the flags. */
        EFFECT,
        /** Like EFFECT, with flags that the next CHOOSE reads. */
        COMPARE,
        /** The result is A if the condition holds, and otherwise B. */
        CHOOSE,
        /** {@code opcode B}, with A in AX, and results in AX and DX. */
        WIDE,
        /** Calls the symbol, or A if there is none. */
        CALL,
        /** Calls the symbol through a thunk, with the inputs as arguments. */
        PRESERVING_CALL,
        /** Compares the stack pointer with A, and calls the symbol through a thunk if it is below. */
        POLL,

        JUMP,
        /** Like EFFECT, and then to the first successor if the condition holds. */
        BRANCH,
        /** Like UPDATE or SCALE, and then to the second successor on overflow. */
        CHECKED,
        /** Like CALL, and then to the first successor if the answer is zero. */
        SET_JUMP,
        RETURN,
        /** Jumps to the symbol, or to A if there is none. */
        TAIL_CALL,
        TRAP
    }

    /** A part of a call's result, to be stored as soon as it returns: a register, or if null a float on the x87 stack. */
    public record Receipt(@Nullable Register register, Input place) {}

    private final Form form;
    private final Position position;
    private Opcode opcode = Opcode.MOV;
    private Size size = Size.B32;
    private @Nullable Input first;
    private @Nullable Input second;
    private @Nullable String symbol;
    private Flags condition = Flags.E;
    private boolean falseIfUnordered;
    private List<Receipt> receipts = List.of();
    private int poppedBytes;

    Instruction(Form form, Position position) {
        this.form = form;
        this.position = position;
    }

    Instruction doing(Opcode newOpcode, Size newSize) {
        opcode = newOpcode;
        size = newSize;
        return this;
    }

    /** Adds input A, or B if it has A. */
    Instruction with(Input input) {
        if (first == null) {
            first = input;
        } else {
            second = input;
        }
        return this;
    }

    Instruction naming(String name) {
        symbol = name;
        return this;
    }

    Instruction when(Flags flags, boolean butNotIfUnordered) {
        condition = flags;
        falseIfUnordered = butNotIfUnordered;
        return this;
    }

    void receiving(Receipt receipt) {
        receipts = Stream.concat(receipts.stream(), Stream.of(receipt)).toList();
    }

    void popping(int bytes) {
        poppedBytes = bytes;
    }

    public List<Receipt> receipts() {
        return receipts;
    }

    /** How much of its arguments the callee takes off the stack. */
    public int poppedBytes() {
        return poppedBytes;
    }

    public Form form() {
        return form;
    }

    public Position position() {
        return position;
    }

    public Opcode opcode() {
        return opcode;
    }

    public Size size() {
        return size;
    }

    public int inputCount() {
        return first == null ? 0 : second == null ? 1 : 2;
    }

    public Input first() {
        return Objects.requireNonNull(first);
    }

    public Input second() {
        return Objects.requireNonNull(second);
    }

    public @Nullable String symbol() {
        return symbol;
    }

    public Flags condition() {
        return condition;
    }

    /** Whether the condition also needs the parity flag clear, as the equality of doubles does. */
    public boolean isFalseIfUnordered() {
        return falseIfUnordered;
    }
}
