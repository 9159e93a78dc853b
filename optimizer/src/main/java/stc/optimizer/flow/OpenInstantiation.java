package stc.optimizer.flow;

import java.util.List;
import stc.ir.Block;
import stc.ir.ClassSet;
import stc.ir.Instr;
import stc.ir.Op;
import stc.optimizer.model.Primitive;

/** Copies all of a routine's template, since a library could lead it anywhere. */
final class OpenInstantiation extends Instantiation {
    private final Call call;

    OpenInstantiation(Call call, String name, Hints hints) {
        super(call, name, List.of(), ClassSet.ALL, hints);
        this.call = call;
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
        }
    }
}
