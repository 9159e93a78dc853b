package stc.x86.emit;

import java.util.List;
import org.jspecify.annotations.Nullable;
import stc.ir.Position;
import stc.regalloc.Contents;
import stc.regalloc.MachineBlock;
import stc.regalloc.Operation;
import stc.x86.object.MachineCode.Locator;
import stc.x86.select.Instruction;

/** Notes, as operations are emitted, where they come from and where the variables are. It never changes the code. */
final class Annotations {
    private final CodeWriter writer;
    private final Position own;
    private final boolean[] framed;
    /** Null if the function's variables are not described. */
    private final @Nullable Variables variables;

    private @Nullable Contents contents;
    private @Nullable Contents noted;
    private boolean inPrologue = true;
    private boolean isPositioned;

    Annotations(CodeWriter writer, Position own, boolean[] framed, @Nullable Variables variables) {
        this.writer = writer;
        this.own = own;
        this.framed = framed;
        this.variables = variables;
        writer.at(own);
    }

    /** A block that has no position seems to be on the line of whatever lies before it, so it shows no variables. */
    void enter(MachineBlock block) {
        Position first = positionFrom(block.operations(), 0);
        isPositioned = first.line() != 0 || block.predecessors().isEmpty();
        if (!inPrologue) {
            writer.at(first);
        }
        contents = variables == null ? null : variables.tracker.atStart(block);
        if (isPositioned) {
            note(contents, 0);
        } else {
            forget();
        }
    }

    /** For code that no operation stands for. */
    void forget() {
        if (variables != null) {
            writer.locateBy(Locator.NOWHERE, 0);
            noted = null;
        }
    }

    /**
     * A move counts as part of the instruction that it prepares for. What an instruction overwrites is given up after
     * its first byte, so that it shows at a breakpoint there, but not in the frame of a call that is under way.
     */
    void before(MachineBlock block, int index, @Nullable MachineBlock next) {
        List<Operation> operations = block.operations();
        Operation operation = operations.get(index);
        if (index == 0 || operations.get(index - 1) instanceof Instruction) {
            Position position = positionFrom(operations, index);
            if (inPrologue && position.line() != 0 && !position.equals(own)) {
                endPrologue();
            }
            writer.at(position);
        }
        boolean isLast = index == operations.size() - 1;
        if (inPrologue && isLast && !leadsStraightTo(block, next)) {
            endPrologue();
        }
        if (variables != null && contents != null && operation instanceof Instruction) {
            Contents during = variables.tracker.during(operation, contents);
            note(isLast && closesFrame(block) ? variables.tracker.withoutFrame(during) : during, 1);
        }
    }

    void after(Operation operation) {
        if (variables != null && contents != null) {
            contents = variables.tracker.after(operation, contents);
            note(contents, 0);
        }
    }

    /** What finds the variables at this point, for code that belongs here but is emitted later. */
    Locator locator() {
        return variables == null || contents == null ? Locator.NOWHERE : variables.locatorFor(contents);
    }

    private void note(@Nullable Contents now, int delay) {
        if (variables != null && now != null && isPositioned && !now.equals(noted)) {
            writer.locateBy(variables.locatorFor(now), delay);
            noted = now;
        }
    }

    private void endPrologue() {
        inPrologue = false;
        writer.endPrologue();
    }

    private static boolean leadsStraightTo(MachineBlock block, @Nullable MachineBlock next) {
        Instruction.Form form = ((Instruction) block.terminator()).form();
        return (form == Instruction.Form.JUMP || form == Instruction.Form.SET_JUMP)
                && block.successors().get(0).equals(next)
                && block.successors().get(0).predecessors().size() == 1;
    }

    private boolean closesFrame(MachineBlock block) {
        List<MachineBlock> successors = block.successors();
        return successors.isEmpty()
                || (successors.size() == 1 && !framed[successors.get(0).id()]);
    }

    private static Position positionFrom(List<Operation> operations, int index) {
        for (int i = index; i < operations.size(); i++) {
            if (operations.get(i) instanceof Instruction instruction
                    && (index > 0 || instruction.position().line() != 0)) {
                return instruction.position();
            }
        }
        return Position.NONE;
    }
}
