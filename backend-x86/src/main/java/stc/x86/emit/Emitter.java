package stc.x86.emit;

import static stc.x86.encode.Register.AX;

import java.util.List;
import org.jspecify.annotations.Nullable;
import stc.ir.Function;
import stc.ir.layout.ThreadField;
import stc.regalloc.Allocator;
import stc.regalloc.MachineBlock;
import stc.regalloc.Move;
import stc.regalloc.Operation;
import stc.x86.X86Target;
import stc.x86.encode.Assembler;
import stc.x86.encode.Flags;
import stc.x86.encode.Label;
import stc.x86.encode.LibraryAssembler;
import stc.x86.encode.Opcode;
import stc.x86.encode.Size;
import stc.x86.object.MachineCode;
import stc.x86.select.Input;
import stc.x86.select.Instruction;
import stc.x86.select.Selection;

/** Emits one function's blocks and the jumps between them. */
public final class Emitter {
    /** A frame larger than this is opened at once, so that the function's first poll allows for it. */
    private static final int MAX_UNCHECKED_FRAME = 1024;

    private final boolean compact;
    private final CodeWriter writer;
    private final Assembler assembler;
    private final Frame frame;
    private final Places places;
    private final Computations computations;
    private final Linkage linkage;
    private final boolean[] framed;
    private final BlockLayout layout;
    private final Label[] labels;
    private final Annotations annotations;

    /** The block that is emitted after the current one. */
    private @Nullable MachineBlock next;

    private Emitter(
            Function function, X86Target target, SharedParts shared, Selection selection, Allocator.Result allocation) {
        compact = function.isCompact();
        List<MachineBlock> blocks = selection.procedure().blocks();
        labels = new Label[blocks.size()];
        boolean calls = false;
        for (MachineBlock block : blocks) {
            labels[block.id()] = new Label();
            calls |= ShrinkWrapping.calls(block);
        }
        writer = new CodeWriter(target, selection.isForLibrary());
        assembler = writer.assembler;
        Frame.Contents contents = new Frame.Contents(
                allocation.preserved(),
                allocation.wordSlots(),
                allocation.doubleSlots(),
                selection.stackSlotBytes(),
                selection.outgoingBytes());
        frame = new Frame(target, writer, contents, calls);
        places = new Places(target, selection, shared, frame, assembler);
        computations = new Computations(target, places, assembler);
        linkage = new Linkage(target, shared, writer, frame, places, selection.usesDoubles());
        boolean throughout = selection.stackSlotBytes() > 0 || frame.size() > MAX_UNCHECKED_FRAME;
        framed = ShrinkWrapping.framedBlocks(blocks, throughout);
        layout = new BlockLayout(blocks, framed);
        writer.align(compact ? 1 : Assembler.WINDOW);
        Variables variables = function.position().hasVariables()
                ? new Variables(function, target, selection, allocation, frame, framed)
                : null;
        annotations = new Annotations(writer, function.position(), framed, variables);
    }

    public static MachineCode emit(
            Function function, X86Target target, SharedParts shared, Selection selection, Allocator.Result allocation) {
        return new Emitter(function, target, shared, selection, allocation).emit(function);
    }

    private MachineCode emit(Function function) {
        List<MachineBlock> order = layout.order();
        for (int i = 0; i < order.size(); i++) {
            next = i + 1 < order.size() ? order.get(i + 1) : null;
            start(order.get(i));
            emitOperations(order.get(i));
        }
        assembler.keepJumpsInWindows(false);
        linkage.finishPolls();
        return writer.finish(function.name(), function.isExported(), function.position());
    }

    private void start(MachineBlock block) {
        if (!compact && layout.isAligned(block)) {
            writer.align(Assembler.WINDOW);
        }
        assembler.keepJumpsInWindows(!compact && !block.isCold());
        assembler.bind(labels[block.id()]);
        List<MachineBlock> predecessors = block.predecessors();
        // The edge from a branch has no other place for the code that opens the frame.
        boolean afterBranch =
                predecessors.size() == 1 && predecessors.get(0).successors().size() == 2;
        frame.assume(!predecessors.isEmpty() && framed[(afterBranch ? predecessors.get(0) : block).id()]);
        annotations.enter(block);
        if (BlockLayout.startsWithUndo(block)) {
            annotations.forget();
            computations.undo((Instruction) predecessors.get(0).terminator());
            annotations.enter(block);
        }
        prepareFrameFor(block);
    }

