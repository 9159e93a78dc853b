package stc.x86.select;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import stc.ir.Attribute;
import stc.ir.Block;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.ir.Position;
import stc.ir.layout.ThreadField;
import stc.regalloc.Bank;
import stc.regalloc.Loop;
import stc.regalloc.Operation.Shape;
import stc.regalloc.RegisterFile;
import stc.regalloc.Value;
import stc.x86.X86Target;
import stc.x86.encode.Immediate;

/**
 * What the parts of the selector share: the value that stands for each IR instruction, and what may be folded into the
 * one being selected. Selection runs backwards, so an instruction that nothing has asked the value of needs no code.
 */
final class Context {
    final X86Target target;
    final Selection selection;

    /** The instructions selected for the current IR instruction, in the order in which they run. */
    final List<Instruction> selected = new ArrayList<>();

    private final Value[] values;
    /** For a constant, the loop that its entry in {@link #values} was made for. */
    private final @Nullable Loop[] scopes;

    private final int[] useCounts;
    /** Equal for two instructions if they are in one block and nothing writes memory between them. */
    private final int[] epochs;

    private Instr current;
    private @Nullable Loop loop;

    /** What the instructions selected since the last call use, and is yet to be defined. */
    private @Nullable Value threadState;

    Context(Function function, X86Target target, boolean isForLibrary) {
        this.target = target;
        selection = new Selection(function.instrLimit());
        values = selection.values;
        selection.isForLibrary = isForLibrary;
        scopes = new Loop[values.length];
        useCounts = new int[values.length];
        epochs = new int[values.length];
        current = function.entry().terminator();
        int epoch = 0;
        for (Block block : function.blocks()) {
            for (Instr phi : block.phis()) {
                survey(phi, epoch);
            }
            for (Instr instr : block.body()) {
                survey(instr, epoch);
                epoch += instr.op().effect() == Op.Effect.WRITES ? 1 : 0;
            }
            survey(block.terminator(), epoch++);
        }
    }

    private void survey(Instr instr, int epoch) {
        epochs[instr.id()] = epoch;
        for (int i = 0; i < instr.argCount(); i++) {
            useCounts[instr.arg(i).id()]++;
        }
        selection.usesDoubles |= instr.kind() == Kind.DOUBLE;
        if (instr.is(Op.STACK_SLOT)) {
            int word = target.word().bytes();
            selection.stackOffsets[instr.id()] = selection.stackSlotBytes;
            selection.stackSlotBytes += Math.toIntExact((instr.number() + word - 1) & -word);
        }
    }

    /** Starts on an instruction, whose code will run in {@code around}. */
    void begin(Instr instr, @Nullable Loop around) {
        current = instr;
        loop = around;
        selected.clear();
    }

    /** Appends an instruction. */
    Instruction add(Instruction.Form form) {
        Instruction instruction = new Instruction(form, current.position());
        selected.add(instruction);
        return instruction;
    }

    /** Whether a symbol's address is a number that an instruction can hold. */
    boolean hasAbsoluteAddresses() {
        return !target.description().positionIndependent() && !selection.isForLibrary;
    }

    /** A word of this thread's state, which a library reaches through a pointer. */
    Input.Memory threadMemory(Instruction user, int index, int displacement) {
        if (!selection.isForLibrary) {
            return new Input.Memory(Input.Origin.THREAD, ThreadField.SYMBOL, index, Input.ABSENT, 1, displacement);
        }
        if (threadState == null) {
            threadState = newValue(Kind.WORD);
        }
        int base = user.use(threadState, registersFor(Kind.WORD));
        return new Input.Memory(Input.Origin.PLAIN, null, base, index, 1, displacement);
    }

    /** The instruction that loads that pointer, if any has used it since this was last asked. */
    @Nullable
    Instruction defineThreadState() {
        if (threadState == null) {
            return null;
        }
        Instruction load = new Instruction(Instruction.Form.THREAD_STATE, Position.NONE);
        load.define(threadState, registersFor(Kind.WORD), Shape.FREE);
        threadState = null;
        return load;
    }

    boolean isNeeded(Instr instr) {
        return values[instr.id()] != null;
    }

