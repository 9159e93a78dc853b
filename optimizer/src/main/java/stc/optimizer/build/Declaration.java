package stc.optimizer.build;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import stc.frontend.ast.Local;
import stc.frontend.ast.MethodBody;
import stc.frontend.ast.Node;
import stc.frontend.model.SharedVariable;
import stc.ir.debug.Holder;
import stc.ir.debug.Scope;
import stc.ir.debug.Variable;

/**
 * A variable that a debugger lists for a method or block.
 *
 * @param local null if the variable belongs to other code
 * @param atEntry what holds it before any statement has run
 */
record Declaration(Variable variable, @Nullable Local local, Holder atEntry) {
    /** Each is looked for at each instruction, so a scope with thousands lists only the first. */
    private static final int MAX_IN_SCOPE = 200;

    static List<Declaration> ofMethod(MethodUse use) {
        MethodBody body = use.method.body();
        List<Declaration> all = ofPrimitive(use);
        all.addAll(ofLocals(use, body.temporaries()));
        addTopLevelVariables(use, all);
        return all;
    }

    static List<Declaration> ofPrimitive(MethodUse use) {
        List<Declaration> all = new ArrayList<>();
        all.add(parameter(Captures.SELF, 0));
        addParameters(use.method.body().parameters(), all);
        return all;
    }

    static List<Declaration> ofClosure(MethodUse use, Node.Block block) {
        List<Declaration> all = new ArrayList<>();
        addParameters(block.parameters(), all);
        all.addAll(ofLocals(use, block.temporaries()));
        List<Local> contents = use.captures().of(block);
        for (int i = 0; i < contents.size(); i++) {
            Local local = contents.get(i);
            Holder holder = new Holder.Captured(new Holder.Parameter(0), i);
            if (local.equals(Captures.SELF)) {
                all.add(0, new Declaration(variable(use, local, true), null, holder));
            } else if (!local.equals(Captures.HOME)) {
                all.add(new Declaration(variable(use, local, false), null, holder));
            }
        }
        addTopLevelVariables(use, all);
        return all;
    }

    static List<Declaration> ofLocals(MethodUse use, List<Local> locals) {
        List<Declaration> all = new ArrayList<>();
        for (Local local : locals) {
            all.add(new Declaration(variable(use, local, false), local, Holder.NOTHING));
        }
        return all;
    }

    static Scope scopeOf(List<Declaration> declarations, @Nullable Scope outer) {
        List<Variable> variables = new ArrayList<>();
        List<Holder> holders = new ArrayList<>();
        for (Declaration declaration : listedOf(declarations)) {
            variables.add(declaration.variable);
            holders.add(declaration.atEntry);
        }
        return new Scope(variables, holders, outer);
    }

    static List<Declaration> listedOf(List<Declaration> declarations) {
        return declarations.subList(0, Math.min(declarations.size(), MAX_IN_SCOPE));
    }

    private static void addParameters(List<Local> parameters, List<Declaration> all) {
        for (int i = 0; i < parameters.size(); i++) {
            all.add(parameter(parameters.get(i), i + 1));
        }
    }

    private static Declaration parameter(Local local, int index) {
        return new Declaration(new Variable(local.identifier(), true, false), local, new Holder.Parameter(index));
    }

    private static void addTopLevelVariables(MethodUse use, List<Declaration> all) {
        for (SharedVariable shared : use.captures().topLevelVariables()) {
            if (all.size() >= MAX_IN_SCOPE) {
                return;
            }
            boolean isHidden = false;
            for (Declaration other : all) {
                isHidden |= other.variable.name().equals(shared.name());
            }
            if (!isHidden) {
                Holder holder =
                        new Holder.Global(use.routines.universe().mirrors().binding(shared));
                all.add(new Declaration(new Variable(shared.name(), false, false), null, holder));
            }
        }
    }

    private static Variable variable(MethodUse use, Local local, boolean isArgument) {
        return new Variable(local.identifier(), isArgument, use.captures().cellOf(local) != null);
    }
}
