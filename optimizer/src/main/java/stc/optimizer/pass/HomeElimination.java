package stc.optimizer.pass;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import stc.ir.Block;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.optimizer.graph.ActiveHomes;
import stc.optimizer.graph.Uses;

/**
 * Turns a {@code ^} into a jump once its block has been inlined into its method, and removes a home that no closure
 * holds any more, with its {@code _setjmp}.
 *
 * <pre>
 * v1 = enter_home b2, b3
 * b2: ... return_to_home v1, v5          becomes          b2: ... jump b3
 * b3: v6 = landed                                         b3: v6 = phi v5
 * </pre>
 */
final class HomeElimination {
    private final Function function;
    private final Map<Instr, Instr> arrivals = new HashMap<>();

    private HomeElimination(Function function) {
        this.function = function;
    }

    static boolean run(Function function) {
        List<Instr> homes = new ArrayList<>(0);
        for (Block block : function.blocks()) {
            if (block.terminator().is(Op.ENTER_HOME)) {
                homes.add(block.terminator());
            }
        }
        if (homes.isEmpty()) {
            return false;
        }
        boolean changed = new HomeElimination(function).makeReturnsLocal();
        DeadCode.run(function);
        Uses uses = new Uses(function);
        for (Instr home : homes) {
            changed |= home.block().isTerminated() && removeIfUnused(function, home, uses.of(home));
        }
        function.sortBlocks();
        return changed;
    }

    private boolean makeReturnsLocal() {
        ActiveHomes active = new ActiveHomes(function);
        for (Block block : List.copyOf(function.blocks())) {
            ActiveHomes.Frame open = active.atStart(block);
            for (Instr instr : block.body()) {
                if (instr.is(Op.RETURN_TO_HOME) && ActiveHomes.isOpen(instr.arg(0), open)) {
                    jumpInstead(instr, Objects.requireNonNull(open));
                    break;
                }
                open = ActiveHomes.after(instr, open);
            }
        }
        function.sortBlocks();
        return !arrivals.isEmpty();
    }

    private void jumpInstead(Instr nonLocalReturn, ActiveHomes.Frame innermost) {
        Instr home = nonLocalReturn.arg(0);
        Instr arrival = arrivals.computeIfAbsent(home, this::openLanding);
        Block block = nonLocalReturn.block();
        block.body()
                .subList(block.body().indexOf(nonLocalReturn), block.body().size())
                .clear();
        block.removeTerminator();
        for (ActiveHomes.Frame frame = innermost;
                frame != null;
                frame = frame.entry().equals(home) ? null : frame.outer()) {
            block.add(
                    function.newInstr(Op.LEAVE_FRAME, Kind.VOID, frame.entry()).at(nonLocalReturn.position()));
        }
        block.terminate(function.newJump().at(nonLocalReturn.position()), arrival.block());
        arrival.addArg(nonLocalReturn.arg(1));
    }

    /** Makes the landing a block that jumps may enter too, and answers the phi of what they bring. */
    private Instr openLanding(Instr home) {
        Block landing = home.block().successor(1);
        Block unwound = function.splitEdge(home.block(), landing);
        Instr value = unwound.add(function.newInstr(Op.LANDED, Kind.OOP).at(home.position()));
        Instr arrival = landing.add(function.newInstr(Op.PHI, Kind.OOP, value));
        for (Instr instr : landing.takeBody()) {
            if (instr.is(Op.LANDED)) {
                value.typed(instr.classes());
                instr.replaceWith(arrival.typed(instr.classes()));
            } else {
                landing.add(instr);
            }
        }
        return arrival;
    }

    private static boolean removeIfUnused(Function function, Instr home, List<Instr> users) {
        for (Instr user : users) {
            if (!user.is(Op.LEAVE_FRAME)) {
                return false;
            }
        }
        for (Instr user : users) {
            user.block().body().remove(user);
        }
        function.keepOnlySuccessor(home.block(), 0);
        return true;
    }
}