    /** Whether the instruction is made anew wherever it is wanted. */
    static boolean isConstant(Instr instr) {
        return instr.is(Op.CONST)
                || instr.is(Op.CONST_DOUBLE)
                || instr.is(Op.SYMBOL_ADDRESS)
                || instr.is(Op.STACK_SLOT);
    }

    Value valueOf(Instr instr) {
        int id = instr.id();
        if (isConstant(instr) && (loop == null || !loop.equals(scopes[id]))) {
            values[id] = newConstant(instr, loop);
            scopes[id] = loop;
        } else if (values[id] == null) {
            values[id] = newValue(instr.kind());
        }
        return values[id];
    }

    /** The same for a value that is only copied somewhere, which a constant needs no register of its own for. */
    Value valueToCopy(Instr instr) {
        return isConstant(instr) ? newConstant(instr, null) : valueOf(instr);
    }

    Value newValue(Kind kind) {
        return selection.procedure.newValue(bankOf(kind), Value.Home.SLOT);
    }

    /** Declares that a parameter is on the stack. */
    void receiveOnStack(Instr parameter, int offset) {
        Value value = selection.procedure.newValue(bankOf(parameter.kind()), Value.Home.ARGUMENT);
        selection.setSource(value, new Selection.Source(parameter, offset));
        values[parameter.id()] = value;
    }

    private Value newConstant(Instr instr, @Nullable Loop scope) {
        Value value = selection.procedure.newConstant(bankOf(instr.kind()), scope);
        selection.setSource(value, new Selection.Source(instr, selection.stackOffset(instr)));
        return value;
    }

    private static Bank bankOf(Kind kind) {
        return kind == Kind.DOUBLE ? Bank.DOUBLE : Bank.WORD;
    }

    long registersFor(Kind kind) {
        return target.registers().of(bankOf(kind));
    }

    /** Whether {@code instr} is that operation, and can be done by the current instruction instead of on its own. */
    boolean canFold(Instr instr, Op op) {
        if (!instr.is(op) || useCounts[instr.id()] != 1) {
            return false;
        }
        return op.effect() == Op.Effect.READS
                ? epochs[instr.id()] == epochs[current.id()]
                : instr.block().equals(current.block());
    }

    /** The immediate operand that stands for a value, if there is one. */
    @Nullable
    Immediate immediate(Instr instr) {
        if (isSmallConstant(instr)) {
            return Immediate.of(instr.number());
        }
        boolean absolute = instr.is(Op.SYMBOL_ADDRESS) && hasAbsoluteAddresses();
        return absolute ? new Immediate(instr.number(), symbolOf(instr)) : null;
    }

    static boolean isSmallConstant(Instr instr) {
        return instr.is(Op.CONST) && instr.number() == (int) instr.number();
    }

    static boolean isConstant(Instr instr, long number) {
        return instr.is(Op.CONST) && instr.number() == number;
    }

    static String symbolOf(Instr address) {
        return address.attribute(Attribute.Name.class).text();
    }

    int useInRegister(Instruction user, Instr instr) {
        return user.use(valueOf(instr), registersFor(instr.kind()));
    }

    Input inRegister(Instruction user, Instr instr) {
        return new Input.Held(useInRegister(user, instr));
    }

    /** A register or a slot. A constant that no instruction could hold is in memory too. */
    Input inRegisterOrSlot(Instruction user, Instr instr) {
        boolean pooled = instr.is(Op.CONST_DOUBLE) || (instr.is(Op.CONST) && !isSmallConstant(instr));
        long home = isConstant(instr) && !pooled ? 0 : RegisterFile.HOME;
        return new Input.Held(user.use(valueOf(instr), registersFor(instr.kind()) | home));
    }

    /** For a value that the emitter copies to the result, and can therefore make on the spot if it is a constant. */
    Input anywhere(Instruction user, Instr instr) {
        return new Input.Held(user.use(valueToCopy(instr), registersFor(instr.kind()) | RegisterFile.HOME));
    }

    void define(Instruction instruction, Instr instr, Shape shape) {
        instruction.define(valueOf(instr), registersFor(instr.kind()), shape);
    }
}
