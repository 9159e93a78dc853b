package stc.x86.select;

import static stc.x86.encode.Register.AX;
import static stc.x86.encode.Register.DX;
import static stc.x86.encode.Register.XMM0;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Prototype;
import stc.ir.Prototype.Part;
import stc.ir.Prototype.Stored;
import stc.regalloc.Operation.Shape;
import stc.regalloc.Value;
import stc.x86.X86Target;
import stc.x86.encode.Immediate;
import stc.x86.encode.Opcode;
import stc.x86.encode.Register;
import stc.x86.encode.Size;
import stc.x86.select.Input.Origin;
import stc.x86.select.Instruction.Form;
import stc.x86.select.Instruction.Receipt;

/** Selects one call of any C function: the parts of the System V conventions that methods do not use. */
final class ForeignCalls {
    private static final int EIGHTBYTE = 8;

    private final Context context;
    private final Calls calls;
    private final X86Target target;
    private final Arguments arguments;
    private final Instruction call;

    ForeignCalls(Context context, Calls calls, Instr instr) {
        this.context = context;
        this.calls = calls;
        target = context.target;
        arguments = new Arguments(target);
        call = new Instruction(Form.CALL, instr.position());
    }

    void select(Instr instr) {
        Prototype prototype = instr.attribute(Prototype.class);
        String symbol = prototype.symbol();
        int next = symbol == null ? 1 : 0;
        if (prototype.result() instanceof Stored result) {
            receive(result, instr.arg(next++));
        }
        for (Prototype.Passed parameter : prototype.parameters()) {
            if (parameter instanceof Stored stored) {
                pass(stored, instr.arg(next++));
            } else {
                calls.pass(call, arguments, instr.arg(next++));
            }
        }
        if (target.is64Bit()) {
            // A variadic function reads from AL how many SSE registers hold arguments.
            Input count = new Input.Literal(Immediate.of(arguments.doublesInRegisters()));
            call.use(fetch(Kind.WORD, count), AX.bit());
        }
        if (symbol == null) {
            calls.aimAt(call, instr.arg(0));
        } else {
            call.naming(symbol);
        }
        calls.finish(call, arguments);
        calls.defineResult(call, instr);
    }

    /** The bank of each eightbyte, or none if the value travels in memory. */
    private List<Kind> classify(Stored value) {
        if (!target.is64Bit()
                || value.size() > 2 * EIGHTBYTE
                || value.parts().stream().anyMatch(part -> part.offset() % part.size() != 0)) {
            return List.of();
        }
        List<Kind> banks = new ArrayList<>(Collections.nCopies(value.size() > EIGHTBYTE ? 2 : 1, Kind.DOUBLE));
        for (Part part : value.parts()) {
            if (!part.isFloating()) {
                banks.set(part.offset() / EIGHTBYTE, Kind.WORD);
            }
        }
        return banks;
    }

    private void pass(Stored value, Instr slot) {
        List<Kind> banks = classify(value);
        int doubles = Collections.frequency(banks, Kind.DOUBLE);
        if (!banks.isEmpty() && arguments.haveRegistersFor(banks.size() - doubles, doubles)) {
            for (int i = 0; i < banks.size(); i++) {
                Value eightbyte = fetch(banks.get(i), within(slot, i * EIGHTBYTE));
                call.use(eightbyte, arguments.nextRegister(banks.get(i)).bit());
            }
            return;
        }
        for (int offset = 0; offset < value.size(); offset += target.word().bytes()) {
            Value word = fetch(Kind.WORD, within(slot, offset));
            Instruction store = context.add(Form.EFFECT).doing(Opcode.MOV, target.word());
            store.with(Input.Memory.at(Origin.OUTGOING, null, arguments.nextOnStack(Kind.WORD)))
                    .with(new Input.Held(store.use(word, context.registersFor(Kind.WORD))));
        }
    }

    private void receive(Stored value, Instr slot) {
        List<Kind> banks = classify(value);
        if (!target.is64Bit() && !value.isAggregate()) {
            if (value.parts().get(0).isFloating()) {
                call.receiving(new Receipt(null, within(slot, 0)));
                return;
            }
            banks = List.of(Kind.WORD, Kind.WORD);
        }
        if (banks.isEmpty()) {
            calls.pass(call, arguments, slot);
            call.popping(target.is64Bit() ? 0 : target.word().bytes());
        }
        for (int i = 0; i < banks.size(); i++) {
            int earlier = Collections.frequency(banks.subList(0, i), banks.get(i));
            Register register =
                    banks.get(i) == Kind.DOUBLE ? Register.numbered(XMM0.number() + earlier) : earlier == 0 ? AX : DX;
            call.receiving(new Receipt(register, within(slot, i * target.word().bytes())));
        }
    }

    private Input within(Instr slot, int offset) {
        return Input.Memory.at(Origin.STACK_SLOTS, null, context.selection.stackOffset(slot) + offset);
    }

    private Value fetch(Kind kind, Input source) {
        Value value = context.newValue(kind);
        context.add(Form.COMPUTE)
                .doing(kind == Kind.DOUBLE ? Opcode.MOVSD : Opcode.MOV, kind == Kind.DOUBLE ? Size.B32 : target.word())
                .with(source)
                .define(value, context.registersFor(kind), Shape.FREE);
        return value;
    }
}
