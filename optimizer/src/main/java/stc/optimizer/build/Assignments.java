package stc.optimizer.build;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import stc.frontend.ast.Local;
import stc.ir.Block;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Op;
import stc.ir.Position;
import stc.ir.debug.Holder;
import stc.ir.debug.Scope;
import stc.optimizer.graph.SsaConstruction;

/**
 * Tells each position which SSA value each variable has there. It makes no phi for that, so a variable that is not
 * read again has no value once paths that disagree on it have met.
 */
final class Assignments {
    private static final int NOT_LOCAL = -1;

    /** The place of each of the IR's variables among the values. Scopes that are never open at once share places. */
    private final Map<Integer, Integer> placesByVariable = new HashMap<>();
    /** For each scope that the translator made, the place of each of its own variables. */
    private final IdentityHashMap<Scope, int[]> places = new IdentityHashMap<>();
    /** What the same scopes last became, so that positions share it until a value changes. */
    private final IdentityHashMap<Scope, Scope> latest = new IdentityHashMap<>();

    private final Map<Block, List<Instr>> bodies = new HashMap<>();
    private final Map<Block, Holder[]> ends = new HashMap<>();
    /** For each join, the values that SSA construction found there, by place. */
    private final Map<Block, Map<Integer, Instr>> merged = new HashMap<>();

    private int placeLimit;

    void follow(Scope scope, List<Declaration> declarations, Map<Local, Integer> variables) {
        int first = 0;
        for (Scope outer = scope.outer(); outer != null; outer = outer.outer()) {
            first += outer.variables().size();
        }
        int[] own = new int[declarations.size()];
        for (int i = 0; i < own.length; i++) {
            Integer variable = variables.get(declarations.get(i).local());
            own[i] = variable == null ? NOT_LOCAL : first + i;
            if (variable != null) {
                placesByVariable.put(variable, own[i]);
            }
        }
        placeLimit = Math.max(placeLimit, first + own.length);
        places.put(scope, own);
    }

    /** Puts the function in SSA form. */
    Function finish(Function function) {
        function.sortBlocks();
        for (Block block : function.blocks()) {
            bodies.put(block, block.instructions());
        }
        SsaConstruction.run(function).forEachAtJoin((join, variable, value) -> {
            Integer place = placesByVariable.get(variable);
            if (place != null) {
                merged.computeIfAbsent(join, key -> new HashMap<>()).put(place, value);
            }
        });
        for (boolean changed = true; changed; ) {
            changed = false;
            for (Block block : function.blocks()) {
                Holder[] values = atStart(block);
                for (Instr instr : bodyOf(block)) {
                    assign(instr, values);
                }
                changed |= !Arrays.equals(values, ends.put(block, values));
            }
        }
        for (Block block : function.blocks()) {
            describe(block, atStart(block));
        }
        return function;
    }

    private List<Instr> bodyOf(Block block) {
        return Objects.requireNonNull(bodies.get(block));
    }

    /** It assumes the best of the predecessors that it has not seen yet. */
    private Holder[] atStart(Block block) {
        Holder[] values = null;
        for (Block predecessor : block.predecessors()) {
            Holder[] arriving = ends.get(predecessor);
            if (arriving != null) {
                values = values == null ? arriving.clone() : values;
                for (int i = 0; i < placeLimit; i++) {
                    values[i] = values[i].equals(arriving[i]) ? values[i] : Holder.NOTHING;
                }
            }
        }
        if (values == null) {
            values = new Holder[placeLimit];
            Arrays.fill(values, Holder.NOTHING);
        }
        for (Map.Entry<Integer, Instr> each :
                merged.getOrDefault(block, Map.of()).entrySet()) {
            values[each.getKey()] = Holder.of(each.getValue());
        }
        return values;
    }

    private boolean assign(Instr instr, Holder[] values) {
        Integer place = instr.is(Op.VARIABLE_SET) ? placesByVariable.get((int) instr.number()) : null;
        if (place != null) {
            values[place] = Holder.of(instr.arg(0));
        }
        return place != null;
    }

    private void describe(Block block, Holder[] values) {
        Position plain = Position.NONE;
        Position described = plain;
        for (Instr instr : bodyOf(block)) {
            if (assign(instr, values)) {
                plain = Position.NONE;
                described = plain;
                continue;
            }
            if (!instr.position().equals(plain)) {
                plain = instr.position();
                described = plain.in(withValues(plain.scope(), values));
            }
            instr.at(described);
        }
    }

    private @Nullable Scope withValues(@Nullable Scope scope, Holder[] values) {
        int[] own = places.get(scope);
        if (scope == null || own == null) {
            return scope;
        }
        List<Holder> holders = new ArrayList<>(scope.holders());
        for (int i = 0; i < own.length; i++) {
            if (own[i] != NOT_LOCAL) {
                holders.set(i, values[own[i]]);
            }
        }
        Scope outer = withValues(scope.outer(), values);
        Scope known = latest.get(scope);
        if (known == null || !known.holders().equals(holders) || !Objects.equals(known.outer(), outer)) {
            known = new Scope(scope.variables(), holders, outer);
            latest.put(scope, known);
        }
        return known;
    }
}
