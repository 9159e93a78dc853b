package stc.optimizer.pass;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import stc.ir.Block;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Op;
import stc.ir.layout.Layout;
import stc.optimizer.graph.Cursor;
import stc.optimizer.graph.Edge;
import stc.optimizer.graph.SsaConstruction;
import stc.optimizer.graph.Uses;
import stc.optimizer.model.Field;
import stc.optimizer.model.Shape;

/**
 * Keeps a new object, cell or closure in variables for as long as no path has let it escape, and allocates it just
 * where one does. One that never escapes is never allocated; one that does is made with its final fields, which need
 * no write barrier.
 *
 * <pre>
 * v1 = new Point nil, nil
 * field_set x v1, v2
 * v3 = field_get x v1          becomes          v4 = new Point v2, nil
 * return v1                                     return v4
 * </pre>
 */
final class EscapeAnalysis {
    private static final int MAX_FIELDS = 24;
    /** The most copies of one allocation. */
    private static final int MAX_ESCAPES = 12;

    /** Each object costs a visit to the code in which it lives. Only a huge method has enough to use this up. */
    private static final int BUDGET = 2_000_000;

    private static final int ESCAPES = -1;

    private final Function function;
    private final Layout layout;
    private final Uses uses;
    /** Values whose uses are no longer those in {@link #uses}. */
    private final Set<Instr> disturbed = new HashSet<>();

    private int variableCount;
    private int effort;

    private EscapeAnalysis(Function function, Layout layout) {
        this.function = function;
        this.layout = layout;
        this.uses = new Uses(function);
    }

    static boolean run(Function function, Layout layout) {
        List<Instr> allocations = new ArrayList<>();
        for (Block block : function.blocks()) {
            for (Instr instr : block.body()) {
                if (isAllocation(instr)) {
                    allocations.add(instr);
                }
            }
        }
        if (allocations.isEmpty()) {
            return false;
        }
        EscapeAnalysis pass = new EscapeAnalysis(function, layout);
        boolean changed = false;
        for (int i = allocations.size() - 1; i >= 0 && pass.effort < BUDGET; i--) {
            changed |= !pass.disturbed.contains(allocations.get(i)) && pass.new Life(allocations.get(i)).postpone();
        }
        if (changed) {
            SsaConstruction.run(function);
        }
        return changed;
    }

    private static boolean isAllocation(Instr instr) {
        boolean makesObject =
                instr.is(Op.NEW) || instr.is(Op.NEW_CELL) || instr.is(Op.NEW_ARRAY) || instr.is(Op.CLOSURE);
        return makesObject && instr.argCount() <= MAX_FIELDS && (instr.argCount() > 0 || !instr.is(Op.CLOSURE));
    }

    /** One allocation, and the blocks in which its object is still needed. */
    private final class Life {
        private final Instr allocation;
        private final Block birth;
        private final List<Instr> users;
        private final Set<Block> liveAtStart = new LinkedHashSet<>();
        private final Set<Block> escapedAtStart = new HashSet<>();
        /** The blocks in which it escapes, whether or not it already has. */
        private final Set<Block> escaping = new LinkedHashSet<>();
        /** The variable of the first field. The one after the last holds the object, once it is made. */
        private int variables;

        Life(Instr allocation) {
            this.allocation = allocation;
            this.birth = allocation.block();
            this.users = uses.of(allocation);
        }

        boolean postpone() {
            findExtent();
            effort += liveAtStart.size();
            List<Block> virtual = new ArrayList<>(List.of(birth));
            for (Block block : liveAtStart) {
                if (!escapedAtStart.contains(block)) {
                    virtual.add(block);
                }
            }
            if (!pays(virtual) || wouldHideItsBlock()) {
                return false;
            }
            variables = variableCount;
            variableCount += allocation.argCount() + 1;
            disturbed.addAll(List.of(allocation.args()));
            for (Block block : virtual) {
                rewrite(block);
            }
            for (Instr user : users) {
                useMadeObject(user);
            }
            return true;
        }

        private void findExtent() {
            Deque<Block> work = new ArrayDeque<>();
            for (Instr user : users) {
                for (int i = 0; i < user.argCount(); i++) {
                    if (user.arg(i).equals(allocation)) {
                        work.add(Uses.placeOf(user, i));
                        if (fieldAccessedBy(user) == ESCAPES && !user.is(Op.PHI)) {
                            escaping.add(user.block());
                        }
                    }
                }
            }
            while (!work.isEmpty()) {
                Block block = work.pop();
                if (!block.equals(birth) && liveAtStart.add(block)) {
                    work.addAll(block.predecessors());
                    for (Block predecessor : block.predecessors()) {
                        // A landing sees variables as they were on entering the home, but fields as they are.
                        if (predecessor.terminator().is(Op.ENTER_HOME)) {
                            escaping.add(predecessor);
                        }
                    }
                }
            }
            work.addAll(escaping);
            for (Block block : joinsTakingIt()) {
                if (liveAtStart.contains(block) && escapedAtStart.add(block)) {
                    work.add(block);
                }
            }
            while (!work.isEmpty()) {
                for (Block successor : work.pop().successors()) {
                    if (liveAtStart.contains(successor) && escapedAtStart.add(successor)) {
                        work.push(successor);
                    }
                }
            }
        }

