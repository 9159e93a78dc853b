package stc.optimizer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import stc.frontend.ast.Pragma;
import stc.frontend.ast.Value;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Program;
import stc.frontend.model.Side;
import stc.ir.Block;
import stc.ir.Function;
import stc.ir.Op;
import stc.ir.analysis.Dominators;
import stc.ir.analysis.Loops;
import stc.optimizer.graph.ColdBlocks;

/**
 * Holds each optimisation in place without a clock. A pragma in a file of pins says how many operations of some kinds
 * are left on its method's fast paths:
 *
 * <ul>
 *   <li>{@code <pass: 'inline' loopHas: 0 of: #(send invoke)>} counts in the loops of the optimised method, and {@code
 *       methodHas:} in all of it. The count must differ when the pass is switched off.
 *   <li>Without {@code pass:}, it counts machine operations, after lowering.
 * </ul>
 */
class OptimisationTest {
    private static final Map<String, Program> PROGRAMS = Stream.of("pins.st", "reflective-pins.st", "resumed-pins.st")
            .collect(Collectors.toMap(file -> file, Programs::load));
    private static final Map<List<Object>, Census> CENSUSES = new HashMap<>();

    /** The pass is empty for a pin on lowered code. */
    record Pin(String file, String method, String pass, boolean inLoops, int count, List<Op> operations) {}

    static List<Pin> pins() {
        List<Pin> pins = new ArrayList<>();
        PROGRAMS.forEach((file, program) -> program.classes().stream()
                .flatMap(definition -> definition.methods(Side.INSTANCE).stream())
                .filter(method -> !method.isLibrary())
                .forEach(method -> method.pragmas().forEach(pragma -> pins.add(pinOf(file, method, pragma)))));
        return pins;
    }

    @ParameterizedTest
    @MethodSource("pins")
    void holdsBecauseOfItsPass(Pin pin) {
        assertEquals(pin.count, census(pin.file, Set.of()).count(pin), pin.toString());
        if (!pin.pass.isEmpty()) {
            assertNotEquals(pin.count, census(pin.file, Set.of(pin.pass)).count(pin), pin + " without its pass");
        }
    }

    private static Pin pinOf(String file, MethodDef method, Pragma pragma) {
        int last = pragma.arguments().size() - 1;
        List<Op> operations = ((Value.Array) pragma.arguments().get(last))
                .elements().stream()
                        .map(name -> Op.valueOf(((Value.Symbol) name).value().toUpperCase(Locale.ROOT)))
                        .toList();
        int count = ((Value.Int) pragma.arguments().get(last - 1)).value().intValueExact();
        return new Pin(
                file, method.toString(), pragma.text(0), pragma.selector().contains("loopHas:"), count, operations);
    }

    private static Census census(String file, Set<String> disabledPasses) {
        return CENSUSES.computeIfAbsent(
                List.of(file, disabledPasses),
                key -> Programs.optimise(Objects.requireNonNull(PROGRAMS.get(file)), disabledPasses, new Census()));
    }

    /** The operations on the fast paths of each function. */
    private static final class Census implements Output {
        private record Region(String function, boolean isLowered, boolean inLoops) {}

        private final Map<Region, List<Op>> operations = new HashMap<>();

        @Override
        public void optimized(Function function) {
            ColdBlocks.mark(function);
            record(function, false);
        }

        @Override
        public void function(Function lowered) {
            record(lowered, true);
        }

        int count(Pin pin) {
            List<Op> found = operations.get(new Region(pin.method, pin.pass.isEmpty(), pin.inLoops));
            return (int) Objects.requireNonNull(found, pin + " has no such code").stream()
                    .filter(pin.operations::contains)
                    .count();
        }

        private void record(Function function, boolean isLowered) {
            Loops loops = new Loops(function, new Dominators(function));
            for (Block block : function.blocks()) {
                if (!block.isCold()) {
                    Loops.Loop loop = loops.loopOf(block);
                    note(block, new Region(function.name(), isLowered, false));
                    if (loop != null && repeatsWhileHot(loop, loops)) {
                        note(block, new Region(function.name(), isLowered, true));
                    }
                }
            }
        }

        /** The gate of a fast loop is in a cycle too, but only through slow paths. */
        private static boolean repeatsWhileHot(Loops.Loop loop, Loops loops) {
            return loop.header().predecessors().stream()
                    .anyMatch(latch -> !latch.isCold() && loops.contains(loop, latch));
        }

        private void note(Block block, Region region) {
            List<Op> all = operations.computeIfAbsent(region, key -> new ArrayList<>());
            block.instructions().forEach(instr -> all.add(instr.op()));
        }
    }
}
