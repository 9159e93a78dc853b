package stc.optimizer.pass;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import stc.ir.ClassSet;
import stc.optimizer.flow.World;
import stc.optimizer.model.Goal;
import stc.optimizer.model.Routine;
import stc.optimizer.model.Selector;
import stc.optimizer.model.Send;
import stc.optimizer.profile.Feedback;

/** Guesses, unless a profile tells, which of a send's targets deserve a guard, and whether the others are ever met. */
final class Prediction {
    /**
     * A target to test for.
     *
     * @param argument for arithmetic, the classes to require of the argument too
     */
    record Arm(
            Routine routine, ClassSet receivers, @Nullable ClassSet argument) {}

    /** The arms in the order to test them. */
    record Plan(List<Arm> arms, boolean restIsRare) {
        static final Plan NONE = new Plan(List.of(), false);

        boolean isArithmetic() {
            return !arms.isEmpty() && arms.get(0).argument != null;
        }

        /** Whether it singles out one expected class, for which a copy of even the only target would be faster. */
        boolean narrows(Send send) {
            return arms.size() == 1
                    && arms.get(0).receivers.isSingle()
                    && !send.expected().isEmpty()
                    && !send.receivers().isSingle();
        }

        /** Whether it is for arithmetic, with a Float as one operand or the other. */
        boolean isOnlyForFloats() {
            return arms.stream()
                    .allMatch(arm -> arm.argument != null
                            && (arm.receivers.equals(ClassSet.FLOAT) || arm.argument.equals(ClassSet.FLOAT)));
        }
    }

    private static final int MAX_GUARDS = 4;
    private static final int MAX_GUARDS_IN_LIBRARY = 3;

    /** What is given an integer with these is taken for an integer too, so that the result stays one. */
    private static final Set<String> COUNTING = Set.of("+", "-");

    /** Programs mean to send these to nil, unlike the rest of what it inherits. */
    private static final Set<String> EQUALITY = Set.of("=", "~=");

    private static final ClassSet MACHINE_NUMBERS = ClassSet.SMALL_INTEGER.union(ClassSet.FLOAT);

    private final World world;
    private final ObservedTargets observed;
    /** What a SmallInteger can turn into by accident. */
    private final ClassSet unusualNumbers;

    private final ClassSet withOwnOperators;
    /** What reads and writes text does so a character at a time, where a send costs as much as the work. */
    private final ClassSet forText;

    Prediction(World world, Feedback feedback) {
        this.world = world;
        this.observed = new ObservedTargets(feedback);
        withOwnOperators =
                ClassSet.CHARACTER.union(world.universe().libraryClass("Point").asSet());
        forText = Stream.of("Character", "String", "ReadStream", "WriteStream")
                .map(name -> world.universe().libraryClass(name).asSet())
                .reduce(ClassSet.NONE, ClassSet::union);
        ClassSet numbers = world.universe().libraryClass("Number").kinds();
        unusualNumbers = numbers.without(MACHINE_NUMBERS);
    }

    /** {@code operands} are the classes of the receiver and the arguments. */
    Plan plan(Send send, List<World.Target> targets, ClassSet[] operands, Goal goal) {
        if (send.expected().isEmpty()) {
            return plan(send.selector(), targets, operands, goal);
        }
        ClassSet[] likely = send.likely(operands);
        List<World.Target> expected = new ArrayList<>();
        for (World.Target target : targets) {
            if (target.receivers().intersects(likely[0])) {
                expected.add(
                        new World.Target(target.routine(), target.receivers().intersection(likely[0])));
            }
        }
        return plan(send.selector(), expected, likely, goal);
    }

    private Plan plan(Selector selector, List<World.Target> targets, ClassSet[] operands, Goal goal) {
        Routine ofInteger = primitiveOf(ClassSet.SMALL_INTEGER, targets);
        Routine ofFloat = primitiveOf(ClassSet.FLOAT, targets);
        if (operands.length == 2 && (ofInteger != null || ofFloat != null)) {
            List<Arm> arms = arithmetic(ofInteger, ofFloat, operands[1], COUNTING.contains(selector.name()));
            if (!arms.isEmpty()) {
                return new Plan(observed.corrected(withOtherOperators(arms, targets, operands[1], goal)), true);
            }
        }
        Plan seen = goal == Goal.SPEED ? observed.plan(targets) : null;
        if (seen != null) {
            return seen;
        }
        List<Arm> arms = new ArrayList<>();
        boolean anyOfUser = false;
        ClassSet unusual = EQUALITY.contains(selector.name()) ? unusualNumbers : unusualNumbers.union(ClassSet.NIL);
        for (World.Target target : targets) {
            ClassSet usual = target.receivers().equals(ClassSet.NIL)
                    ? ClassSet.NIL
                    : target.receivers().without(unusual);
            if (!usual.isEmpty()
                    && !world.isOnlyForReflection(target.routine())
                    && (!usual.equals(ClassSet.NIL) || isForNil(target))) {
                arms.add(new Arm(target.routine(), usual, null));
                anyOfUser |= !target.routine().isInLibrary();
            }
        }
        if (arms.size() <= (goal != Goal.SPEED ? 1 : anyOfUser ? MAX_GUARDS : MAX_GUARDS_IN_LIBRARY)) {
            return new Plan(arms, true);
        }
        List<Arm> chosen = new ArrayList<>();
        for (Arm arm : arms) {
            if (isFavourite(arm) || (goal == Goal.SPEED && meetsItsLike(selector, arm, operands))) {
                chosen.add(arm);
            } else if (goal == Goal.SPEED && arm.routine.isOften() && arm.receivers.intersects(forText)) {
                chosen.add(new Arm(arm.routine, arm.receivers.intersection(forText), null));
            }
        }
        return new Plan(chosen, false);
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
     * library's, that goes for Characters and Points.
     */
    private List<Arm> withOtherOperators(List<Arm> arms, List<World.Target> targets, ClassSet argument, Goal goal) {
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
        all.addAll(ofUser.size() == 1 ? ofUser : List.of());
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

    private static boolean isForNil(World.Target target) {
        return target.routine().holder().kinds().equals(ClassSet.NIL);
    }

    /** In {@code token = 'if'}, the receiver is likely to be what the argument is. */
    private static boolean meetsItsLike(Selector selector, Arm arm, ClassSet[] operands) {
        return !selector.name().endsWith(":")
                && operands.length == 2
                && operands[1].isSingle()
                && arm.receivers.intersects(operands[1]);
    }

    /** Of a send with many targets, only the primitives of integers, Arrays and blocks are worth a test. */
    private static boolean isFavourite(Arm arm) {
        return arm.routine.role() == Routine.Role.PRIMITIVE
                && (arm.receivers.intersects(ClassSet.ARRAY)
                        || arm.receivers.equals(ClassSet.CLOSURE)
                        || arm.receivers.equals(ClassSet.SMALL_INTEGER));
    }
}
