package stc.optimizer.flow;

import java.util.ArrayList;
import java.util.List;
import stc.ir.Block;
import stc.ir.ClassSet;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Likelihood;
import stc.ir.Op;
import stc.optimizer.model.Routine;
import stc.optimizer.model.Send;

/** What a {@link Forecast} says of one kind of call: the classes that each send expects, and which edges are rare. */
final class Hints {
    private final Routine routine;
    private final List<Findings> findings;
    private final ClassSet instantiated;

    /** By block id, whether it was seen to end in an error. */
    private final boolean[] doomed;

    Hints(Routine routine, List<Findings> findings, ClassSet instantiated) {
        this.routine = routine;
        this.findings = findings;
        this.instantiated = instantiated;
        List<Block> blocks = routine.template().blocks();
        doomed = new boolean[routine.template().blockLimit()];
        for (int i = blocks.size() - 1; i >= 0 && !findings.isEmpty(); i--) {
            doomed[blocks.get(i).id()] = isDoomed(blocks.get(i));
        }
    }

    /** Gives the copy of one of the template's instructions the hints about its original. */
    void annotate(Instr instr, Instr twin) {
        Block block = instr.block();
        if (!isReached(block)) {
            return;
        }
        if (twin.attribute() instanceof Send send) {
            twin.with(new Send(send.selector(), send.receivers(), operandsOf(instr)));
        }
        if (instr.op().successorCount() == 2 && !instr.is(Op.ENTER_HOME) && isRare(block, 0) != isRare(block, 1)) {
            twin.expecting(isRare(block, 0) ? Likelihood.SECOND : Likelihood.FIRST);
        }
    }

    /** The user's code may be waiting for what was not foreseen, so only the class library's unused paths are rare. */
    private boolean isRare(Block block, int successor) {
        boolean isUnused = !isTaken(block, successor) && isTaken(block, 1 - successor);
        return doomed[block.successor(successor).id()] || (isUnused && routine.isInLibrary());
    }

    private boolean isDoomed(Block block) {
        for (Instr instr : block.body()) {
            if (instr.is(Op.RETURN_TO_HOME)) {
                return false;
            }
            if (instr.kind() == Kind.OOP && seen(instr).isEmpty()) {
                return isReached(block) && (instr.is(Op.SEND) || instr.is(Op.INVOKE)) && isError(instr);
            }
        }
        boolean all = !block.successors().isEmpty();
        for (int i = 0; i < block.successors().size(); i++) {
            all &= doomed[block.successor(i).id()] || !isTaken(block, i);
        }
        return all && isReached(block);
    }

    /** A call that never returns is taken for one, unless it may be leaving through a block's {@code ^}. */
    private boolean isError(Instr call) {
        for (Instr operand : call.args()) {
            if (seen(operand).equals(ClassSet.CLOSURE)) {
                return false;
            }
        }
        return true;
    }

    private List<ClassSet> operandsOf(Instr send) {
        List<ClassSet> operands = new ArrayList<>(send.argCount());
        for (Instr operand : send.args()) {
            ClassSet classes = ClassSet.NONE;
            for (Findings each : findings) {
                classes = classes.union(each.classesIn(operand, send.block()));
            }
            operands.add(classes.intersection(instantiated));
        }
        return operands.get(0).isEmpty() ? List.of() : operands;
    }

    private ClassSet seen(Instr instr) {
        ClassSet classes = ClassSet.NONE;
        for (Findings each : findings) {
            classes = classes.union(each.classesOf(instr));
        }
        return classes;
    }

    private boolean isTaken(Block block, int successor) {
        return findings.stream().anyMatch(each -> each.takes(block, successor));
    }

    private boolean isReached(Block block) {
        return !findings.isEmpty() && findings.stream().anyMatch(each -> each.reaches(block));
    }
}
