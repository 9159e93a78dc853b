package stc.x86.select;

import static stc.x86.select.Input.ABSENT;

import org.jspecify.annotations.Nullable;
import stc.ir.Access;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.regalloc.Operation.Shape;
import stc.x86.encode.Immediate;
import stc.x86.encode.Opcode;
import stc.x86.encode.Size;
import stc.x86.select.Input.Origin;
import stc.x86.select.Instruction.Form;

/** Selects loads and stores, and finds the addressing mode that does most of the arithmetic for them. */
final class Memory {
    /** A displacement stays below this, so that adding a symbol's or a frame's offset cannot overflow it. */
    private static final long MAX_DISPLACEMENT = 1 << 28;

    private static final int MAX_SCALE_SHIFT = 3;

    private final Context context;

    Memory(Context context) {
        this.context = context;
    }

    void load(Instr load) {
        Size size = sizeOf(load);
        Instruction instruction = context.add(Form.COMPUTE);
        if (load.kind() == Kind.DOUBLE) {
            instruction.doing(Opcode.MOVSD, Size.B32);
        } else {
            instruction.doing(size == Size.B8 || size == Size.B16 ? Opcode.MOVZX : Opcode.MOV, size);
        }
        context.define(instruction.with(addressOf(instruction, load, 0)), load, Shape.FREE);
    }

    void address(Instr address) {
        Instruction instruction = context.add(Form.COMPUTE).doing(Opcode.LEA, context.target.word());
        context.define(instruction.with(addressOf(instruction, address, 0)), address, Shape.FREE);
    }

    void store(Instr store) {
        Instruction instruction = context.add(Form.EFFECT);
        store(instruction, addressOf(instruction, store, 1), store.arg(0), sizeOf(store));
    }

    void store(Instruction instruction, Input place, Instr value, Size size) {
        instruction.with(place);
        Immediate immediate = context.immediate(value);
        if (value.kind() == Kind.DOUBLE) {
            instruction.doing(Opcode.MOVSD_STORE, Size.B32).with(context.inRegister(instruction, value));
        } else if (immediate != null && (immediate.symbol() == null || size == Size.B32)) {
            instruction.doing(Opcode.MOV, size).with(new Input.Literal(immediate));
        } else {
            long registers = size == Size.B8 ? context.target.byteRegisters() : context.registersFor(Kind.WORD);
            instruction
                    .doing(Opcode.MOV, size)
                    .with(new Input.Held(instruction.use(context.valueOf(value), registers)));
        }
    }

    /** Whether the current instruction can read memory itself in place of this load, whatever its width. */
    boolean canFoldLoad(Instr instr) {
        return context.canFold(instr, Op.LOAD) || context.canFold(instr, Op.THREAD_LOAD);
    }

    boolean canFoldWholeLoad(Instr instr) {
        return canFoldLoad(instr) && (instr.kind() == Kind.DOUBLE || sizeOf(instr) == context.target.word());
    }

    /** A register, a slot, or the memory that the value would have been loaded from. */
    Input inRegisterOrMemory(Instruction user, Instr instr) {
        return canFoldWholeLoad(instr) ? addressOf(user, instr, 0) : context.inRegisterOrSlot(user, instr);
    }

    /** The same, or an immediate. */
    Input anyOperand(Instruction user, Instr instr) {
        Immediate immediate = context.immediate(instr);
        return immediate != null ? new Input.Literal(immediate) : inRegisterOrMemory(user, instr);
    }

    Size sizeOf(Instr access) {
        if (!(access.attribute() instanceof Access shape)) {
            return context.target.word();
        }
        return switch (shape.width()) {
            case U8 -> Size.B8;
            case U16 -> Size.B16;
            case U32 -> Size.B32;
            case WORD -> context.target.word();
            case DOUBLE -> Size.B64;
        };
    }

    /** The address of a memory operation, whose operands for it start at {@code first}. */
    Input addressOf(Instruction user, Instr access, int first) {
        if (access.is(Op.THREAD_LOAD) || access.is(Op.THREAD_STORE)) {
            return threadAddressOf(user, access, first);
        }
        Sum sum = new Sum();
        sum.base = access.arg(first);
        if (first + 1 < access.argCount()) {
            sum.index = access.arg(first + 1);
            sum.scale = access.attribute() instanceof Access shape ? shape.scale() : 1;
        }
        sum.displacement = Math.toIntExact(access.number());
        return sum.simplified(user);
    }

