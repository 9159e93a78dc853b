package stc.x86.select;

import static stc.x86.encode.Register.AX;
import static stc.x86.encode.Register.XMM0;

import java.util.List;
import stc.ir.Callee;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.ir.layout.ThreadField;
import stc.regalloc.Operation.Shape;
import stc.regalloc.RegisterFile;
import stc.x86.X86Target;
import stc.x86.encode.Immediate;
import stc.x86.encode.Register;
import stc.x86.select.Input.Origin;
import stc.x86.select.Instruction.Form;

/** Selects both sides of the calling convention: parameters and returns, arguments and calls. */
final class Calls {
    private static final String POLL = "stc_poll";
    private static final String SET_JUMP = "_setjmp";

    private final Context context;
    private final Memory memory;
    private final X86Target target;
    private final List<Arguments.Place> parameters;

    Calls(Context context, Memory memory, Function function) {
        this.context = context;
        this.memory = memory;
        target = context.target;
        parameters = context.selection.parameters;
        Arguments arguments = new Arguments(target);
        for (Kind kind : function.parameters()) {
            parameters.add(arguments.next(kind));
        }
        for (Instr instr : function.entry().body()) {
            if (instr.is(Op.PARAM) && placeOf(instr).register() == null) {
                context.receiveOnStack(instr, placeOf(instr).offset());
            }
        }
    }

    private Arguments.Place placeOf(Instr parameter) {
        return parameters.get((int) parameter.number());
    }

    void parameter(Instr instr) {
        Register register = placeOf(instr).register();
        if (register != null) {
            context.add(Form.PARAMETER).define(context.valueOf(instr), register.bit(), Shape.FREE);
        }
    }

    void returning(List<Instr> values) {
        Instruction instruction = context.add(Form.RETURN);
        for (int i = 0; i < values.size(); i++) {
            Instr value = values.get(i);
            instruction.use(context.valueToCopy(value), (i == 0 ? resultRegister(value) : Register.DX).bit());
            reserveForX87(value);
        }
    }

    void call(Instr instr) {
        Callee callee = instr.attribute(Callee.class);
        if (callee.preservesRegisters()) {
            callPreserving(instr, callee.name());
        } else {
            defineResult(callWith(Form.CALL, instr, 0).naming(callee.name()), instr);
        }
    }

    void callIndirect(Instr instr) {
        Instruction call = callWith(Form.CALL, instr, 1);
        aimAt(call, instr.arg(0));
        defineResult(call, instr);
    }

    void setJump(Instr instr) {
        callWith(Form.SET_JUMP, instr, 0).naming(SET_JUMP).markAsReturningTwice();
    }

    void poll() {
        int limit = target.description().layout().threadOffset(ThreadField.STACK_LIMIT);
        Instruction poll = context.add(Form.POLL).naming(POLL);
        poll.with(context.threadMemory(poll, Input.ABSENT, limit));
    }

    /** Parameters on the stack are never written, so only those in registers may need putting back. */
    void tailCall(Instr instr) {
        Instruction jump = context.add(Form.TAIL_CALL);
        for (int i = 1; i < instr.argCount(); i++) {
            Register register = parameters.get(i - 1).register();
            if (register != null) {
                jump.use(context.valueToCopy(instr.arg(i)), register.bit());
            }
        }
        aimAt(jump, instr.arg(0));
    }

    void aimAt(Instruction instruction, Instr address) {
        if (address.is(Op.SYMBOL_ADDRESS) && address.number() == 0) {
            instruction.naming(Context.symbolOf(address));
        } else {
            // The allocator hands out R11 last, so it is seldom in the way.
            Register carrier = target.is64Bit() ? Register.R11 : AX;
            instruction.with(new Input.Held(instruction.use(context.valueToCopy(address), carrier.bit())));
        }
    }

    private Instruction callWith(Form form, Instr instr, int firstArgument) {
        Instruction call = new Instruction(form, instr.position());
        Arguments arguments = new Arguments(target);
        for (int i = firstArgument; i < instr.argCount(); i++) {
            pass(call, arguments, instr.arg(i));
        }
        finish(call, arguments);
        return call;
    }

    void pass(Instruction call, Arguments arguments, Instr argument) {
        Arguments.Place place = arguments.next(argument.kind());
        if (place.register() != null) {
            call.use(context.valueToCopy(argument), place.register().bit());
        } else {
            Input slot = Input.Memory.at(Origin.OUTGOING, null, place.offset());
            memory.store(context.add(Form.EFFECT), slot, argument, target.word());
        }
    }

    /** Appends the call, after the instructions that place its arguments. */
    void finish(Instruction call, Arguments arguments) {
        reserve(arguments.stackBytes());
        call.clobber(target.registers().all() & ~target.registers().preserved());
        call.markAsCall();
        context.selected.add(call);
    }

    void defineResult(Instruction call, Instr instr) {
        if (instr.kind() != Kind.VOID) {
            call.define(context.valueOf(instr), resultRegister(instr).bit(), Shape.FREE);
            reserveForX87(instr);
        }
    }

    private static Register resultRegister(Instr result) {
        return result.kind() == Kind.DOUBLE ? XMM0 : AX;
    }

    /** The only way between the x87 stack and an SSE register is through memory. */
    private void reserveForX87(Instr result) {
        if (result.kind() == Kind.DOUBLE && target.returnsDoublesOnX87()) {
            reserve(Double.BYTES);
        }
    }

    private void reserve(int bytes) {
        context.selection.outgoingBytes = Math.max(context.selection.outgoingBytes, bytes);
    }

    /** Arguments and result travel on the stack, so the call asks nothing of the allocator. */
    private void callPreserving(Instr instr, String name) {
        if (instr.argCount() > 2 || instr.kind() == Kind.DOUBLE) {
            throw new IllegalArgumentException(name + " has too much to pass for a call that preserves registers");
        }
        Instruction call = context.add(Form.PRESERVING_CALL).naming(name);
        for (Instr argument : instr.args()) {
            Immediate immediate = context.immediate(argument);
            long places = target.registers().words() | (Context.isConstant(argument) ? 0 : RegisterFile.HOME);
            call.with(
                    immediate != null
                            ? new Input.Literal(immediate)
                            : new Input.Held(call.use(context.valueToCopy(argument), places)));
        }
        if (instr.kind() != Kind.VOID && context.isNeeded(instr)) {
            context.define(call, instr, Shape.FREE);
        }
    }
}
