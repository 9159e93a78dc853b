package stc.x86;

import java.util.List;
import stc.ir.Function;
import stc.ir.object.Data;
import stc.regalloc.Allocator;
import stc.x86.emit.Emitter;
import stc.x86.emit.SharedParts;
import stc.x86.object.MachineCode;
import stc.x86.select.Selection;
import stc.x86.select.Selector;

/** Turns the lowered functions of one program into machine code. Several threads may use it at once. */
public final class CodeGenerator {
    private final X86Target target;
    private final SharedParts shared;

    public CodeGenerator(X86Target target) {
        this.target = target;
        shared = new SharedParts(target);
    }

    /** The function must hold only machine operations. */
    public MachineCode generate(Function function) {
        Selection selection = Selector.select(function, target);
        Allocator.Result allocation = Allocator.allocate(selection.procedure(), target.registers());
        return Emitter.emit(function, target, shared, selection, allocation);
    }

    /** The helpers that the functions generated so far call. */
    public List<MachineCode> thunks() {
        return shared.thunks();
    }

    /** The data that the functions generated so far read. */
    public List<Data> constants() {
        return shared.constants();
    }
}
