package stc.optimizer.pass;

import java.util.LinkedHashSet;
import java.util.Set;
import stc.ir.Attribute;
import stc.ir.Block;
import stc.ir.Instr;
import stc.ir.analysis.Loops;
import stc.optimizer.flow.World;

/** The memory that some code may change. A place is named by the attribute of the instructions that access it. */
final class Writes {
    private final Set<Attribute> places = new LinkedHashSet<>();
    private boolean anything;

    /** Another process may be what a loop is waiting for, so where there are processes, a loop changes anything. */
    static Writes of(Loops.Loop loop, World world) {
        Writes writes = new Writes();
        writes.anything = world.hasProcesses();
        for (Block block : loop.blocks()) {
            for (Instr instr : block.instructions()) {
                if (isStore(instr)) {
                    writes.places.add(instr.attribute(Attribute.class));
                }
                writes.anything |= changesAnything(instr);
            }
        }
        return writes;
    }

    static boolean isLoad(Instr instr) {
        return switch (instr.op()) {
            case FIELD_GET, ELEMENT_GET, CELL_GET, GLOBAL_GET -> true;
            default -> false;
        };
    }

    static boolean isStore(Instr instr) {
        return switch (instr.op()) {
            case FIELD_SET, ELEMENT_SET, CELL_SET, GLOBAL_SET -> true;
            default -> false;
        };
    }

    /** The edge from a home to its landing stands for all that may run inside the home. */
    static boolean changesAnything(Instr instr) {
        return switch (instr.op()) {
            case SEND, INVOKE, CALL_BLOCK, PRIMITIVE, TRY_PRIMITIVE, ENTER_HOME, RETURN_TO_HOME -> true;
            default -> false;
        };
    }

    boolean includeAnything() {
        return anything;
    }

    Set<Attribute> places() {
        return places;
    }

    boolean mayChange(Instr load) {
        return anything || places.contains(load.attribute());
    }
}
