package stc.optimizer.pass;

import java.util.ArrayList;
import java.util.List;
import stc.ir.ClassSet;
import stc.optimizer.flow.World;
import stc.optimizer.model.Routine;
import stc.optimizer.model.Send;

/** Guesses, with no profile, which of a send's targets deserve a guard, and which of those are hardly ever right. */
final class Prediction {
    /** A target to test for. */
    record Arm(World.Target target, boolean isRare) {}

    private static final int MAX_GUARDS = 4;
    private static final ClassSet MACHINE_NUMBERS = ClassSet.SMALL_INTEGER.union(ClassSet.FLOAT);

    private final World world;
    /** What a SmallInteger can turn into by accident, and nil. */
    private final ClassSet unusual;

    Prediction(World world) {
        this.world = world;
        this.unusual = world.universe().libraryClass("Number").kinds().without(MACHINE_NUMBERS).union(ClassSet.NIL);
    }

    /** In the order to test them. {@code argument} is the classes of the first, or none. */
    List<Arm> armsOf(List<World.Target> targets, ClassSet argument) {
        List<World.Target> usual = new ArrayList<>();
        World.Target integer = null;
        World.Target real = null;
        for (World.Target target : targets) {
            if (target.routine().role() == Routine.Role.PRIMITIVE && target.receivers().equals(ClassSet.SMALL_INTEGER)) {
                integer = target;
            } else if (target.routine().role() == Routine.Role.PRIMITIVE && target.receivers().equals(ClassSet.FLOAT)) {
                real = target;
            } else if (!target.receivers().isWithin(unusual) || target.receivers().equals(ClassSet.NIL)) {
                usual.add(target);
            }
        }
        List<Arm> arms = new ArrayList<>();
        boolean meetsFloat = argument.intersects(ClassSet.FLOAT) && !argument.intersects(ClassSet.SMALL_INTEGER);
        boolean meetsInteger = argument.intersects(ClassSet.SMALL_INTEGER) && !argument.intersects(ClassSet.FLOAT);
        if (real != null && (meetsFloat || integer == null)) {
            arms.add(new Arm(real, false));
        }
        if (integer != null) {
            arms.add(new Arm(integer, meetsFloat && real != null));
        }
        if (real != null && integer != null && !meetsFloat) {
            arms.add(new Arm(real, meetsInteger));
        }
        if (arms.isEmpty() && usual.isEmpty()) {
            usual = targets;
        }
        boolean isArithmetic = !arms.isEmpty() && argument.isFinite() && !argument.isEmpty() && argument.isWithin(unusual.union(MACHINE_NUMBERS));
        for (World.Target target : usual) {
            if (!isArithmetic && (usual.size() + (integer == null ? 0 : 1) <= MAX_GUARDS || isFavourite(target))) {
                arms.add(new Arm(target, false));
            }
        }
        return arms;
    }

    /** Whether the receivers that no arm has are hardly ever met. */
    boolean areRare(Send rest, List<Arm> arms, ClassSet argument) {
        boolean isArithmetic = arms.get(0).target.receivers().isWithin(MACHINE_NUMBERS) && argument.isWithin(unusual.union(MACHINE_NUMBERS));
        if (isArithmetic && !argument.isEmpty()) {
            return true;
        }
        for (World.Target target : world.targets(rest)) {
            if (!target.receivers().isWithin(unusual)) {
                return false;
            }
        }
        return true;
    }

    /** Of a send with many targets, only Arrays' and blocks' primitives are worth a test. */
    private static boolean isFavourite(World.Target target) {
        return target.routine().role() == Routine.Role.PRIMITIVE
                && (target.receivers().intersects(ClassSet.ARRAY) || target.receivers().equals(ClassSet.CLOSURE));
    }
}
