package stc.optimizer;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import stc.frontend.model.Openness;
import stc.frontend.model.Program;
import stc.ir.ClassSet;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Op;
import stc.ir.Position;
import stc.ir.Target;
import stc.optimizer.build.Debugging;
import stc.optimizer.build.Routines;
import stc.optimizer.flow.Analysis;
import stc.optimizer.flow.OpenWorld;
import stc.optimizer.flow.World;
import stc.optimizer.graph.Cursor;
import stc.optimizer.image.FieldLayout;
import stc.optimizer.image.Image;
import stc.optimizer.image.Unit;
import stc.optimizer.lower.Dispatch;
import stc.optimizer.lower.Linkage;
import stc.optimizer.lower.Lowering;
import stc.optimizer.model.Goal;
import stc.optimizer.model.HostInterface;
import stc.optimizer.model.Invocation;
import stc.optimizer.model.Routine;
import stc.optimizer.model.Send;
import stc.optimizer.model.Universe;
import stc.optimizer.pass.Pipeline;
import stc.optimizer.profile.Counters;
import stc.optimizer.profile.Feedback;
import stc.optimizer.profile.Shrinking;

/** The middle of the compiler: from the program model to functions of machine operations, and their data. */
public final class Compilation {
    private final Options options;
    private final Output output;
    private final @Nullable Counters counters;
    private final Feedback feedback;
    private final Shrinking shrinking;
    private final Routines routines;
    private final World world;
    private final Image image;
    private final Linkage linkage;
    private final Dispatch dispatch;
    private final Pipeline pipeline;
    private final Lowering.Program lowering;
    /** Moved code learns where its literals lie only once the image is laid out. */
    private final Map<Function, Goal> awaitingObjects = new LinkedHashMap<>();

    private Compilation(Program program, HostInterface host, Target target, Options options, Output output) {
        this.options = options;
        this.output = output;
        counters = options.profiling().countersFor(program);
        feedback = options.profiling().feedbackOn(program);
        routines = new Routines(new Universe(program, target.layout(), host), options.debugging(), counters, feedback);
        shrinking = options.profiling().shrinkingOf(program, target.layout(), feedback);
        if (program.boundary().openness() != Openness.SEALED) {
            world = new OpenWorld(routines, options.optimize());
        } else {
            world = options.profiling().shrinks() ? Analysis.of(routines, Shrinking.LOADER) : Analysis.of(routines);
        }
        FieldLayout fields = new FieldLayout(world, options.optimize() && options.enables("raw-fields"));
        image = new Image(world, fields, options.profiling().shrinks());
        pipeline = new Pipeline(world, fields, options, feedback, shrinking);
        linkage = new Linkage(world, options.optimize(), feedback, pipeline::paysToInline);
        dispatch = new Dispatch(world.universe(), image, options.debugging() == Debugging.KEEP_COPIES);
        lowering = new Lowering.Program(world, image, linkage, dispatch, options.enables("write-barriers"));
    }

    public static void run(Program program, Target target, Options options, Output output) {
        run(program, HostInterface.NONE, target, options, output);
    }

    /** With a host, the program has no {@code main}, but a C function for each export. */
    public static void run(Program program, HostInterface host, Target target, Options options, Output output) {
        new Compilation(program, host, target, options, output).run();
    }

    private void run() {
        output.analysed(world);
        for (Map.Entry<String, Routine> entry : world.entries().entrySet()) {
            Routine routine = entry.getValue();
            finish(entryPoint(entry.getKey(), routine), routine.isOften() ? Goal.SPEED : Goal.SIZE);
        }
        world.exports().forEach((export, routine) -> {
            String entry = linkage.generic(routine, export.isPublic() ? Goal.SPEED : Goal.SIZE);
            output.function(ExportedFunction.of(export, entry, world.universe().layout()));
        });
        for (Send send : world.performed()) {
            linkage.makeTargetsFindable(send, Goal.SIZE);
        }
        for (Routine routine : world.exposed()) {
            linkage.makeFindable(routine, Goal.BALANCE);
        }
        int done = 0;
        for (Linkage.Job job = linkage.nextJob(); job != null; job = linkage.nextJob()) {
            Function function = pipeline.optimize(job.call(), job.blocks(), job.name(), job.goal());
            output.optimized(function);
            function.setCompact(!job.goal().isAtLeast(Goal.SCRIPT));
            function.setWeight(feedback.weightOf(job.call().routine()));
            function.setMoved(shrinking.moves(job.call().routine()));
            finish(function, job.goal());
            output.progress(++done, Math.max(done, linkage.jobCount()));
        }
        for (Function function : dispatch.functions()) {
            finish(function, Goal.SIZE);
        }
        for (Function function : dispatch.forwarders()) {
            finish(function, Goal.PLAIN);
        }
        image.emit(output, routines, linkage.findable());
        awaitingObjects.forEach(this::putOut);
        if (counters != null) {
            output.data(counters.table());
        }
        if (options.describe()) {
            output.catalogue(image.catalogue());
        }
    }

    private Function entryPoint(String name, Routine routine) {
        Function function = new Function("stc_entry_" + name, List.of(), Position.NONE);
        if (!world.universe().openness().isApart()) {
            function.export();
        }
        Cursor code = new Cursor(function, world.universe().layout());
        Instr runtime = code.constant(world.universe().mirrors().runtime());
        code.answer(code.value(Op.INVOKE, new Invocation(routine, ClassSet.ALL), runtime));
        return function;
    }

    private void finish(Function function, Goal goal) {
        Lowering.run(lowering, function, goal);
        if (function.isMoved()) {
            awaitingObjects.put(function, goal);
        } else {
            putOut(function, goal);
        }
    }

    private void putOut(Function function, Goal goal) {
        pipeline.tidy(function, goal);
        Unit unit = image.unit();
        if (unit != null) {
            unit.noteCalls(function);
        }
        output.function(function);
    }
}
