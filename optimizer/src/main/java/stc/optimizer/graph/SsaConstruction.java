package stc.optimizer.graph;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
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

    public static SsaConstruction run(Function function) {
        SsaConstruction construction = withTrivialPhis(function);
        removeTrivialPhis(function);
        return construction;
    }

    static SsaConstruction withTrivialPhis(Function function) {
        function.sortBlocks();
        SsaConstruction construction = new SsaConstruction(function);
        construction.construct();
        return construction;
    }

    /** A variable's value at the start of a join, if some read needed it. */
    public @Nullable Instr foundAtStart(Block join, int variable) {
        return atStart.get(key(join, variable));
    }

    /** Is told what {@link #foundAtStart} knows. */
    public interface Finding {
        void accept(Block join, int variable, Instr value);
    }

    public void forEachAtJoin(Finding finding) {
        Block[] blocks = new Block[function.blockLimit()];
        for (Block block : function.blocks()) {
            blocks[block.id()] = block;
        }
        atStart.forEachKeyValue((key, value) -> {
            Block block = blocks[(int) key];
            if (block.predecessors().size() > 1) {
                finding.accept(block, (int) (key >> Integer.SIZE), value);
            }
        });
    }

    /**
     * Replaces each phi that can have only one value by that value, and says whether there was one. It assumes the best
     * of phis that it has not yet seen, so it also finds those that only pass a value round among themselves.
     */
    public static boolean removeTrivialPhis(Function function) {
        List<Instr> phis = new ArrayList<>();
        for (Block block : function.blocks()) {
            for (int i = 0; i < block.phis().size(); i++) {
                phis.add(block.phis().get(i));
            }
        }
        if (phis.isEmpty()) {
            return false;
        }
        Instr[] sources = new Instr[function.instrLimit()];
        for (boolean changed = true; changed; ) {
            changed = false;
            for (Instr phi : phis) {
                Instr source = phi.equals(sources[phi.id()]) ? phi : onlySource(phi, sources);
                changed |= !Objects.equals(source, sources[phi.id()]);
                sources[phi.id()] = source;
            }
        }
        boolean any = false;
        for (Instr phi : phis) {
            if (sources[phi.id()] != null && !sources[phi.id()].equals(phi)) {
                phi.block().phis().remove(phi);
                phi.replaceWith(sources[phi.id()]);
                any = true;
            }
        }
        // A phi may have been taken for a true merge while what it merges was still in doubt.
        if (any) {
            removeTrivialPhis(function);
        }
        return any;
    }

    /** The phi itself if it merges two values; null if none has reached it yet. */
    private static @Nullable Instr onlySource(Instr phi, @Nullable Instr[] sources) {
        Instr only = null;
        for (int i = 0; i < phi.argCount(); i++) {
            Instr operand = phi.arg(i);
            Instr source = operand.equals(phi) ? null : operand.is(Op.PHI) ? sources[operand.id()] : operand;
            if (source != null && only != null && !source.equals(only)) {
                return phi;
            }
            only = source == null ? only : source;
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
