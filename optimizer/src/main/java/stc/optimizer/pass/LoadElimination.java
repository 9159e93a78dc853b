package stc.optimizer.pass;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import stc.ir.Attribute;
import stc.ir.Block;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.ir.analysis.Dominators;
import stc.ir.analysis.Loops;
import stc.optimizer.flow.World;
import stc.optimizer.graph.Expression;
import stc.optimizer.model.Field;
import stc.optimizer.model.RuntimeClass;

/**
 * Replaces a load by the value that an earlier load or store of the same place had. Each kind of place has a version,
 * which every store to that kind renews, and a load is equal to another of the same operands and version. Where
 * paths meet that each know the value, it is a phi.
 *
 * <pre>
 * field_set x v1, v2 ... v3 = field_get x v1          becomes          field_set x v1, v2
 * </pre>
 */
final class LoadElimination {
    /** Immutable. Places that are not listed have the version {@code rest}. */
    private record Versions(Map<Attribute, Integer> listed, int rest) {
        int of(Attribute place) {
            return listed.getOrDefault(place, rest);
        }
    }

    private record Known(Block from, Instr value, @Nullable Known next) {}

    private static final int MAX_LISTED = 48;
    private static final int MAX_MERGES_SEARCHED = 3;

    private final World world;
    private final Function function;
    private final Dominators dominators;
    private final Loops loops;
    private final Versions[] atEnd;
    private final Map<Expression, Known> known = new HashMap<>();
    /** The block at which each version began, if it did so because paths met. */
    private final Map<Integer, Block> merges = new HashMap<>();

    private int versionCount;
    private boolean changed;

    private LoadElimination(World world, Function function) {
        this.world = world;
        this.function = function;
        dominators = new Dominators(function);
        loops = new Loops(function, dominators);
        atEnd = new Versions[function.blockLimit()];
    }

    static boolean run(World world, Function function) {
        LoadElimination pass = new LoadElimination(world, function);
        for (Block block : function.blocks()) {
            pass.visit(block);
        }
        return pass.changed;
    }

    private void visit(Block block) {
        Versions versions = atStart(block);
        for (Instr instr : block.takeBody()) {
            if (Writes.isLoad(instr) && replace(instr, versions)) {
                continue;
            }
            block.add(instr);
            if (Writes.isStore(instr)) {
                Attribute place = instr.attribute(Attribute.class);
                versions = renewing(versions, List.of(place));
                remember(
                        key(place, versions, Arrays.copyOf(instr.args(), instr.argCount() - 1)),
                        block,
                        instr.arg(instr.argCount() - 1));
            } else if (instr.is(Op.NEW)) {
                for (Field field : instr.attribute(RuntimeClass.class).fields()) {
                    remember(key(field, versions, instr), block, instr.arg(field.index()));
                }
            } else if (Writes.changesAnything(instr)) {
                versions = allNew();
            }
        }
        atEnd[block.id()] = Writes.changesAnything(block.terminator()) ? allNew() : versions;
    }

    private boolean replace(Instr load, Versions versions) {
        Instr value = valueOf(load, versions, load.block(), MAX_MERGES_SEARCHED);
        if (value == null) {
            remember(key(load.attribute(Attribute.class), versions, load.args()), load.block(), load);
            return false;
        }
        load.replaceWith(value);
        changed = true;
        return true;
    }

    /** What the load would answer in a block that has those versions, or null. */
    private @Nullable Instr valueOf(Instr load, Versions versions, Block block, int depth) {
        Attribute place = load.attribute(Attribute.class);
        Expression key = key(place, versions, load.args());
        for (Known earlier = known.get(key); earlier != null; earlier = earlier.next) {
            if (dominators.dominates(earlier.from, block)) {
                return earlier.value;
            }
        }
        Block merge = merges.get(versions.of(place));
        Instr phi = merge == null || depth == 0 ? null : phiOf(load, merge, depth - 1);
        if (phi != null) {
            remember(key, phi.block(), phi);
        }
        return phi;
    }

    private @Nullable Instr phiOf(Instr load, Block merge, int depth) {
        Instr[] values = new Instr[merge.predecessors().size()];
        for (int i = 0; i < values.length; i++) {
            Block from = merge.predecessors().get(i);
            Instr value = valueOf(load, atEnd[from.id()], from, depth);
            if (value == null) {
                return null;
            }
            values[i] = value;
        }
        return merge.add(function.newInstr(Op.PHI, load.kind(), values).at(load.position()));
    }

    private Versions atStart(Block block) {
        int lastEarlier = versionCount;
        Versions merged = null;
        for (Block predecessor : block.predecessors()) {
            if (dominators.order(predecessor) < dominators.order(block)) {
                merged = merged == null ? atEnd[predecessor.id()] : merge(merged, atEnd[predecessor.id()]);
            } else if (!dominators.dominates(block, predecessor)) {
                return allNew();
            }
        }
        Loops.Loop loop = loops.loopOf(block);
        if (merged == null) {
            return allNew();
        }
        if (loop == null || !loop.header().equals(block)) {
            for (int version = lastEarlier + 1; version <= versionCount; version++) {
                merges.put(version, block);
            }
            return merged;
        }
        Writes writes = Writes.of(loop, world);
        return writes.includeAnything() ? allNew() : renewing(merged, writes.places());
    }

    private Versions merge(Versions left, Versions right) {
        if (left.rest != right.rest) {
            return allNew();
        }
        Set<Attribute> differing = new LinkedHashSet<>(left.listed.keySet());
        differing.addAll(right.listed.keySet());
        differing.removeIf(place -> left.of(place) == right.of(place));
        return renewing(left, differing);
    }

    private Versions renewing(Versions versions, Collection<Attribute> places) {
        if (versions.listed.size() > MAX_LISTED) {
            return allNew();
        }
        Map<Attribute, Integer> listed = new HashMap<>(versions.listed);
        versionCount++;
        for (Attribute place : places) {
            listed.put(place, versionCount);
        }
        return new Versions(listed, versions.rest);
    }

    private Versions allNew() {
        return new Versions(Map.of(), ++versionCount);
    }

    private static Expression key(Attribute place, Versions versions, Instr... operands) {
        return new Expression(Op.LOAD, Kind.OOP, versions.of(place), place, operands);
    }

    private void remember(Expression key, Block block, Instr value) {
        known.put(key, new Known(block, value, known.get(key)));
    }
}
