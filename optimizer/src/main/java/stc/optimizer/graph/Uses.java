package stc.optimizer.graph;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import stc.ir.Block;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Op;

/** Who uses each value, as of when this was made. */
public final class Uses {
    private final List<@Nullable List<Instr>> users;

    public Uses(Function function) {
        users = new ArrayList<>(Collections.nCopies(function.instrLimit(), null));
        for (Block block : function.blocks()) {
            for (Instr instr : block.instructions()) {
                for (int i = 0; i < instr.argCount(); i++) {
                    add(instr.arg(i), instr);
                }
            }
        }
    }

    /** Each user once, in the order of the blocks. */
    public List<Instr> of(Instr value) {
        List<Instr> list = value.id() < users.size() ? users.get(value.id()) : null;
        return list == null ? List.of() : list;
    }

    /** The block at whose end, for a phi, or else in which an operand is needed. */
    public static Block placeOf(Instr user, int operand) {
        return user.is(Op.PHI) ? user.block().predecessors().get(operand) : user.block();
    }

    private void add(Instr value, Instr user) {
        List<Instr> list = users.get(value.id());
        if (list == null) {
            list = new ArrayList<>(2);
            users.set(value.id(), list);
        }
        if (list.isEmpty() || !list.get(list.size() - 1).equals(user)) {
            list.add(user);
        }
    }
}