        private List<Block> joinsTakingIt() {
            List<Block> joins = new ArrayList<>(0);
            for (Instr user : users) {
                if (user.is(Op.PHI)) {
                    joins.add(user.block());
                }
            }
            return joins;
        }

        private boolean pays(List<Block> virtual) {
            int escapes = 0;
            for (Block block : virtual) {
                escapes += escaping.contains(block) ? 1 : exitsFrom(block).size();
            }
            if (!escaping.contains(birth)
                    && (birth.successors().size() != 1 || exitsFrom(birth).isEmpty())) {
                return escapes <= MAX_ESCAPES && (escapes <= 1 || !birth.isCold());
            }
            for (Instr user : users) {
                if (user.block().equals(birth) && !user.is(Op.PHI)) {
                    return fieldAccessedBy(user) != ESCAPES;
                }
            }
            return false;
        }

        /** Where copies of a closure meet in a phi, the inliner can no longer tell which block it is. */
        private boolean wouldHideItsBlock() {
            return allocation.is(Op.CLOSURE)
                    && users.stream().map(Instr::block).anyMatch(at -> !at.isCold() && escapedAtStart.contains(at));
        }

        /** The successors that need the object made. */
        private List<Block> exitsFrom(Block block) {
            List<Block> exits = new ArrayList<>(0);
            for (Block successor : block.successors()) {
                boolean needed = escapedAtStart.contains(successor);
                for (Instr phi : successor.phis()) {
                    needed |= phi.arg(successor.predecessors().indexOf(block)).equals(allocation);
                }
                if (needed) {
                    exits.add(successor);
                }
            }
            return exits;
        }

        private int fieldAccessedBy(Instr user) {
            if (user.argCount() > 1 && user.arg(user.argCount() - 1).equals(allocation)) {
                return ESCAPES;
            }
            long index =
                    switch (user.op()) {
                        case CELL_GET, CELL_SET -> 0;
                        case FIELD_GET, FIELD_SET ->
                            allocation.is(Op.NEW) ? user.attribute(Field.class).index() : ESCAPES;
                        case ELEMENT_GET, ELEMENT_SET ->
                            allocation.is(Op.NEW_ARRAY)
                                            && user.arg(1).is(Op.CONST)
                                            && Shape.ARRAY.equals(user.attribute())
                                    ? (user.arg(1).number() >> layout.integerShift()) - 1
                                    : ESCAPES;
                        default -> ESCAPES;
                    };
            return index >= 0 && index < allocation.argCount() ? (int) index : ESCAPES;
        }

        private void rewrite(Block block) {
            Cursor code = new Cursor(function, layout).in(block).at(allocation.position());
            boolean made = false;
            effort += block.body().size();
            for (Instr instr : block.takeBody()) {
                if (instr.equals(allocation)) {
                    for (int i = 0; i < allocation.argCount(); i++) {
                        code.set(variables + i, allocation.arg(i));
                    }
                    continue;
                }
                if (!made && instr.uses(allocation)) {
                    int field = fieldAccessedBy(instr);
                    if (field == ESCAPES) {
                        make(code);
                        made = true;
                    } else if (instr.kind() == Kind.VOID) {
                        instr.become(Op.VARIABLE_SET, instr.arg(instr.argCount() - 1))
                                .withNumber(variables + field);
                    } else {
                        instr.become(Op.VARIABLE_GET).withNumber(variables + field);
                    }
                }
                block.add(instr);
            }
            if (!escaping.contains(block)) {
                for (Block exit : exitsFrom(block)) {
                    make(code.in(new Edge(block, exit).place(function)));
                }
            } else if (!made) {
                make(code);
            }
        }

        private void make(Cursor code) {
            Instr[] fields = new Instr[allocation.argCount()];
            for (int i = 0; i < fields.length; i++) {
                fields[i] = code.get(variables + i, Kind.OOP);
            }
            code.set(variables + fields.length, code.block().add(function.newCopy(allocation, fields)));
        }

        private void useMadeObject(Instr user) {
            for (int i = 0; i < user.argCount(); i++) {
                if (user.arg(i).equals(allocation)) {
                    Block block = Uses.placeOf(user, i);
                    Instr object =
                            function.newInstr(Op.VARIABLE_GET, Kind.OOP).withNumber(variables + allocation.argCount());
                    object.moveTo(block);
                    int place = user.is(Op.PHI) ? -1 : block.body().indexOf(user);
                    block.body().add(place < 0 ? block.body().size() : place, object);
                    user.setArg(i, object);
                }
            }
        }
    }
}
