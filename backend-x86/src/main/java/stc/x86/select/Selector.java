package stc.x86.select;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import stc.ir.Block;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Op;
import stc.ir.Position;
import stc.regalloc.MachineBlock;
import stc.regalloc.Operation;
import stc.regalloc.Value;
import stc.x86.X86Target;
import stc.x86.encode.Opcode;
import stc.x86.encode.Register;
import stc.x86.encode.Size;
import stc.x86.select.Instruction.Form;

/**
 * Covers a lowered function with x86 instructions. It goes from the last instruction to the first, so that each may
 * absorb those that only it uses:
 *
 * <pre>
 * v1 = load "u32" #-1 v0
 * v2 = const #7                          cmp dword [v0 - 1], 7
 * branch "equal" v1, v2 -> b1, b2        jne b2
 * </pre>
 */
public final class Selector {
    private final Context context;
    private final Graph graph;
    private final Memory memory;
    private final Arithmetic arithmetic;
    private final Comparisons comparisons;
    private final Calls calls;

    private Selector(Function function, X86Target target, boolean isForLibrary) {
        context = new Context(function, target, isForLibrary);
        graph = new Graph(function, context.selection.procedure);
        memory = new Memory(context);
        arithmetic = new Arithmetic(context, memory);
        comparisons = new Comparisons(context, memory);
        calls = new Calls(context, memory, function);
    }

    /** It may tidy the function, but does not change its meaning. */
    public static Selection select(Function function, X86Target target, boolean isForLibrary) {
        tidy(function);
        Selector selector = new Selector(function, target, isForLibrary);
        List<MachineBlock> blocks = selector.context.selection.procedure.blocks();
        for (MachineBlock block : blocks) {
            selector.addPhis(block);
        }
        for (int i = blocks.size() - 1; i >= 0; i--) {
            selector.fill(blocks.get(i));
        }
        return selector.context.selection;
    }

    /** Drops unreachable blocks and phis with one operand, and puts the parameters before all else. */
    private static void tidy(Function function) {
        function.sortBlocks();
        for (Block block : function.blocks()) {
            if (block.predecessors().size() == 1) {
                for (Instr phi : block.phis()) {
                    phi.replaceWith(phi.arg(0));
                }
                block.phis().clear();
            }
        }
        Instr[] parameters = new Instr[function.parameters().size()];
        List<Instr> body = function.entry().takeBody();
        for (Instr instr : body) {
            if (instr.is(Op.PARAM) && parameters[(int) instr.number()] == null) {
                parameters[(int) instr.number()] = function.entry().add(instr);
            } else if (instr.is(Op.PARAM)) {
                instr.replaceWith(parameters[(int) instr.number()]);
            }
        }
        for (Instr instr : body) {
            if (!instr.is(Op.PARAM)) {
                function.entry().add(instr);
            }
        }
    }

    private void addPhis(MachineBlock block) {
        Block source = graph.originOf(block).block();
        if (source == null) {
            return;
        }
        for (Instr phi : source.phis()) {
            Value[] inputs = new Value[phi.argCount()];
            for (int i = 0; i < inputs.length; i++) {
                MachineBlock predecessor = block.predecessors().get(i);
                inputs[i] =
                        context.valueToCopy(phi.arg(graph.originOf(predecessor).input()));
            }
            block.addPhi(context.valueOf(phi), inputs);
        }
    }

    private void fill(MachineBlock block) {
        Graph.Origin origin = graph.originOf(block);
        Block source = origin.block();
        Block join = origin.join();
        if (join != null && Graph.isSharedReturn(join)) {
            context.begin(join.terminator(), null);
            calls.returning(returnedFrom(join, origin.input()));
            prepend(block);
        } else if (source != null) {
            select(source.terminator(), block);
        } else {
            block.operations().add(new Instruction(Form.JUMP, Position.NONE));
        }
        List<Instr> body = source == null ? List.of() : source.body();
        for (int i = body.size() - 1; i >= 0; i--) {
            Instr instr = body.get(i);
            if (instr.is(Op.CALL) || instr.is(Op.CALL_INDIRECT) || instr.is(Op.PARAM)) {
                findThreadState(block);
            }
            if (instr.op().effect() == Op.Effect.WRITES || (context.isNeeded(instr) && !Context.isConstant(instr))) {
                select(instr, block);
            }
        }
        findThreadState(block);
        Collections.reverse(block.operations());
    }

