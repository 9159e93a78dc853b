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

    /** For each scope that the translator made, the IR's variable for each of its own. */
    private final IdentityHashMap<Scope, int[]> numbers = new IdentityHashMap<>();
    /** What the same scopes last became, so that positions share it until a value changes. */
    private final IdentityHashMap<Scope, Scope> latest = new IdentityHashMap<>();

    private final Map<Block, List<Instr>> bodies = new HashMap<>();
    private final Map<Block, Holder[]> ends = new HashMap<>();
    private int variableLimit;

    void follow(Scope scope, List<Declaration> declarations, Map<Local, Integer> variables) {
        int[] own = new int[declarations.size()];
        for (int i = 0; i < own.length; i++) {
            Local local = declarations.get(i).local();
            own[i] = local == null ? NOT_LOCAL : variables.getOrDefault(local, NOT_LOCAL);
            variableLimit = Math.max(variableLimit, own[i] + 1);
        }
        numbers.put(scope, own);
    }

    /** Puts the function in SSA form. */
    Function finish(Function function) {
        function.sortBlocks();
        for (Block block : function.blocks()) {
            bodies.put(block, block.instructions());
        }
        SsaConstruction ssa = SsaConstruction.run(function);
        for (boolean changed = true; changed; ) {
            changed = false;
            for (Block block : function.blocks()) {
                Holder[] values = atStart(block, ssa);
                for (Instr instr : bodyOf(block)) {
                    assign(instr, values);
                }
                changed |= !Arrays.equals(values, ends.put(block, values));
            }
        }
        for (Block block : function.blocks()) {
            describe(block, atStart(block, ssa));
        }
        return function;
    }

    private List<Instr> bodyOf(Block block) {
        return Objects.requireNonNull(bodies.get(block));
    }

    /** It assumes the best of the predecessors that it has not seen yet. */
    private Holder[] atStart(Block block, SsaConstruction ssa) {
        Holder[] values = null;
        for (Block predecessor : block.predecessors()) {
            Holder[] arriving = ends.get(predecessor);
            if (arriving != null) {
                values = values == null ? arriving.clone() : values;
                for (int i = 0; i < variableLimit; i++) {
                    values[i] = values[i].equals(arriving[i]) ? values[i] : Holder.NOTHING;
                }
            }
        }
        if (values == null) {
            values = new Holder[variableLimit];
            Arrays.fill(values, Holder.NOTHING);
        }
        for (int i = 0; i < variableLimit && block.predecessors().size() > 1; i++) {
            Instr merged = ssa.foundAtStart(block, i);
            values[i] = merged == null ? values[i] : Holder.of(merged);
        }
        return values;
    }

    private boolean assign(Instr instr, Holder[] values) {
        boolean assigns = instr.is(Op.VARIABLE_SET) && instr.number() < variableLimit;
        if (assigns) {
            values[(int) instr.number()] = Holder.of(instr.arg(0));
        }
        return assigns;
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
        int[] own = numbers.get(scope);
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
