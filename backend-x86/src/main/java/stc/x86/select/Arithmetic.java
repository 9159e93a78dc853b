package stc.x86.select;

import static stc.x86.encode.Register.AX;
import static stc.x86.encode.Register.CX;
import static stc.x86.encode.Register.DX;

import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.regalloc.Operation.Shape;
import stc.x86.encode.Immediate;
import stc.x86.encode.Opcode;
import stc.x86.encode.Register;
import stc.x86.encode.Size;
import stc.x86.select.Instruction.Form;

/** Selects arithmetic on words and doubles. */
final class Arithmetic {
    private final Context context;
    private final Memory memory;
    private final Size word;

    Arithmetic(Context context, Memory memory) {
        this.context = context;
        this.memory = memory;
        word = context.target.word();
    }

    void add(Instr instr) {
        int left = leftOperand(instr);
        Instruction lea = new Instruction(Form.COMPUTE, instr.position()).doing(Opcode.LEA, word);
        Input sum = memory.sumOf(lea, instr.arg(left), instr.arg(1 - left));
        if (sum == null) {
            commutative(instr, Opcode.ADD, word);
        } else {
            context.selected.add(lea.with(sum));
            context.define(lea, instr, Shape.FREE);
        }
    }

    void subtract(Instr instr) {
        if (Context.isConstant(instr.arg(0), 0)) {
            unary(instr, instr.arg(1), Opcode.NEG, word);
        } else {
            ordered(instr, Opcode.SUB, word);
        }
    }

    void and(Instr instr) {
        Instr mask = instr.arg(1 - leftOperand(instr));
        Instr value = instr.arg(leftOperand(instr));
        if (word == Size.B64 && Context.isConstant(mask, 0xFFFF_FFFFL)) {
            convert(instr, value, Opcode.MOV, Size.B32);
        } else if (word == Size.B64 && Context.isConstant(mask, 0xFF)) {
            convert(instr, value, Opcode.MOVZX, Size.B8);
        } else {
            // A 32-bit operation clears the upper half, as such a mask would.
            commutative(instr, Opcode.AND, mask.is(Op.CONST) && mask.number() >>> 32 == 0 ? Size.B32 : word);
        }
    }

    void multiply(Instr instr, Form form) {
        int left = leftOperand(instr);
        Instr factor = instr.arg(1 - left);
        if (!Context.isSmallConstant(factor)) {
            update(context.add(form).doing(Opcode.IMUL, word), instr, left, true);
            return;
        }
        long number = factor.number();
        if (form == Form.UPDATE && (number == 3 || number == 5 || number == 9)) {
            Instruction lea = context.add(Form.COMPUTE).doing(Opcode.LEA, word);
            int operand = context.useInRegister(lea, instr.arg(left));
            lea.with(new Input.Memory(Input.Origin.PLAIN, null, operand, operand, (int) number - 1, 0));
            context.define(lea, instr, Shape.FREE);
            return;
        }
        Instruction scale = context.add(form == Form.UPDATE ? Form.SCALE : form).doing(Opcode.IMUL, word);
        scale.with(memory.inRegisterOrMemory(scale, instr.arg(left))).with(new Input.Literal(Immediate.of(number)));
        context.define(scale, instr, Shape.FREE);
    }

    /** An addition or subtraction that may overwrite an operand, since the overflow edge can get it back. */
    void checked(Instr instr, Opcode opcode) {
        int left = opcode == Opcode.ADD ? leftOperand(instr) : 0;
        Instr a = instr.arg(left);
        Instr b = instr.arg(1 - left);
        Immediate immediate = context.immediate(b);
        Instruction instruction = context.add(Form.CHECKED).doing(opcode, word);
        instruction.with(context.inRegisterOrSlot(instruction, a));
        instruction.with(immediate != null ? new Input.Literal(immediate) : context.inRegisterOrSlot(instruction, b));
        boolean exchangeable = opcode == Opcode.ADD && immediate == null;
        context.define(instruction, instr, exchangeable ? Shape.COMMUTATIVE : Shape.IN_PLACE);
        if (!a.equals(b)) {
            instruction.markAsReversible();
        }
    }

