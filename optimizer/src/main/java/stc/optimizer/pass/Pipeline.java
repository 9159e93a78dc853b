package stc.optimizer.pass;

import java.util.Locale;
import java.util.Map;
import stc.ir.Function;
import stc.ir.IrVerifier;
import stc.optimizer.Options;
import stc.optimizer.flow.Call;
import stc.optimizer.flow.World;
import stc.optimizer.graph.ColdBlocks;
import stc.optimizer.graph.Copier;
import stc.optimizer.image.FieldLayout;
import stc.optimizer.model.Goal;
import stc.optimizer.model.Routine;
import stc.optimizer.profile.Feedback;
import stc.optimizer.profile.Shrinking;

/** The passes, in order. Each leaves the blocks sorted, and any can be switched off by its name. */
public final class Pipeline {
    private static final int MAX_INLINING_ROUNDS = 10;
    private static final int MAX_SIMPLIFYING_ROUNDS = 3;

    private enum Pass {
        PROPAGATE_TYPES,
        NUMBER_VALUES,
        REMOVE_DEAD_CODE,
        MERGE_BLOCKS,
        THREAD_JUMPS,
        MARK_SELDOM_CALLS,
        INLINE,
        EXPAND_PRIMITIVES,
        ELIMINATE_HOMES,
        ANALYSE_ESCAPES,
        FORESEE_SLOW_PATHS,
        SPLIT_COLD_PATHS,
        ELIMINATE_LOADS,
        ELIMINATE_CHECKS,
        UNBOX_PHIS,
        FUSE_TESTS,
        RAW_FIELDS,
        CONVERT_TO_SELECTS,
        SINK_CONVERSIONS,
        NUMBER_MACHINE_VALUES;

        final String label = name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private final World world;
    private final FieldLayout fields;
    private final Options options;
    private final Bodies bodies;
    private final Inliner.Advice advice;

    public Pipeline(World world, FieldLayout fields, Options options, Feedback feedback, Shrinking shrinking) {
        this.world = world;
        this.fields = fields;
        this.options = options;
        bodies = new Bodies(world, this::inlineAndSimplify);
        Prediction prediction = new Prediction(world, feedback);
        advice = new Inliner.Advice(
                prediction, feedback, shrinking, options.profiling().records());
    }

    /** Whether a copy of the routine for the block in that parameter would pay. */
    public boolean paysToInline(Routine block, Call call, int parameter) {
        return options.enables("specialise-for-blocks")
                && new BlockParameters(bodies).paysToInline(block, call, parameter);
    }

    /** {@code blocks} has the block that some of the parameters are sure to be closures of. */
    public Function optimize(Call call, Map<Integer, Routine> blocks, String name, Goal goal) {
        if (goal == Goal.PLAIN) {
            Function plain = world.instantiate(call, name);
            run(Pass.RAW_FIELDS, plain, goal);
            return plain;
        }
        Function function = Copier.copyOf(
                bodies.of(call, goal).function(), name, world.universe().layout());
        if (!blocks.isEmpty()) {
            BlockParameters.mark(function, blocks);
            simplify(function, goal);
            inlineUntilDone(function, goal);
        }
        if (call.routine().role() == Routine.Role.BLOCK) {
            BlockParameters.mark(function, Map.of(0, call.routine()));
        }
        if (goal.isAtLeast(Goal.SCRIPT)) {
            simplifyAfter(Pass.ELIMINATE_LOADS, function, goal);
            run(Pass.FORESEE_SLOW_PATHS, function, goal);
            simplifyAfter(Pass.SPLIT_COLD_PATHS, function, goal);
            simplifyAfter(Pass.ANALYSE_ESCAPES, function, goal);
            simplifyAfter(Pass.ELIMINATE_LOADS, function, goal);
        }
        if (goal.isAtLeast(Goal.BALANCE)) {
            boolean changed = run(Pass.ELIMINATE_CHECKS, function, goal);
            changed |= run(Pass.UNBOX_PHIS, function, goal);
            if (changed) {
                simplify(function, goal);
            }
            run(Pass.FUSE_TESTS, function, goal);
        }
        boolean hasRawFields = run(Pass.RAW_FIELDS, function, goal);
        if (goal.isAtLeast(Goal.SCRIPT)) {
            run(Pass.CONVERT_TO_SELECTS, function, goal);
        }
        if (hasRawFields || goal.isAtLeast(Goal.BALANCE)) {
            run(Pass.SINK_CONVERSIONS, function, goal);
            run(Pass.REMOVE_DEAD_CODE, function, goal);
        }
        return function;
    }

