package stc.optimizer.explain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import stc.ir.ClassSet;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Op;
import stc.optimizer.flow.World;
import stc.optimizer.graph.Uses;
import stc.optimizer.model.Field;
import stc.optimizer.model.Invocation;
import stc.optimizer.model.Primitive;
import stc.optimizer.model.RuntimeClass;
import stc.optimizer.model.Send;

/** Puts into words what an instruction of an optimised function costs, and why it is still there. */
final class Costs {
    private static final int MAX_NAMED_CLASSES = 6;

    private final World world;
    private final Function function;
    private @Nullable Uses uses;

    Costs(World world, Function function) {
        this.world = world;
        this.function = function;
    }

    /** Null unless the instruction calls or allocates. */
    @Nullable
    String of(Instr instr) {
        return switch (instr.op()) {
            case SEND -> send(instr.attribute(Send.class));
            case INVOKE -> "calls " + routineOf(instr) + " directly, without inlining it";
            case CALL_BLOCK ->
                instr.arg(0).is(Op.CLOSURE)
                        ? "calls a block that is too large to inline"
                        : "calls a block indirectly: it was made elsewhere";
            case PRIMITIVE, TRY_PRIMITIVE -> primitive(instr.attribute(Primitive.class));
            case ENTER_HOME -> "prepares for a ^ from a block that is not inlined";
            case NEW ->
                allocation(
                        "an instance of " + instr.attribute(RuntimeClass.class).text(), instr);
            case NEW_INDEXED ->
                "allocates an instance of "
                        + instr.attribute(RuntimeClass.class).text()
                        + ": indexed objects from new: always live in the heap";
            case NEW_ARRAY -> allocation("an Array", instr);
            case NEW_CELL -> allocation("a cell for a variable that a block shares", instr);
            case CLOSURE -> instr.argCount() == 0 ? null : allocation("a block", instr);
            case BOX -> world.universe().layout().hasImmediateFloats() ? null : allocation("a Float", instr);
            default -> null;
        };
    }

    private String send(Send send) {
        String what = "sends #" + send.selector().name() + " dynamically: ";
        List<World.Target> targets = world.targets(send);
        ClassSet receivers = ClassSet.NONE;
        for (World.Target target : targets) {
            receivers = receivers.union(target.receivers());
        }
        if (targets.isEmpty()) {
            return what + "no receiver understands it";
        }
        String methods = targets.size() == 1 ? "1 method" : targets.size() + " methods";
        return what + "it may run " + methods + ", as the receiver may be " + names(receivers);
    }

    private String names(ClassSet classes) {
        List<String> names = new ArrayList<>();
        for (int i = 0; i < classes.size(); i++) {
            names.add(world.universe().classWithId(classes.get(i)).text());
        }
        Collections.sort(names);
        int others = names.size() - MAX_NAMED_CLASSES;
        return others > 0
                ? String.join(", ", names.subList(0, MAX_NAMED_CLASSES)) + " or " + others + " more"
                : String.join(" or ", names);
    }

    private static String primitive(Primitive primitive) {
        if (primitive == Primitive.Builtin.PERFORM) {
            return "performs a selector that is not known here";
        }
        if (primitive == Primitive.Builtin.BASIC_NEW
                || primitive == Primitive.Builtin.BASIC_NEW_INDEXED
                || primitive == Primitive.Builtin.SHALLOW_COPY) {
            return "allocates in the runtime: the class or the size is not known here";
        }
        return "calls " + primitive.symbol() + " in the runtime";
    }

    private String allocation(String what, Instr made) {
        if (uses == null) {
            uses = new Uses(function);
        }
        Set<String> ways = new LinkedHashSet<>();
        for (Instr user : uses.of(made)) {
            String way = escapeThrough(user, made);
            if (way != null) {
                ways.add(user.block().isCold() ? way + " on a slow path" : way);
            }
        }
        return "allocates " + what + ": "
                + (ways.isEmpty() ? "it does not fit in variables" : "it is " + String.join(", and ", ways));
    }

    private static @Nullable String escapeThrough(Instr user, Instr made) {
        boolean isStored = user.arg(user.argCount() - 1).equals(made);
        return switch (user.op()) {
            case RETURN, RETURN_TO_HOME -> "answered";
            case PHI -> "merged with other values, as in a loop or a conditional";
            case SEND -> "passed to #" + user.attribute(Send.class).selector().name();
            case INVOKE -> "passed to " + routineOf(user);
            case CALL_BLOCK -> "passed to a block";
            case PRIMITIVE, TRY_PRIMITIVE, ENTER_CLEANUP -> "passed to the runtime";
            case CLOSURE -> "captured by a block";
            case NEW, NEW_ARRAY, NEW_CELL -> "stored in a new object";
            case FIELD_SET ->
                isStored ? "stored in " + user.attribute(Field.class).text() : null;
            case ELEMENT_SET -> isStored ? "stored in a collection" : null;
            case CELL_SET, GLOBAL_SET, SLOT_SET -> isStored ? "stored in a shared variable" : null;
            case BRANCH -> "compared by identity";
            default -> null;
        };
    }

    private static String routineOf(Instr invoke) {
        return invoke.attribute(Invocation.class).routine().name();
    }
}