    void commutative(Instr instr, Opcode opcode, Size size) {
        update(context.add(Form.UPDATE).doing(opcode, size), instr, leftOperand(instr), true);
    }

    void ordered(Instr instr, Opcode opcode, Size size) {
        update(context.add(Form.UPDATE).doing(opcode, size), instr, 0, false);
    }

    private void update(Instruction instruction, Instr instr, int left, boolean commutes) {
        Instr a = instr.arg(left);
        Instr b = instr.arg(1 - left);
        boolean takesImmediate = instruction.opcode() != Opcode.IMUL && context.immediate(b) != null;
        boolean exchangeable = commutes && !takesImmediate && !memory.canFoldWholeLoad(b);
        instruction.with(exchangeable ? context.inRegisterOrSlot(instruction, a) : context.anywhere(instruction, a));
        instruction.with(
                takesImmediate ? memory.anyOperand(instruction, b) : memory.inRegisterOrMemory(instruction, b));
        context.define(instruction, instr, exchangeable ? Shape.COMMUTATIVE : Shape.IN_PLACE);
    }

    /** Which operand of a commutative operation should come first, so that a constant or a load comes second. */
    private int leftOperand(Instr instr) {
        if (Context.isConstant(instr.arg(1))) {
            return 0;
        }
        boolean loadsFirst = memory.canFoldWholeLoad(instr.arg(0)) && !memory.canFoldWholeLoad(instr.arg(1));
        return Context.isConstant(instr.arg(0)) || loadsFirst ? 1 : 0;
    }

    void shift(Instr instr, Opcode opcode) {
        Instruction instruction = context.add(Form.UPDATE).doing(opcode, word);
        instruction.with(context.anywhere(instruction, instr.arg(0)));
        Instr count = instr.arg(1);
        if (count.is(Op.CONST)) {
            instruction.with(new Input.Literal(Immediate.of(count.number() & (word.bytes() * Byte.SIZE - 1))));
        } else {
            instruction.with(new Input.Held(instruction.use(context.valueOf(count), CX.bit())));
        }
        context.define(instruction, instr, Shape.IN_PLACE);
    }

    /** A division or full multiplication, whose wanted half arrives in {@code result}. */
    void wide(Instr instr, Opcode opcode, Register result) {
        long pair = Register.setOf(AX, DX);
        int left = opcode == Opcode.IMUL_WIDE && Context.isConstant(instr.arg(1)) ? 1 : 0;
        Instruction instruction = context.add(Form.WIDE).doing(opcode, word);
        instruction.with(new Input.Held(instruction.use(context.valueToCopy(instr.arg(left)), AX.bit())));
        long others = context.registersFor(Kind.WORD) & ~pair;
        instruction.with(new Input.Held(instruction.use(context.valueOf(instr.arg(1 - left)), others)));
        instruction.clobber(pair);
        instruction.define(context.valueOf(instr), result.bit(), Shape.FREE);
    }

    void unary(Instr instr, Instr operand, Opcode opcode, Size size) {
        Instruction instruction = context.add(Form.UPDATE).doing(opcode, size);
        context.define(instruction.with(context.anywhere(instruction, operand)), instr, Shape.IN_PLACE);
    }

    /** Changes the sign of a double by combining it with a mask of these bits. */
    void maskSign(Instr instr, Opcode opcode, long mask) {
        Instruction instruction = context.add(Form.UPDATE).doing(opcode, Size.B32);
        instruction.with(context.anywhere(instruction, instr.arg(0))).with(new Input.Literal(Immediate.of(mask)));
        context.define(instruction, instr, Shape.IN_PLACE);
    }

    void convert(Instr instr, Instr operand, Opcode opcode, Size size) {
        Instruction instruction = context.add(Form.COMPUTE).doing(opcode, size);
        context.define(instruction.with(context.inRegisterOrSlot(instruction, operand)), instr, Shape.FREE);
    }

    void doubleToBits(Instr instr) {
        Instruction instruction = context.add(Form.COMPUTE).doing(Opcode.MOVQ_FROM_SSE, word);
        context.define(instruction.with(context.inRegister(instruction, instr.arg(0))), instr, Shape.FREE);
    }
}
