package stc.optimizer.graph;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.eclipse.collections.impl.map.mutable.primitive.LongObjectHashMap;
import org.jspecify.annotations.Nullable;
import stc.ir.Block;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;

/**
 * Turns variables into SSA values, by searching backwards from each read as Braun and others do. The builder uses it
 * for temporaries, and passes use it whenever they give a value more than one definition.
 *
 * <pre>
 * b1: variable_set #0 v1     b2: variable_set #0 v2
 * b3: v3 = variable_get #0          becomes          b3: v3 = phi v1, v2
 * </pre>
 *
 * <p>A path on which the variable was never set brings zero, and must be one that cannot run.
 */
public final class SsaConstruction {
    private final Function function;
    private final LongObjectHashMap<Instr> atEnd = new LongObjectHashMap<>();
    private final LongObjectHashMap<Instr> atStart = new LongObjectHashMap<>();
    private final Deque<Instr> unfilledPhis = new ArrayDeque<>();

    private SsaConstruction(Function function) {
        this.function = function;
    }

    public static void run(Function function) {
        function.sortBlocks();
        new SsaConstruction(function).construct();
        removeTrivialPhis(function);
    }

    /** Replaces each phi that can have only one value by that value, and says whether there was one. */
    public static boolean removeTrivialPhis(Function function) {
        boolean any = false;
        for (boolean changed = true; changed; any |= changed) {
            changed = false;
            for (Block block : function.blocks()) {
                List<Instr> phis = block.phis();
                for (int i = phis.size() - 1; i >= 0; i--) {
                    Instr only = onlyValue(phis.get(i));
                    if (only != null) {
                        phis.remove(i).replaceWith(only);
                        changed = true;
                    }
                }
            }
        }
        return any;
    }

    private static @Nullable Instr onlyValue(Instr phi) {
        Instr only = null;
        for (int i = 0; i < phi.argCount(); i++) {
            Instr arg = phi.arg(i);
            if (!arg.equals(phi) && !arg.equals(only)) {
                if (only != null) {
                    return null;
                }
                only = arg;
            }
        }
        return only;
    }

    private void construct() {
        List<Instr> exposedReads = new ArrayList<>();
        for (Block block : function.blocks()) {
            for (Instr instr : block.takeBody()) {
                if (instr.is(Op.VARIABLE_SET)) {
                    atEnd.put(key(block, instr.number()), instr.arg(0));
                } else if (!instr.is(Op.VARIABLE_GET)) {
                    block.add(instr);
                } else if (atEnd.containsKey(key(block, instr.number()))) {
                    instr.replaceWith(atEnd.get(key(block, instr.number())));
                } else {
                    exposedReads.add(instr);
                }
            }
        }
        for (Instr read : exposedReads) {
            read.replaceWith(valueAtStart(read.block(), read.number(), read.kind()));
        }
        while (!unfilledPhis.isEmpty()) {
            Instr phi = unfilledPhis.pop();
            for (Block predecessor : phi.block().predecessors()) {
                Instr set = atEnd.get(key(predecessor, phi.number()));
                phi.addArg(set != null ? set : valueAtStart(predecessor, phi.number(), phi.kind()));
            }
            phi.withNumber(0);
        }
    }

    private Instr valueAtStart(Block start, long variable, Kind kind) {
        Block block = start;
        Instr value = atStart.get(key(block, variable));
        while (value == null && block.predecessors().size() == 1) {
            block = block.predecessors().get(0);
            value = atEnd.get(key(block, variable));
            if (value == null) {
                value = atStart.get(key(block, variable));
            }
        }
        if (value == null) {
            if (block.predecessors().isEmpty()) {
                value = block.add(function.newInstr(kind == Kind.DOUBLE ? Op.CONST_DOUBLE : Op.CONST, kind));
            } else {
                value = block.add(function.newInstr(Op.PHI, kind).withNumber(variable));
                unfilledPhis.push(value);
            }
            atStart.put(key(block, variable), value);
        }
        atStart.put(key(start, variable), value);
        return value;
    }

    private static long key(Block block, long variable) {
        return variable << Integer.SIZE | block.id();
    }
}