    private void prepareFrameFor(MachineBlock block) {
        if (framed[block.id()] && !frame.isOpen()) {
            frame.open();
        } else if (!framed[block.id()] && frame.isOpen()) {
            frame.close();
        }
    }

    private void emitOperations(MachineBlock block) {
        for (int i = 0; i < block.operations().size(); i++) {
            Operation operation = block.operations().get(i);
            annotations.before(block, i, next);
            if (operation instanceof Instruction instruction) {
                emit(instruction, block);
            } else {
                places.move((Move) operation);
            }
            annotations.after(operation);
        }
    }

    private void emit(Instruction instruction, MachineBlock block) {
        switch (instruction.form()) {
            case PARAMETER -> {}
            case THREAD_STATE ->
                ((LibraryAssembler) assembler)
                        .loadThreadLocal(Places.resultOf(instruction), ThreadField.POINTER_SYMBOL);
            case COMPUTE -> computations.compute(instruction);
            case UPDATE -> computations.update(instruction);
            case SCALE -> computations.scale(instruction);
            case EFFECT -> computations.effect(instruction);
            case COMPARE -> {
                computations.effect(instruction);
                places.flagsAreLive = true;
            }
            case CHOOSE -> {
                computations.choose(instruction);
                places.flagsAreLive = false;
            }
            case WIDE -> computations.wide(instruction);
            case CALL -> linkage.call(instruction);
            case PRESERVING_CALL -> linkage.callPreserving(instruction);
            case POLL -> {
                boolean isSeldom = block.isCold() || (compact && block.loop() == null);
                if (isSeldom && instruction.operandCount() == 0) {
                    linkage.pollByCall(instruction);
                } else {
                    linkage.poll(instruction, annotations.locator());
                }
            }
            case JUMP -> {
                prepareFrameFor(block.successors().get(0));
                jumpTo(block.successors().get(0), block);
            }
            case BRANCH -> {
                computations.effect(instruction);
                branch(block, instruction.condition(), instruction.isFalseIfUnordered());
            }
            case CHECKED -> {
                if (instruction.opcode() == Opcode.IMUL && instruction.second() instanceof Input.Literal) {
                    computations.scale(instruction);
                } else {
                    computations.updateInPlace(instruction);
                }
                branch(block, Flags.NO, false);
            }
            case SET_JUMP -> {
                linkage.call(instruction);
                assembler.emit(Opcode.TEST, Size.B32, AX, AX);
                branch(block, Flags.E, false);
            }
            case RETURN -> linkage.returnFrom(instruction);
            case TAIL_CALL -> linkage.tailCall(instruction);
            case TRAP -> assembler.emit(Opcode.UD2, Size.B32);
        }
    }

    private void branch(MachineBlock block, Flags condition, boolean falseIfUnordered) {
        MachineBlock yes = layout.destination(block.successors().get(0));
        MachineBlock no = layout.destination(block.successors().get(1));
        if (falseIfUnordered) {
            assembler.jumpIf(Flags.P, labels[no.id()]);
        }
        // Where neither comes next, the likelier gets the conditional jump, and so takes only one.
        boolean noIsLikelier = block.successors().get(1).frequency()
                > block.successors().get(0).frequency();
        if (yes.equals(next) || (!no.equals(next) && noIsLikelier)) {
            assembler.jumpIf(condition.negated(), labels[no.id()]);
            jumpUnlessNext(yes);
        } else {
            assembler.jumpIf(condition, labels[yes.id()]);
            jumpUnlessNext(no);
        }
    }

    private void jumpTo(MachineBlock successor, MachineBlock from) {
        MachineBlock target = layout.destination(successor);
        if (!target.equals(next) && !compact && !from.isCold() && BlockLayout.isRepeatedTest(target)) {
            annotations.enter(target);
            emitOperations(target);
        } else {
            jumpUnlessNext(target);
        }
    }

    private void jumpUnlessNext(MachineBlock target) {
        if (!target.equals(next)) {
            assembler.jump(labels[target.id()]);
        }
    }
}
