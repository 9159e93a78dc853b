package stc.optimizer.build;

import java.util.Collections;
import stc.ir.ClassSet;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.ir.Position;
import stc.optimizer.graph.Cursor;
import stc.optimizer.graph.SsaConstruction;
import stc.optimizer.model.Invocation;
import stc.optimizer.model.Routine;
import stc.optimizer.model.Send;
import stc.optimizer.model.Universe;

/** A cursor that also writes sends and constants, in a new function whose parameters are all Smalltalk values. */
final class Emitter extends Cursor {
    private final Universe universe;

    Emitter(Universe universe, String name, int parameterCount, Position position) {
        super(new Function(name, Collections.nCopies(parameterCount, Kind.OOP), position), universe.layout());
        this.universe = universe;
    }

    Universe universe() {
        return universe;
    }

    Instr symbol(String name) {
        return constant(universe.literals().symbol(name));
    }

    Instr send(String selector, Instr... operands) {
        return value(Op.SEND, new Send(universe.selector(selector), ClassSet.ALL), operands);
    }

    Instr sendToRuntime(String selector, Instr... arguments) {
        return send(selector, prepend(constant(universe.mirrors().runtime()), arguments));
    }

    Instr invoke(Routine routine, Instr... operands) {
        return value(Op.INVOKE, new Invocation(routine, ClassSet.ALL), operands.clone());
    }

    Function finish() {
        SsaConstruction.run(function());
        return function();
    }
}
