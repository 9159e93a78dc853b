package stc.optimizer.build;

import java.util.Set;
import java.util.TreeSet;
import stc.frontend.model.ClassDef;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Program;
import stc.frontend.model.Side;

/** The user's methods for selectors that are open-coded wherever the compiler sees no such method. */
public final class Controls {
    /** Code that may meet a library checks an alarm before it open-codes these. */
    public static final Set<String> GUARDED = Set.of("isNil", "notNil");

    private static final Set<String> TESTS =
            Set.of("ifNil:", "ifNotNil:", "ifNil:ifNotNil:", "ifNotNil:ifNil:", "==", "~~");
    private static final Set<String> LOOPS = Set.of("to:do:", "to:by:do:", "timesRepeat:");

    private Controls() {}

    /** The selectors of those in the part of the program that is being compiled. */
    public static Set<String> definedIn(Program program) {
        Set<String> selectors = new TreeSet<>();
        for (ClassDef owner : program.classes()) {
            for (Side side : Side.values()) {
                for (MethodDef method : owner.methods(side)) {
                    if (!method.isLibrary() && program.boundary().owns(method) && isControl(method, program)) {
                        selectors.add(method.selector());
                    }
                }
            }
        }
        return selectors;
    }

    private static boolean isControl(MethodDef method, Program program) {
        ClassDef owner = method.owner();
        boolean mayBeForNumbers =
                owner.isTrait() || owner.presumedAncestor() != null || owner.isKindOf(program.libraryClass("Number"));
        String selector = method.selector();
        return GUARDED.contains(selector) || TESTS.contains(selector) || (LOOPS.contains(selector) && mayBeForNumbers);
    }
}
