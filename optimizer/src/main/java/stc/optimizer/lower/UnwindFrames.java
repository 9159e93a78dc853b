package stc.optimizer.lower;

import stc.ir.Access;
import stc.ir.Block;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.ir.layout.KernelClass;
import stc.ir.layout.Layout;
import stc.ir.layout.ThreadField;

/** Lowers homes and clean-ups to frames on the stack, which the runtime chains together for each thread. */
final class UnwindFrames {
    private final Machine code;
    private final Layout layout;
    private final Allocation allocation;

    UnwindFrames(Machine code, Allocation allocation) {
        this.code = code;
        this.layout = code.layout();
        this.allocation = allocation;
    }

    /** Ends the block, and answers the object by which closures name the home. */
    Instr enterHome(Block start, Block landing) {
        Instr subject = allocation.withWords(KernelClass.CELL.number(), code.nil());
        Instr frame = code.emit(Op.STACK_SLOT, Kind.WORD).withNumber(frameSize() + Layout.JUMP_BUFFER_SIZE);
        code.call(Kind.VOID, "stc_enter_home", frame, subject);
        code.end(
                Op.SET_JUMP,
                Kind.VOID,
                new Instr[] {code.compute(Op.ADD, Kind.WORD, frame, frameSize())},
                start,
                landing);
        return subject;
    }

    /** {@code runner} is the function to which unwinding gives the block. */
    Instr enterCleanup(Instr block, String runner) {
        Instr frame = code.emit(Op.STACK_SLOT, Kind.WORD).withNumber(frameSize());
        code.call(Kind.VOID, "stc_enter_cleanup", frame, block, code.address(runner, 0));
        return frame;
    }

    /** A frame starts with the address of the one around it. */
    Instr leave() {
        Instr outer = code.loadRaw(Access.WORD, code.threadLoad(Kind.WORD, ThreadField.FRAMES));
        code.threadStore(ThreadField.FRAMES, outer);
        return outer;
    }

    Instr landed(boolean tellsDebugger) {
        if (tellsDebugger) {
            code.call(Kind.VOID, "stc_announce_landing");
        }
        return code.threadLoad(Kind.OOP, ThreadField.RESULT);
    }

    private int frameSize() {
        return Layout.FRAME_WORDS * layout.wordSize();
    }
}