    private Input threadAddressOf(Instruction user, Instr access, int first) {
        int index = first < access.argCount() ? context.useInRegister(user, access.arg(first)) : ABSENT;
        return context.threadMemory(user, index, Math.toIntExact(access.number()));
    }

    /** The address {@code a + b}, if it saves an instruction to compute that sum with {@code lea}. */
    @Nullable
    Input sumOf(Instruction user, Instr a, Instr b) {
        Sum sum = new Sum();
        if (Context.isSmallConstant(b) && context.canFold(a, Op.ADD) && sum.displace(b.number())) {
            sum.base = a.arg(0);
            sum.index = a.arg(1);
        } else if (Context.isSmallConstant(b) && scaleShift(a) > 0 && sum.displace(b.number())) {
            sum.index = a;
        } else if (context.immediate(b) == null && (scaleShift(a) > 0 || scaleShift(b) > 0)) {
            sum.base = a;
            sum.index = b;
        } else {
            return null;
        }
        return sum.simplified(user);
    }

    /** The count of a foldable shift that a scale could do, or zero. */
    private int scaleShift(Instr instr) {
        boolean scales = context.canFold(instr, Op.SHL) && instr.arg(1).is(Op.CONST);
        return scales && instr.arg(1).number() <= MAX_SCALE_SHIFT
                ? (int) instr.arg(1).number()
                : 0;
    }

    /** An address whose parts are still IR values. */
    private final class Sum {
        Origin origin = Origin.PLAIN;

        @Nullable
        String symbol;

        @Nullable
        Instr base;

        @Nullable
        Instr index;

        int scale = 1;
        int displacement;

        Input simplified(Instruction user) {
            absorbBase();
            absorbIndex();
            absorbOrigin();
            if (base == null && scale == 1 && origin != Origin.STACK_SLOTS) {
                base = index;
                index = null;
            }
            int baseOperand = base == null ? ABSENT : context.useInRegister(user, base);
            int indexOperand = index == null ? ABSENT : context.useInRegister(user, index);
            return new Input.Memory(origin, symbol, baseOperand, indexOperand, index == null ? 1 : scale, displacement);
        }

        private void absorbBase() {
            if (base != null && isOffset(base) && displace(base.arg(1).number())) {
                base = base.arg(0);
            }
            if (base != null && index == null && context.canFold(base, Op.ADD)) {
                index = base.arg(1);
                base = base.arg(0);
            }
            if (base != null && index != null && scale == 1 && scaleShift(base) > 0) {
                Instr scaled = base;
                base = index;
                index = scaled;
            }
        }

        private void absorbIndex() {
            while (index != null) {
                if (Context.isSmallConstant(index) && displace(index.number() * scale)) {
                    index = null;
                } else if (isOffset(index) && displace(index.arg(1).number() * scale)) {
                    index = index.arg(0);
                } else if (scaleShift(index) > 0 && scale << scaleShift(index) <= 1 << MAX_SCALE_SHIFT) {
                    scale <<= scaleShift(index);
                    index = index.arg(0);
                } else {
                    return;
                }
            }
        }

        private void absorbOrigin() {
            if (base == null) {
                return;
            }
            boolean reachesSymbol = context.hasAbsoluteAddresses() || (context.target.is64Bit() && index == null);
            if (base.is(Op.STACK_SLOT) && displace(context.selection.stackOffset(base))) {
                origin = Origin.STACK_SLOTS;
                base = null;
            } else if (base.is(Op.SYMBOL_ADDRESS) && reachesSymbol && displace(base.number())) {
                symbol = Context.symbolOf(base);
                base = null;
            }
        }

        private boolean isOffset(Instr instr) {
            return context.canFold(instr, Op.ADD) && Context.isSmallConstant(instr.arg(1));
        }

        boolean displace(long offset) {
            boolean fits = Math.abs(displacement + offset) < MAX_DISPLACEMENT;
            displacement += fits ? (int) offset : 0;
            return fits;
        }
    }
}
