package stc.optimizer.graph;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import stc.ir.Block;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.debug.Rebinding;

/**
 * Keeps a debugger's variables right after instructions have been duplicated. One that an original held is then held by
 * whichever version ran last, or where that depends on the path, by the phi that merges them if the code has one.
 */
final class Versions {
    private final Function function;
    private final Map<Instr, Instr> originals;
    private final SsaConstruction ssa;
    private final Map<Instr, List<Instr>> versions = new HashMap<>();
    private final Map<Instr, @Nullable Instr[]> latest = new HashMap<>();

    private Versions(Function function, Map<Instr, Instr> originals, SsaConstruction ssa) {
        this.ssa = ssa;
        this.function = function;
        this.originals = originals;
    }

    /** {@code originals} has the original of each version. None may have been replaced yet. */
    static void rebind(Function function, Map<Instr, Instr> originals, SsaConstruction ssa) {
        Versions versions = new Versions(function, originals, ssa);
        for (Block block : function.blocks()) {
            Rebinding rebinding = null;
            for (Instr instr : block.instructions()) {
                if (instr.position().hasVariables()) {
                    if (rebinding == null) {
                        rebinding = new Rebinding(holder -> versions.latestIn(block, holder), List.of());
                    }
                    instr.at(rebinding.apply(instr.position()));
                }
            }
        }
    }

    private @Nullable Instr latestIn(Block block, Instr holder) {
        Instr original = originals.get(holder);
        return original == null ? holder : latest.computeIfAbsent(original, this::spread)[block.id()];
    }

    /** By block id, the version that ran last on every path through the block. */
    private @Nullable Instr[] spread(Instr original) {
        if (versions.isEmpty()) {
            originals.forEach((version, first) ->
                    versions.computeIfAbsent(first, key -> new ArrayList<>()).add(version));
        }
        Instr[] found = new Instr[function.blockLimit()];
        boolean[] defines = new boolean[found.length];
        for (Block block : function.blocks()) {
            found[block.id()] = block.predecessors().size() > 1 ? ssa.foundAtStart(block, original.id()) : null;
            defines[block.id()] = found[block.id()] != null;
        }
        for (Instr version : Objects.requireNonNull(versions.get(original))) {
            found[version.block().id()] = version;
            defines[version.block().id()] = true;
        }
        boolean[] seen = defines.clone();
        for (boolean changed = true; changed; ) {
            changed = false;
            for (Block block : function.blocks()) {
                if (!defines[block.id()]) {
                    Instr agreed = agreedBy(block.predecessors(), found, seen);
                    changed |= !seen[block.id()] || !Objects.equals(agreed, found[block.id()]);
                    found[block.id()] = agreed;
                    seen[block.id()] = true;
                }
            }
        }
        return found;
    }

    private static @Nullable Instr agreedBy(List<Block> blocks, @Nullable Instr[] found, boolean[] seen) {
        Instr agreed = null;
        for (Block block : blocks) {
            Instr version = found[block.id()];
            if (seen[block.id()]) {
                if (version == null || (agreed != null && !agreed.equals(version))) {
                    return null;
                }
                agreed = version;
            }
        }
        return agreed;
    }
}
