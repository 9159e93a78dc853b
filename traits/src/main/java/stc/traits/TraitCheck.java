package stc.traits;

import java.util.List;
import java.util.Map;
import stc.frontend.model.ClassDef;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Origin;
import stc.frontend.model.Program;
import stc.frontend.model.Side;
import stc.frontend.model.TraitUse;
import stc.frontend.source.Diagnostics;

/** Warns of conflicts between traits, of requirements that nothing meets, and of aliases for nothing. */
public final class TraitCheck {
    private final Lookup lookup;
    private final Diagnostics diagnostics;

    private TraitCheck(Lookup lookup, Diagnostics diagnostics) {
        this.lookup = lookup;
        this.diagnostics = diagnostics;
    }

    public static void run(Program program, Lookup lookup, Diagnostics diagnostics) {
        TraitCheck check = new TraitCheck(lookup, diagnostics);
        for (ClassDef definition : program.classes()) {
            if (!definition.isLibrary()) {
                check.check(definition, Side.INSTANCE);
                check.check(definition, Side.CLASS);
            }
        }
    }

    private void check(ClassDef user, Side side) {
        for (TraitUse use : user.traits(side)) {
            for (String original : use.aliases().values()) {
                if (lookup.findIn(use.trait(), use.side(), original) instanceof Answer.Missing) {
                    warn(user, use.trait().nameOf(use.side()) + " has no method #" + original + " to give an alias");
                }
            }
        }
        if (user.isTrait()) {
            return;
        }
        for (Map.Entry<String, Answer> entry :
                lookup.composition(user, side).answers().entrySet()) {
            if (entry.getValue() instanceof Answer.Conflict conflict) {
                List<String> sources =
                        conflict.methods().stream().map(MethodDef::toString).toList();
                warn(
                        user,
                        "#" + entry.getKey() + " in " + user.nameOf(side) + " is a conflict between "
                                + String.join(" and ", sources) + "; define it, or exclude all but one");
            } else if (entry.getValue() instanceof Answer.Found found && isUnmet(found)) {
                warn(user, user.nameOf(side) + " does not define the requirement " + found.method());
            }
        }
    }

    /** A class with subclasses may leave a requirement to them, and an image may have had the subclasses. */
    private static boolean isUnmet(Answer.Found found) {
        return found.user().origin() == Origin.WRITTEN
                && found.user().subclasses().isEmpty()
                && Requirements.isRequirement(found.method());
    }

    private void warn(ClassDef user, String message) {
        diagnostics.warning(user.position(), message);
    }
}
