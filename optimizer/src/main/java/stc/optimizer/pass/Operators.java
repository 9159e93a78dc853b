package stc.optimizer.pass;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import stc.ir.ClassSet;
import stc.ir.Instr;
import stc.optimizer.flow.World;
import stc.optimizer.model.Field;
import stc.optimizer.model.Goal;
import stc.optimizer.model.Routine;
import stc.optimizer.model.Selector;
import stc.optimizer.model.Send;
import stc.optimizer.model.Universe;
import stc.optimizer.pass.Plan.Arm;

/** Guesses what the two operands of arithmetic or a comparison are, where the receiver may be a number. */
final class Operators {
    static final ClassSet MACHINE_NUMBERS = ClassSet.SMALL_INTEGER.union(ClassSet.FLOAT);

    private static final int MAX_TELLING_CLASSES = 40;

    /** What is given an integer with these is taken for an integer too, so that the result stays one. */
    private static final Set<String> COUNTING = Set.of("+", "-");

    private static final Set<String> COMPARING = Set.of("<", "<=", ">", ">=", "=");

    private final ClassSet point;
    private final ClassSet keepersOfCounts;

    Operators(Universe universe) {
        point = universe.libraryClass("Point").asSet();
        ClassSet collections = universe.libraryClass("Collection").kinds();
        keepersOfCounts = collections
                .without(universe.libraryClass("Interval").kinds())
                .union(universe.libraryClass("Stream").kinds());
    }

    static boolean isEquality(Selector selector) {
        return selector.name().equals("=") || selector.name().equals("~=");
    }

    /** Reflection can store anything in a field, but the library's streams and collections keep counts in theirs. */
    boolean isOnCounts(Instr send, ClassSet[] operands) {
        String name = send.attribute(Send.class).selector().name();
        return (COUNTING.contains(name) || COMPARING.contains(name))
                && operands.length == 2
                && operands[0].intersects(ClassSet.SMALL_INTEGER)
                && operands[1].intersects(ClassSet.SMALL_INTEGER)
                && (isCount(send.arg(0)) || isCount(send.arg(1)));
    }

    /** There are none unless the send may run a primitive of numbers, with a number as its argument. */
    List<Arm> armsFor(Selector selector, List<World.Target> targets, ClassSet argument, Goal goal) {
        Routine ofInteger = primitiveOf(ClassSet.SMALL_INTEGER, targets);
        Routine ofFloat = primitiveOf(ClassSet.FLOAT, targets);
        List<Arm> arms = arithmetic(ofInteger, ofFloat, argument, COUNTING.contains(selector.name()));
        return arms.isEmpty() ? arms : withOtherOperators(selector, arms, targets, argument, goal);
    }

    private boolean isCount(Instr operand) {
        return operand.attribute() instanceof Field field
                && field.declarer().definition().isLibrary()
                && keepersOfCounts.contains(field.declarer().id());
    }

    /** An integer meets an integer and a Float a Float, unless the types leave no choice. */
    private static List<Arm> arithmetic(
            @Nullable Routine ofInteger, @Nullable Routine ofFloat, ClassSet argument, boolean counts) {
        boolean meetsInteger = argument.intersects(ClassSet.SMALL_INTEGER);
        boolean meetsFloat = argument.intersects(ClassSet.FLOAT);
        List<Arm> arms = new ArrayList<>(2);
        if (ofInteger != null && meetsInteger) {
            arms.add(new Arm(ofInteger, ClassSet.SMALL_INTEGER, ClassSet.SMALL_INTEGER));
        }
        if (ofFloat != null && (meetsFloat || (meetsInteger && (arms.isEmpty() || !counts)))) {
            arms.add(new Arm(ofFloat, ClassSet.FLOAT, argument.intersection(MACHINE_NUMBERS)));
        }
        if (ofInteger != null && meetsFloat && !meetsInteger) {
            arms.add(new Arm(ofInteger, ClassSet.SMALL_INTEGER, ClassSet.FLOAT));
        }
        return arms;
    }

    /**
     * Another class that has the operator is as likely as a number, if the argument may be of that class too. Of the
     * library's, that goes for Characters and Points. But that an argument may be nearly anything suggests neither a
     * Point nor one class with its own equality.
     */
    private List<Arm> withOtherOperators(
            Selector selector, List<Arm> arms, List<World.Target> targets, ClassSet argument, Goal goal) {
        boolean isVague = argument.size() > MAX_TELLING_CLASSES;
        ClassSet withOwnOperators = isVague ? ClassSet.CHARACTER : ClassSet.CHARACTER.union(point);
        List<Arm> ofUser = new ArrayList<>();
        List<Arm> ofLibrary = new ArrayList<>();
        for (World.Target target : targets) {
            Routine routine = target.routine();
            if (target.receivers().intersects(argument) && !routine.isInLibrary()) {
                ofUser.add(new Arm(routine, target.receivers(), null));
            } else if (target.receivers().isWithin(argument.intersection(withOwnOperators)) && goal == Goal.SPEED) {
                ofLibrary.add(new Arm(routine, target.receivers(), null));
            }
        }
        List<Arm> all = new ArrayList<>(arms);
        all.addAll(ofUser.size() == 1 && !(isVague && isEquality(selector)) ? ofUser : List.of());
        all.addAll(ofLibrary);
        return all;
    }

    private static @Nullable Routine primitiveOf(ClassSet receiver, List<World.Target> targets) {
        for (World.Target target : targets) {
            if (target.routine().role() == Routine.Role.PRIMITIVE
                    && target.receivers().equals(receiver)
                    && target.routine().holder().kinds().equals(receiver)) {
                return target.routine();
            }
        }
        return null;
    }
}
