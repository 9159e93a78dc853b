package stc.optimizer.explain;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import stc.ir.Block;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Position;
import stc.optimizer.Output;
import stc.optimizer.flow.World;
import stc.optimizer.graph.ColdBlocks;

/** Collects, by source line, the costs that are left in one method and its blocks, wherever they were compiled. */
public final class Explanation implements Output {
    private static final String BLOCK_PREFIX = "[] in ";

    private final String method;
    private final Map<Integer, Set<String>> remarksByLine = new TreeMap<>();
    private final Set<String> inlinedInto = new TreeSet<>();
    private @Nullable World world;
    private @Nullable String file;

    public Explanation(String method) {
        this.method = method;
    }

    @Override
    public void analysed(World analysed) {
        world = analysed;
    }

    @Override
    public void optimized(Function function) {
        if (isOfMethod(function.position())) {
            file = function.position().file();
        }
        ColdBlocks.mark(function);
        Costs costs = new Costs(Objects.requireNonNull(world), function);
        for (Block block : function.blocks()) {
            // Slow paths and errors send and allocate freely, and would bury the rest.
            if (!block.isCold()) {
                block.instructions().forEach(instr -> examine(instr, costs));
            }
        }
    }

    /** Whether any code was compiled from the method. */
    public boolean foundMethod() {
        return file != null;
    }

    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        remarksByLine.forEach((line, remarks) -> remarks.forEach(text -> lines.add(file + ":" + line + ": " + text)));
        if (lines.isEmpty()) {
            lines.add(method + " makes no call and allocates nothing, except on slow paths");
        }
        if (!inlinedInto.isEmpty()) {
            lines.add(method + " is inlined into " + String.join(", ", inlinedInto));
        }
        return lines;
    }

    private void examine(Instr instr, Costs costs) {
        Position inner = instr.position();
        Position own = inner;
        while (own != null && !isOfMethod(own)) {
            own = own.caller();
        }
        if (own == null) {
            return;
        }
        file = own.file();
        if (!isOfMethod(own.outermost())) {
            inlinedInto.add(own.outermost().method());
        }
        String cost = costs.of(instr);
        if (cost != null) {
            String remark = isOfMethod(inner) ? cost : cost + " (in " + inner.method() + ", which is inlined here)";
            remarksByLine
                    .computeIfAbsent(own.line(), line -> new LinkedHashSet<>())
                    .add(remark);
        }
    }

    private boolean isOfMethod(Position position) {
        return position.method().equals(method) || position.method().endsWith(BLOCK_PREFIX + method);
    }
}
