package stc.ir.debug;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import stc.ir.Instr;
import stc.ir.Op;
import stc.ir.Position;

/** Makes positions fit for copied code, in which other instructions hold the variables. */
public final class Rebinding {
    /** Which instruction now stands for another. */
    public interface Counterparts {
        /** Null if none does. */
        @Nullable
        Instr of(Instr original);
    }

    private final Counterparts counterparts;
    private final List<Instr> arguments;
    private final IdentityHashMap<Position, Position> positions = new IdentityHashMap<>(4);
    private final IdentityHashMap<Scope, Scope> scopes = new IdentityHashMap<>(4);

    /** With no {@code arguments} to take their place, parameters stay. */
    public Rebinding(Counterparts counterparts, List<Instr> arguments) {
        this.counterparts = counterparts;
        this.arguments = arguments;
    }

    public Position apply(Position position) {
        if (!position.hasVariables()) {
            return position;
        }
        Position rebound = positions.get(position);
        if (rebound == null) {
            Position caller = position.caller() == null ? null : apply(position.caller());
            rebound =
                    new Position(position.method(), position.file(), position.line(), apply(position.scope()), caller);
            positions.put(position, rebound);
        }
        return rebound;
    }

    private @Nullable Scope apply(@Nullable Scope scope) {
        if (scope == null) {
            return null;
        }
        Scope rebound = scopes.get(scope);
        if (rebound == null) {
            List<Holder> holders = new ArrayList<>(scope.holders().size());
            for (Holder holder : scope.holders()) {
                holders.add(apply(holder));
            }
            Scope outer = apply(scope.outer());
            boolean isSame = holders.equals(scope.holders()) && Objects.equals(outer, scope.outer());
            rebound = isSame ? scope : new Scope(scope.variables(), holders, outer);
            scopes.put(scope, rebound);
        }
        return rebound;
    }

    private Holder apply(Holder holder) {
        if (holder instanceof Holder.Captured captured) {
            // A closure whose block has been inlined is about to go, but what it captured stays.
            Holder closure = apply(captured.closure());
            return closure instanceof Holder.Result made && made.instr().is(Op.CLOSURE)
                    ? Holder.of(made.instr().arg(captured.index()))
                    : new Holder.Captured(closure, captured.index());
        }
        Holder current = holder instanceof Holder.Result result ? Holder.of(result.instr()) : holder;
        if (current instanceof Holder.Result result) {
            Instr counterpart = counterparts.of(result.instr());
            return counterpart == null ? Holder.NOTHING : Holder.of(counterpart);
        }
        return current instanceof Holder.Parameter parameter && !arguments.isEmpty()
                ? Holder.of(arguments.get(parameter.index()))
                : current;
    }
}
