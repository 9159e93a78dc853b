package stc.optimizer.build;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import stc.frontend.ast.Local;
import stc.frontend.source.SourcePosition;
import stc.ir.Access;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.ir.Position;
import stc.ir.debug.Holder;
import stc.ir.debug.Scope;

/** Puts the variables that are in scope into the positions of a function, as it is translated. */
final class Scopes {
    private final Emitter code;
    private final Debugging debugging;
    private final Map<Local, Instr> copies = new HashMap<>();
    private final Assignments assignments = new Assignments();

    Scopes(MethodUse use, Emitter code) {
        this.code = code;
        // Library code is inlined so often that following its variables would slow the compiler.
        boolean isSpared = use.routines.debugging() == Debugging.FOLLOW_VALUES && use.method.isLibrary();
        debugging = isSpared ? Debugging.NONE : use.routines.debugging();
        if (isSpared) {
            code.at(code.position().in(null));
        }
    }

    /** The position of a function that has these variables. */
    static Position start(MethodUse use, String name, SourcePosition source, List<Declaration> own) {
        Position start = MethodUse.positionOf(name, source);
        return use.routines.debugging() == Debugging.NONE ? start : start.in(Declaration.scopeOf(own, null));
    }

    /** For a function that has only parameters. */
    static void enterPrimitive(MethodUse use, Emitter code, List<Declaration> own, Instr[] parameters) {
        Scopes scopes = new Scopes(use, code);
        for (int i = 0; i < parameters.length; i++) {
            scopes.declare(Objects.requireNonNull(own.get(i).local()), parameters[i]);
        }
        scopes.enterFunction(own, Map.of(), null);
    }

    /** Notes a variable's first value, or its cell. */
    void declare(Local local, Instr value) {
        if (debugging == Debugging.KEEP_COPIES && !local.equals(Captures.HOME)) {
            copies.put(local, newCopy(value));
        }
    }

    void assign(Local local, Instr value) {
        if (debugging == Debugging.KEEP_COPIES) {
            code.effect(Op.STORE, Access.WORD, value, Objects.requireNonNull(copies.get(local)));
        }
    }

    /**
     * Ends the prologue.
     *
     * @param numbers the IR's variable for each local
     * @param closure that of a block, or null in a method
     */
    void enterFunction(List<Declaration> own, Map<Local, Integer> numbers, @Nullable Instr closure) {
        boolean keepsClosure = closure != null && debugging == Debugging.KEEP_COPIES;
        enter(own, numbers, keepsClosure ? Holder.of(newCopy(Objects.requireNonNull(closure))) : Holder.NOTHING, null);
    }

    /** Enters a block that is translated in place. */
    void enterBlock(List<Declaration> declarations, Map<Local, Integer> numbers) {
        if (!declarations.isEmpty()) {
            enter(declarations, numbers, Holder.NOTHING, code.position().scope());
        }
    }

    void returnTo(@Nullable Scope outer) {
        if (!Objects.equals(outer, code.position().scope())) {
            code.at(code.position().in(outer));
        }
    }

    Function finish() {
        return debugging == Debugging.FOLLOW_VALUES ? assignments.finish(code.function()) : code.finish();
    }

    private void enter(
            List<Declaration> declarations, Map<Local, Integer> numbers, Holder closure, @Nullable Scope outer) {
        if (debugging == Debugging.NONE) {
            return;
        }
        Scope scope = Declaration.scopeOf(declarations, outer);
        if (debugging == Debugging.KEEP_COPIES) {
            scope = new Scope(scope.variables(), copiesOf(Declaration.listedOf(declarations), closure), outer);
        } else {
            assignments.follow(scope, Declaration.listedOf(declarations), numbers);
        }
        code.at(code.position().in(scope));
    }

    private List<Holder> copiesOf(List<Declaration> declarations, Holder closure) {
        List<Holder> holders = new ArrayList<>();
        for (Declaration declaration : declarations) {
            Instr copy = copies.get(declaration.local());
            if (copy != null) {
                holders.add(Holder.of(copy));
            } else if (declaration.atEntry() instanceof Holder.Captured captured) {
                holders.add(new Holder.Captured(closure, captured.index()));
            } else {
                holders.add(declaration.atEntry());
            }
        }
        return holders;
    }

    private Instr newCopy(Instr value) {
        Instr slot =
                code.emit(Op.STACK_SLOT, Kind.WORD).withNumber(code.layout().wordSize());
        code.effect(Op.STORE, Access.WORD, value, slot);
        return slot;
    }
}
