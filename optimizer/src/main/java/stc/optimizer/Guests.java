package stc.optimizer;

import stc.frontend.model.ClassDef;
import stc.frontend.model.Program;
import stc.frontend.model.Side;
import stc.optimizer.build.Controls;

/** Which programs a kernel can run as a library, and so without an executable of their own. */
public final class Guests {
    private Guests() {}

    /** Whether the program would do there just what it does as an executable. */
    public static boolean admit(Program program) {
        return program.sources().stream().noneMatch(source -> source.text().contains("snapshot:"))
                && program.classes().stream().noneMatch(each -> mayHideTraitMethod(each, program))
                && Controls.GUARDED.containsAll(Controls.definedIn(program));
    }

    private static boolean mayHideTraitMethod(ClassDef definition, Program program) {
        for (Side side : Side.values()) {
            if (definition.isLibrary()
                    && !definition.traits(side).isEmpty()
                    && definition.methods(side).stream().anyMatch(program.boundary()::owns)) {
                return true;
            }
        }
        return false;
    }
}