    /** Cleans up after lowering. */
    public void tidy(Function function, Goal goal) {
        if (goal.isAtLeast(Goal.BALANCE)) {
            run(Pass.NUMBER_MACHINE_VALUES, function, goal);
            run(Pass.REMOVE_DEAD_CODE, function, goal);
        }
        if (goal != Goal.PLAIN) {
            run(Pass.MERGE_BLOCKS, function, goal);
        }
        if (options.verify()) {
            IrVerifier.verifyLowered(function);
        }
    }

    /** The part that a callee goes through before it is inlined. */
    private void inlineAndSimplify(Function function, Routine routine, Goal goal) {
        simplify(function, goal);
        if (routine.isInLibrary() && goal == Goal.SPEED) {
            run(Pass.MARK_SELDOM_CALLS, function, goal);
        }
        inlineUntilDone(function, goal);
    }

    private void inlineUntilDone(Function function, Goal goal) {
        boolean changed = true;
        for (int round = 0; changed && round < MAX_INLINING_ROUNDS; round++) {
            changed = run(Pass.INLINE, function, goal);
            if (changed) {
                // Before simplifying, which decides guards and so forgets what they expected.
                if (goal.isAtLeast(Goal.SCRIPT)) {
                    run(Pass.FORESEE_SLOW_PATHS, function, goal);
                }
                simplify(function, goal);
            }
            boolean freed = run(Pass.EXPAND_PRIMITIVES, function, goal);
            if (goal.isAtLeast(Goal.SCRIPT)) {
                freed |= run(Pass.ELIMINATE_HOMES, function, goal);
                freed |= run(Pass.ANALYSE_ESCAPES, function, goal);
            }
            if (freed) {
                simplify(function, goal);
            }
            changed |= freed;
        }
        ColdBlocks.mark(function);
    }

    private void simplifyAfter(Pass pass, Function function, Goal goal) {
        if (run(pass, function, goal)) {
            simplify(function, goal);
        }
    }

    private void simplify(Function function, Goal goal) {
        boolean changed = true;
        for (int round = 0; changed && round < MAX_SIMPLIFYING_ROUNDS; round++) {
            run(Pass.MERGE_BLOCKS, function, goal);
            run(Pass.NUMBER_VALUES, function, goal);
            changed = run(Pass.PROPAGATE_TYPES, function, goal);
            run(Pass.REMOVE_DEAD_CODE, function, goal);
            run(Pass.MERGE_BLOCKS, function, goal);
            changed |= goal.isAtLeast(Goal.BALANCE) && run(Pass.THREAD_JUMPS, function, goal);
        }
    }

    /** Answers whether the pass changed anything. */
    private boolean run(Pass pass, Function function, Goal goal) {
        if (!options.enables(pass.label)) {
            return false;
        }
        boolean changed =
                switch (pass) {
                    case PROPAGATE_TYPES -> TypePropagation.run(world, function);
                    case NUMBER_VALUES -> ValueNumbering.run(world, function, false);
                    case NUMBER_MACHINE_VALUES -> ValueNumbering.run(world, function, true);
                    case FORESEE_SLOW_PATHS -> Foresight.run(function);
                    case RAW_FIELDS ->
                        RawFields.run(function, fields, world.universe().layout());
                    case FUSE_TESTS -> TestFusion.run(function);
                    case SPLIT_COLD_PATHS -> ColdSplitting.run(world, function);
                    case ELIMINATE_LOADS -> LoadElimination.run(world, function);
                    case ELIMINATE_CHECKS ->
                        CheckElimination.run(function, world.universe().layout());
                    case UNBOX_PHIS -> FloatPhis.run(function, world.universe().layout());
                    case CONVERT_TO_SELECTS ->
                        SelectConversion.run(function, world.universe().layout());
                    case SINK_CONVERSIONS -> Sinking.run(function);
                    case REMOVE_DEAD_CODE -> DeadCode.run(function);
                    case MERGE_BLOCKS -> BlockMerging.run(function);
                    case THREAD_JUMPS -> JumpThreading.run(function);
                    case MARK_SELDOM_CALLS -> SeldomCalls.mark(function);
                    case INLINE -> Inliner.run(world, bodies, advice, function, goal);
                    case EXPAND_PRIMITIVES -> PrimitiveExpansion.run(world, function);
                    case ELIMINATE_HOMES -> HomeElimination.run(function);
                    case ANALYSE_ESCAPES ->
                        EscapeAnalysis.run(function, world.universe().layout());
                };
        if (changed && options.verify()) {
            verify(function, pass);
        }
        return changed;
    }

    private static void verify(Function function, Pass pass) {
        try {
            IrVerifier.verify(function);
        } catch (RuntimeException broken) {
            throw new IllegalStateException("after " + pass.label + ": " + broken.getMessage(), broken);
        }
    }
}
