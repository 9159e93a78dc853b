package stc.x86;

import java.util.List;
import stc.ir.Function;
import stc.ir.object.Data;
import stc.regalloc.Allocator;
import stc.regalloc.Checker;
import stc.x86.emit.Emitter;
import stc.x86.emit.SharedParts;
import stc.x86.object.MachineCode;
import stc.x86.select.Selection;
import stc.x86.select.Selector;

/** Turns the lowered functions of one program into machine code. Several threads may use it at once. */
public final class CodeGenerator {
    private final X86Target target;
    private final boolean checked;
    private final boolean isForLibrary;
    private final SharedParts shared;

    public CodeGenerator(X86Target target) {
        this(target, false);
    }

    /** With {@code checked}, it proves each function's register allocation right. */
    public CodeGenerator(X86Target target, boolean checked) {
        this(target, checked, false);
    }

    /** With {@code isForLibrary}, the code suits a shared library too. */
    public CodeGenerator(X86Target target, boolean checked, boolean isForLibrary) {
        this.isForLibrary = isForLibrary;
        this.target = target;
        this.checked = checked;
        shared = new SharedParts(target);
    }

    /** The function must hold only machine operations. */
    public MachineCode generate(Function function) {
        Selection selection = Selector.select(function, target, isForLibrary);
        Allocator.Result allocation = Allocator.allocate(selection.procedure(), target.registers());
        if (checked) {
            Checker.check(selection.procedure(), target.registers(), allocation);
        }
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
