package stc.optimizer.profile;

import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Program;
import stc.frontend.model.Side;
import stc.ir.layout.Layout;
import stc.optimizer.build.Routines;
import stc.optimizer.flow.Analysis;
import stc.optimizer.flow.World;
import stc.optimizer.model.Routine;
import stc.optimizer.model.Universe;

/**
 * Says which code leaves a shrunk executable: each method that never ran, with its blocks. What it takes to signal,
 * handle and report that the library is missing stays, though it is unlikely to have run.
 */
public final class Shrinking {
    public static final Shrinking NONE = new Shrinking(Set.of());

    /** The runtime function that code on its way into the library calls. */
    public static final String LOADER = "load_moved";

    private final Set<MethodDef> moved;

    private Shrinking(Set<MethodDef> moved) {
        this.moved = moved;
    }

    static Shrinking of(Program program, Layout layout, Feedback feedback) {
        Set<MethodDef> moved = new HashSet<>(new MethodIndex(program).methods());
        moved.removeIf(feedback::hasRun);
        // Any exception selector may be asked this in the search for a handler.
        moved.removeIf(method -> method.selector().equals("handles:"));
        program.startUp().forEach(moved::remove);
        moved.removeAll(neededToFail(program, layout));
        return new Shrinking(moved);
    }

    public boolean moves(Routine routine) {
        return routine.method() != null && moved.contains(routine.method());
    }

    /** Inlining would bring the user's method back. The library's are inlined where that costs no room. */
    public boolean forbidsInlining(Routine routine) {
        return moves(routine) && !routine.isInLibrary() && routine.role() == Routine.Role.METHOD;
    }

    /** The methods that a program with the same classes reaches, if all it does is to miss its library. */
    private static Set<MethodDef> neededToFail(Program program, Layout layout) {
        MethodDef rehearsal =
                Objects.requireNonNull(program.libraryClass("Runtime").method(Side.CLASS, "rehearseMissingLibrary"));
        Program failing = program.running(rehearsal);
        Routines routines = new Routines(new Universe(failing, layout));
        World world = Analysis.of(routines, LOADER);
        Set<MethodDef> needed = new HashSet<>();
        routines.forEach((method, routine) -> {
            if (world.canRun(routine)) {
                needed.add(method);
            }
        });
        return needed;
    }
}
