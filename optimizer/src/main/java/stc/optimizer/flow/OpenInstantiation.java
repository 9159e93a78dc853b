package stc.optimizer.flow;

import java.util.ArrayList;
import java.util.List;
import stc.ir.Block;
import stc.ir.ClassSet;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Likelihood;
import stc.ir.Op;
import stc.optimizer.model.Primitive;
import stc.optimizer.model.Send;

/**
 * Copies all of a routine's template, since a library could lead it anywhere. What the contexts saw becomes hints: the
 * classes that each send expects, and which edges are rare.
 */
final class OpenInstantiation extends Instantiation {
    private final Call call;
    private final List<Context> contexts;

    /** By block id, whether the contexts saw it end in an error. */
    private final boolean[] doomed;

    OpenInstantiation(Call call, String name, List<Context> contexts) {
        super(call, name, contexts, ClassSet.ALL);
        this.call = call;
        this.contexts = contexts;
        List<Block> blocks = call.routine().template().blocks();
        doomed = new boolean[call.routine().template().blockLimit()];
        for (int i = blocks.size() - 1; i >= 0; i--) {
            doomed[blocks.get(i).id()] = isDoomed(blocks.get(i));
        }
    }

    @Override
    boolean runs() {
        return true;
    }

    @Override
    boolean isTaken(Block block, int successor) {
        return true;
    }

    @Override
    void annotate(Instr instr, Instr twin) {
        if (instr.is(Op.PARAM)) {
            twin.typed(call.parameter((int) instr.number()));
        } else if (instr.attribute() instanceof Primitive.Declared primitive
                && !primitive.answersReceiver()
                && !primitive.answers().isEmpty()) {
            twin.typed(primitive.answers());
        } else if (instr.attribute() instanceof Send send && isReached(instr.block())) {
            twin.with(new Send(send.selector(), send.receivers(), operandsOf(instr)));
        }
        Block block = instr.block();
        if (instr.op().successorCount() == 2 && !instr.is(Op.ENTER_HOME) && isRare(block, 0) != isRare(block, 1)) {
            twin.expecting(isRare(block, 0) ? Likelihood.SECOND : Likelihood.FIRST);
        }
    }

    /** The user's code may be waiting for a library's objects, so only the class library's unused paths are rare. */
    private boolean isRare(Block block, int successor) {
        boolean isUnused = !super.isTaken(block, successor) && super.isTaken(block, 1 - successor);
        return doomed[block.successor(successor).id()]
                || (isUnused && call.routine().isInLibrary());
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
            all &= doomed[block.successor(i).id()] || !super.isTaken(block, i);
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
            for (Context context : contexts) {
                classes = context.reaches(send.block()) ? classes.union(context.typeOf(operand).classes) : classes;
            }
            operands.add(classes.intersection(contexts.get(0).family.refinements.allowedIn(operand, send.block())));
        }
        return operands.get(0).isEmpty() ? List.of() : operands;
    }

    private ClassSet seen(Instr instr) {
        ClassSet classes = ClassSet.NONE;
        for (Context context : contexts) {
            classes = classes.union(context.typeOf(instr).classes);
        }
        return classes;
    }

    private boolean isReached(Block block) {
        for (Context context : contexts) {
            if (context.reaches(block)) {
                return true;
            }
        }
        return false;
    }
}
