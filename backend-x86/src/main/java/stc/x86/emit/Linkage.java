package stc.x86.emit;

import static stc.x86.encode.Register.AX;
import static stc.x86.encode.Register.SP;
import static stc.x86.encode.Register.XMM0;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import stc.regalloc.Bank;
import stc.regalloc.Value;
import stc.x86.X86Target;
import stc.x86.encode.Address;
import stc.x86.encode.Assembler;
import stc.x86.encode.Flags;
import stc.x86.encode.Immediate;
import stc.x86.encode.Label;
import stc.x86.encode.Opcode;
import stc.x86.encode.Operand;
import stc.x86.encode.Register;
import stc.x86.encode.Size;
import stc.x86.object.MachineCode.Locator;
import stc.x86.select.Instruction;

/** Emits calls, polls and returns. */
final class Linkage {
    private record SlowPoll(Instruction poll, Locator locator, boolean framed, Label start, Label resume) {}

    private static final Address TOP_OF_STACK = Address.at(SP, 0);

    private final X86Target target;
    private final SharedParts shared;
    private final CodeWriter writer;
    private final Assembler assembler;
    private final Frame frame;
    private final Places places;
    private final boolean usesDoubles;
    private final List<SlowPoll> slowPolls = new ArrayList<>();

    Linkage(X86Target target, SharedParts shared, CodeWriter writer, Frame frame, Places places, boolean usesDoubles) {
        this.target = target;
        this.shared = shared;
        this.writer = writer;
        this.assembler = writer.assembler;
        this.frame = frame;
        this.places = places;
        this.usesDoubles = usesDoubles;
    }

    void call(Instruction call) {
        writer.beforeCall();
        if (call.symbol() != null) {
            assembler.call(call.symbol());
        } else {
            assembler.emit(Opcode.CALL, Size.B32, places.first(call));
        }
        writer.calledAt(call.position());
        if (call.poppedBytes() > 0) {
            assembler.emit(Opcode.SUB, target.word(), SP, Immediate.of(call.poppedBytes()));
        }
        for (Instruction.Receipt receipt : call.receipts()) {
            receive(receipt.register(), places.resolve(call, receipt.place()));
        }
        Value result = call.result();
        if (result != null && travelsOnX87(result)) {
            assembler.emit(Opcode.FSTP, Size.B32, TOP_OF_STACK);
            assembler.emit(Opcode.MOVSD, Size.B32, XMM0, TOP_OF_STACK);
        }
    }

    private void receive(@Nullable Register register, Operand place) {
        if (register == null) {
            assembler.emit(Opcode.FSTP_SINGLE, Size.B32, place);
        } else if (register.isSse()) {
            assembler.emit(Opcode.MOVSD_STORE, Size.B32, place, register);
        } else {
            assembler.emit(Opcode.MOV, target.word(), place, register);
        }
    }

    void returnFrom(Instruction instruction) {
        if (instruction.operandCount() > 0 && travelsOnX87(instruction.operand(0))) {
            if (!frame.isOpen()) {
                frame.open();
            }
            assembler.emit(Opcode.MOVSD_STORE, Size.B32, TOP_OF_STACK, XMM0);
            assembler.emit(Opcode.FLD, Size.B32, TOP_OF_STACK);
        }
        closeFrame();
        assembler.emit(Opcode.RET, Size.B32);
    }

    private boolean travelsOnX87(Value result) {
        return result.bank() == Bank.DOUBLE && target.returnsDoublesOnX87();
    }

    void tailCall(Instruction jump) {
        closeFrame();
        if (jump.symbol() != null) {
            assembler.jump(jump.symbol());
        } else {
            assembler.emit(Opcode.JMP, Size.B32, places.first(jump));
        }
    }

    private void closeFrame() {
        if (frame.isOpen()) {
            frame.close();
        }
    }

    void poll(Instruction poll, Locator locator) {
        Label slow = new Label();
        assembler.emit(Opcode.CMP, target.word(), SP, places.first(poll));
        assembler.jumpIf(Flags.B, slow);
        slowPolls.add(new SlowPoll(poll, locator, frame.isOpen(), slow, assembler.here()));
    }

    /** The same in a fifth of the bytes, with the comparison in the thunk. */
    void pollByCall(Instruction poll) {
        callThroughThunk(poll, List.of(), (Address) places.first(poll));
    }

    /** Emits the calls that the polls so far jump to. */
    void finishPolls() {
        for (SlowPoll slow : slowPolls) {
            assembler.bind(slow.start);
            frame.assume(slow.framed);
            writer.at(slow.poll.position());
            writer.locateBy(slow.poll.position().line() == 0 ? Locator.NOWHERE : slow.locator, 0);
            callThroughThunk(slow.poll, List.of(), null);
            assembler.jump(slow.resume);
        }
    }

    void callPreserving(Instruction call) {
        List<Operand> arguments = new ArrayList<>(2);
        if (call.inputCount() > 0) {
            arguments.add(places.first(call));
        }
        if (call.inputCount() > 1) {
            arguments.add(places.second(call));
        }
        callThroughThunk(call, arguments, null);
    }

    /** Where the function has no frame, it makes the least that a backtrace needs, for this call alone. */
    private void callThroughThunk(Instruction call, List<Operand> arguments, @Nullable Address stackLimit) {
        Thunk thunk = new Thunk(
                Objects.requireNonNull(call.symbol()),
                arguments.size(),
                call.result() != null,
                usesDoubles,
                stackLimit);
        Frame link = frame.isOpen() ? null : new Frame(target, writer, Frame.Contents.NOTHING, false);
        if (link != null) {
            link.open();
        }
        for (int i = thunk.pushedWords() - 1; i >= 0; i--) {
            Operand argument = i < arguments.size() ? arguments.get(i) : AX;
            if (link != null && argument instanceof Address address) {
                // Without a frame, this can only be one of the function's own arguments.
                argument = Address.at(
                        Register.BP, address.displacement() + target.word().bytes());
            }
            assembler.emit(Opcode.PUSH, Size.B32, argument);
        }
        assembler.call(shared.nameOf(thunk));
        writer.calledAt(call.position());
        if (thunk.hasResult()) {
            assembler.emit(Opcode.POP, Size.B32, Places.resultOf(call));
        }
        if (link != null) {
            link.close();
        }
    }
}
