package stc.x86.emit;

import java.util.List;
import stc.ir.Position;
import stc.x86.X86Target;
import stc.x86.encode.Address;
import stc.x86.object.MachineCode;

/**
 * The ways from a shrunk executable into its library. A gate has the library loaded, unless it is, and jumps to its
 * function with every register and the stack as they came, so it suits any convention. Its call has that function's
 * position, which is how an Error and a backtrace can name a method that is not there.
 *
 * @param code all the gates, which have one size, in the order of their functions
 * @param check what each calls. It works like a poll, with a limit that the runtime lowers once it has loaded
 */
public record Gates(MachineCode code, MachineCode check, int gateSize) {
    public static Gates to(List<MachineCode> functions, X86Target target) {
        Thunk check = new Thunk("stc_load_moved", 0, false, true, Address.of("stc_moved_limit", 0));
        CodeWriter writer = new CodeWriter(target);
        for (MachineCode function : functions) {
            Frame frame = new Frame(target, writer, Frame.Contents.NOTHING, false);
            frame.open();
            writer.assembler.call(check.name());
            writer.calledAt(function.position());
            frame.close();
            writer.assembler.jump(function.name());
        }
        MachineCode code = writer.finish("gates to moved code", false, Position.NONE);
        return new Gates(code, check.generate(target), code.code().limit() / Math.max(1, functions.size()));
    }
}