    /** Loading the pointer again after a call costs less than keeping it. */
    private void findThreadState(MachineBlock block) {
        Instruction load = context.defineThreadState();
        if (load != null) {
            block.operations().add(load);
        }
    }

    private static List<Instr> returnedFrom(Block join, int input) {
        List<Instr> values = new ArrayList<>(1);
        for (Instr value : join.terminator().args()) {
            values.add(value.is(Op.PHI) && value.block().equals(join) ? value.arg(input) : value);
        }
        return values;
    }

    private void select(Instr instr, MachineBlock block) {
        context.begin(instr, block.loop());
        select(instr, context.target.word());
        prepend(block);
    }

    /** A block's list is kept backwards until the block is done. */
    private void prepend(MachineBlock block) {
        List<Operation> operations = block.operations();
        for (int i = context.selected.size() - 1; i >= 0; i--) {
            operations.add(context.selected.get(i));
        }
    }

    private void select(Instr instr, Size word) {
        switch (instr.op()) {
            case PARAM -> calls.parameter(instr);
            case ADD -> arithmetic.add(instr);
            case SUB -> arithmetic.subtract(instr);
            case MUL -> arithmetic.multiply(instr, Form.UPDATE);
            case MUL_HIGH -> arithmetic.wide(instr, Opcode.IMUL_WIDE, Register.DX);
            case DIV -> arithmetic.wide(instr, Opcode.IDIV, Register.AX);
            case REM -> arithmetic.wide(instr, Opcode.IDIV, Register.DX);
            case AND -> arithmetic.and(instr);
            case OR -> arithmetic.commutative(instr, Opcode.OR, word);
            case XOR -> arithmetic.commutative(instr, Opcode.XOR, word);
            case SHL -> arithmetic.shift(instr, Opcode.SHL);
            case SHR -> arithmetic.shift(instr, Opcode.SHR);
            case SAR -> arithmetic.shift(instr, Opcode.SAR);
            case ROTATE_LEFT -> arithmetic.shift(instr, Opcode.ROL);
            case SELECT -> comparisons.select(instr);

            case FADD -> arithmetic.commutative(instr, Opcode.ADDSD, Size.B32);
            case FSUB -> arithmetic.ordered(instr, Opcode.SUBSD, Size.B32);
            case FMUL -> arithmetic.commutative(instr, Opcode.MULSD, Size.B32);
            case FDIV -> arithmetic.ordered(instr, Opcode.DIVSD, Size.B32);
            case FSQRT -> arithmetic.unary(instr, instr.arg(0), Opcode.SQRTSD, Size.B32);
            case FNEG -> arithmetic.maskSign(instr, Opcode.XORPS, Long.MIN_VALUE);
            case FABS -> arithmetic.maskSign(instr, Opcode.ANDPS, Long.MAX_VALUE);
            case WORD_TO_DOUBLE -> arithmetic.convert(instr, instr.arg(0), Opcode.CVTSI2SD, word);
            case DOUBLE_TO_WORD -> arithmetic.convert(instr, instr.arg(0), Opcode.CVTTSD2SI, word);
            case DOUBLE_TO_BITS -> arithmetic.doubleToBits(instr);
            case BITS_TO_DOUBLE -> arithmetic.convert(instr, instr.arg(0), Opcode.MOVQ_TO_SSE, word);

            case LOAD, THREAD_LOAD -> memory.load(instr);
            case STORE, THREAD_STORE -> memory.store(instr);
            case ADDRESS -> memory.address(instr);

            case CALL -> calls.call(instr);
            case CALL_INDIRECT -> calls.callIndirect(instr);
            case CALL_FOREIGN -> new ForeignCalls(context, calls, instr).select(instr);
            case POLL -> calls.poll();

            case JUMP -> context.add(Form.JUMP);
            case BRANCH -> comparisons.branch(instr);
            case ADD_CHECKED -> arithmetic.checked(instr, Opcode.ADD);
            case SUB_CHECKED -> arithmetic.checked(instr, Opcode.SUB);
            case MUL_CHECKED -> arithmetic.multiply(instr, Form.CHECKED);
            case SET_JUMP -> calls.setJump(instr);
            case RETURN -> calls.returning(List.of(instr.args()));
            case TAIL_CALL -> calls.tailCall(instr);
            case UNREACHABLE -> context.add(Form.TRAP);
            default -> throw new IllegalArgumentException(instr.op() + " is not a machine operation");
        }
    }
}
