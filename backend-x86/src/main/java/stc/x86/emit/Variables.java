package stc.x86.emit;

import static stc.regalloc.RegisterFile.NONE;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import stc.ir.Attribute;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Op;
import stc.ir.Position;
import stc.ir.debug.Holder;
import stc.ir.debug.Scope;
import stc.regalloc.Allocator;
import stc.regalloc.Bank;
import stc.regalloc.Contents;
import stc.regalloc.MachineBlock;
import stc.regalloc.Operation;
import stc.regalloc.Tracker;
import stc.regalloc.Value;
import stc.x86.X86Target;
import stc.x86.encode.Register;
import stc.x86.object.Location;
import stc.x86.object.MachineCode.Locator;
import stc.x86.select.Arguments;
import stc.x86.select.Instruction;
import stc.x86.select.Selection;

/** Knows where the allocator has put the values that hold one function's variables. */
final class Variables {
    final Tracker tracker;
    private final X86Target target;
    private final Selection selection;
    private final Frame frame;
    private final Set<Value> followed = new HashSet<>();
    private final Set<Scope> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    /** By their index, the parameters that arrive in registers. */
    private final Map<Integer, Value> parameters = new HashMap<>();

    Variables(
            Function function,
            X86Target target,
            Selection selection,
            Allocator.Result allocation,
            Frame frame,
            boolean[] framed) {
        this.target = target;
        this.selection = selection;
        this.frame = frame;
        Map<Value, Integer> registers = receiveParameters(function);
        followed.addAll(parameters.values());
        for (MachineBlock block : selection.procedure().blocks()) {
            for (Operation operation : block.operations()) {
                if (operation instanceof Instruction instruction) {
                    followHolders(instruction.position());
                }
            }
        }
        tracker = new Tracker(target.registers(), allocation, followed, framed);
        tracker.run(selection.procedure(), registers);
    }

    Locator locatorFor(Contents contents) {
        return holder -> locate(holder, contents);
    }

    /** A parameter that no code uses is given a value now, since it is there until its register is next written. */
    private Map<Value, Integer> receiveParameters(Function function) {
        for (Instr instr : function.entry().body()) {
            Value value = instr.is(Op.PARAM) ? selection.valueOf(instr) : null;
            if (value != null) {
                parameters.put((int) instr.number(), value);
            }
        }
        Map<Value, Integer> registers = new HashMap<>();
        for (int i = 0; i < function.parameters().size(); i++) {
            Register register = selection.parameter(i).register();
            if (register != null) {
                parameters.computeIfAbsent(i, unused -> selection.procedure().newValue(Bank.WORD, Value.Home.SLOT));
                registers.put(parameters.get(i), register.number());
            }
        }
        return registers;
    }

    private void followHolders(Position innermost) {
        for (Position position = innermost; position != null; position = position.caller()) {
            for (Scope scope = position.scope(); scope != null && seen.add(scope); scope = scope.outer()) {
                for (Holder holder : scope.holders()) {
                    follow(holder);
                }
            }
        }
    }

    private void follow(Holder holder) {
        if (holder instanceof Holder.Captured captured) {
            follow(captured.closure());
        } else if (holder instanceof Holder.Result result) {
            Value value = selection.valueOf(result.instr().current());
            if (value != null) {
                followed.add(value);
            }
        }
    }

    private @Nullable Location locate(Holder given, Contents contents) {
        Holder holder = given instanceof Holder.Result result ? Holder.of(result.instr()) : given;
        if (holder instanceof Holder.Result result) {
            return locate(result.instr(), contents);
        } else if (holder instanceof Holder.Parameter parameter) {
            Arguments.Place place = selection.parameter(parameter.index());
            return place.register() == null
                    ? new Location.Frame(place.offset())
                    : locate(Objects.requireNonNull(parameters.get(parameter.index())), contents);
        } else if (holder instanceof Holder.Immediate immediate) {
            return new Location.Word(immediate.bits());
        } else if (holder instanceof Holder.Captured captured) {
            Location closure = locate(captured.closure(), contents);
            int offset = target.description().layout().capturedOffset(captured.index());
            return closure == null ? null : new Location.Field(closure, offset);
        }
        return holder instanceof Holder.Global global ? new Location.Global(global.binding()) : null;
    }

    private @Nullable Location locate(Instr instr, Contents contents) {
        if (instr.is(Op.STACK_SLOT)) {
            return inFrame(frame.stackSlotOffset(selection.stackOffset(instr)));
        }
        if (instr.is(Op.SYMBOL_ADDRESS)) {
            return new Location.Address(instr.attribute(Attribute.Name.class).text(), (int) instr.number());
        }
        Value value = selection.valueOf(instr);
        return value == null ? null : locate(value, contents);
    }

    /** A slot is preferred, since it outlasts calls and so makes for fewer, longer ranges. */
    private @Nullable Location locate(Value value, Contents contents) {
        if (contents.isInOwnSlot(value)) {
            return inFrame(frame.slot(value).displacement());
        }
        int register = contents.registerOf(value);
        return register == NONE ? null : new Location.Register(target.dwarfNumber(Register.numbered(register)));
    }

    private Location inFrame(int fromFramePointer) {
        return new Location.Frame(fromFramePointer - 2 * target.word().bytes());
    }
}
