package stc.optimizer.pass;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import stc.ir.ClassSet;
import stc.ir.Instr;
import stc.ir.Op;
import stc.optimizer.flow.World;
import stc.optimizer.model.Field;
import stc.optimizer.model.Goal;
import stc.optimizer.model.Routine;
import stc.optimizer.model.RuntimeClass;
import stc.optimizer.model.Selector;
import stc.optimizer.model.Send;
import stc.optimizer.pass.Plan.Arm;
import stc.optimizer.profile.Feedback;

/** Guesses, unless a profile tells, which of a send's targets deserve a guard, and whether the others are ever met. */
final class Prediction {
    private static final int MAX_GUARDS = 4;
    private static final int MAX_GUARDS_IN_LIBRARY = 3;
    private static final int MAX_GUARDS_FOR_BLOCKS = 2;

    private final World world;
    private final ObservedTargets observed;
    private final Operators operators;
    private final RuntimeClass magnitude;
    private final RuntimeClass collection;
    /** What a SmallInteger can turn into by accident. */
    private final ClassSet unusualNumbers;

    /** What reads and writes text does so a character at a time, where a send costs as much as the work. */
    private final ClassSet forText;

    Prediction(World world, Feedback feedback) {
        this.world = world;
        this.observed = new ObservedTargets(feedback);
        operators = new Operators(world.universe());
        magnitude = world.universe().libraryClass("Magnitude");
        collection = world.universe().libraryClass("Collection");
        forText = Stream.of("Character", "String", "ReadStream", "WriteStream")
                .map(name -> world.universe().libraryClass(name).asSet())
                .reduce(ClassSet.NONE, ClassSet::union);
        ClassSet numbers = world.universe().libraryClass("Number").kinds();
        unusualNumbers = numbers.without(Operators.MACHINE_NUMBERS);
    }

    /** {@code operands} are the classes of the receiver and the arguments. */
    Plan plan(Instr site, List<World.Target> targets, ClassSet[] operands, Goal goal) {
        Send send = site.attribute(Send.class);
        if (operators.isOnCounts(site, operands)) {
            send = new Send(send.selector(), send.receivers(), List.of(ClassSet.SMALL_INTEGER, ClassSet.SMALL_INTEGER));
        } else if (send.expected().isEmpty()) {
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

    /**
     * The blocks to test for where a closure from a field is called: all that it may be, or none. Those of the library
     * may be compiled more than once, and then have no one address to be known by.
     */
    List<Routine> blocksFor(Instr call) {
        Instr closure = call.arg(0);
        if (!closure.is(Op.FIELD_GET)) {
            return List.of();
        }
        List<Routine> blocks =
                new ArrayList<>(world.blocksIn(closure.arg(0).classes(), closure.attribute(Field.class)));
        blocks.removeIf(block -> block.parameterCount() != call.argCount());
        return blocks.size() > MAX_GUARDS_FOR_BLOCKS || blocks.stream().anyMatch(Routine::isInLibrary)
                ? List.of()
                : blocks;
    }

    private Plan plan(Selector selector, List<World.Target> targets, ClassSet[] operands, Goal goal) {
        List<Arm> arithmetic =
                operands.length == 2 ? operators.armsFor(selector, targets, operands[1], goal) : List.of();
        if (!arithmetic.isEmpty()) {
            return new Plan(observed.corrected(arithmetic), true);
        }
        Plan seen = goal == Goal.SPEED ? observed.plan(targets) : null;
        if (seen != null) {
            return seen;
        }
        List<Arm> arms = usualArms(selector, targets, operands);
        int mostGuards =
                arms.stream().allMatch(arm -> arm.routine().isInLibrary()) ? MAX_GUARDS_IN_LIBRARY : MAX_GUARDS;
        boolean isChoiceOfTruth = operands[0].isWithin(ClassSet.BOOLEAN);
        if (arms.size() <= (goal == Goal.SPEED || isChoiceOfTruth ? mostGuards : 1)) {
            // The user's own methods are the likeliest.
            arms.sort(Comparator.comparing(arm -> arm.routine().isInLibrary()));
            return new Plan(arms, true);
        }
        List<Arm> chosen = new ArrayList<>();
        for (Arm arm : arms) {
            if (isFavourite(arm) || (goal == Goal.SPEED && meetsItsLike(selector, arm, operands))) {
                chosen.add(arm);
            } else if (goal == Goal.SPEED
                    && arm.routine().isOften()
                    && arm.receivers().intersects(forText)) {
                chosen.add(new Arm(arm.routine(), arm.receivers().intersection(forText), null));
            }
        }
        return new Plan(chosen, false);
    }

    /** The targets, without the receivers that get there only by accident or because all Arrays share one type. */
    private List<Arm> usualArms(Selector selector, List<World.Target> targets, ClassSet[] operands) {
        boolean isNumeric = targets.stream().anyMatch(this::isForMachineNumbers);
        ClassSet unusual = isMeantForNil(selector) ? unusualNumbers : unusualNumbers.union(ClassSet.NIL);
        if (isNumeric && operands.length > 1 && operands[1].intersects(Operators.MACHINE_NUMBERS)) {
            unusual = unusual.union(ClassSet.CHARACTER);
        }
        List<Arm> arms = new ArrayList<>();
        for (World.Target target : targets) {
            ClassSet usual = target.receivers().equals(ClassSet.NIL)
                    ? ClassSet.NIL
                    : target.receivers().without(unusual);
            if (!usual.isEmpty()
                    && !world.isOnlyForReflection(target.routine())
                    && !(isNumeric && isForAnyCollection(target.routine()))
                    && (!usual.equals(ClassSet.NIL) || isForNil(target))) {
                arms.add(new Arm(target.routine(), usual, null));
            }
        }
        List<Arm> common =
                arms.stream().filter(arm -> !arm.routine().isSeldom()).toList();
        return common.isEmpty() ? arms : new ArrayList<>(common);
    }

    /** Programs compare nil and ask what it is. The rest of what it inherits, they send it by accident. */
    private static boolean isMeantForNil(Selector selector) {
        return Operators.isEquality(selector) || selector.name().startsWith("is");
    }

    private boolean isForMachineNumbers(World.Target target) {
        return target.receivers().intersects(Operators.MACHINE_NUMBERS)
                && target.routine().holder().isKindOf(magnitude);
    }

    /** Every collection does arithmetic, and has {@code min:}, but a receiver that may be a number usually is one. */
    private boolean isForAnyCollection(Routine routine) {
        return routine.isInLibrary() && routine.holder().equals(collection);
    }

    private static boolean isForNil(World.Target target) {
        return target.routine().holder().kinds().equals(ClassSet.NIL);
    }

    /** In {@code token = 'if'}, the receiver is likely to be what the argument is. */
    private static boolean meetsItsLike(Selector selector, Arm arm, ClassSet[] operands) {
        return !selector.name().endsWith(":")
                && operands.length == 2
                && operands[1].isSingle()
                && arm.receivers().intersects(operands[1]);
    }

    /** Of a send with many targets, only the primitives of integers, Arrays and blocks are worth a test. */
    private static boolean isFavourite(Arm arm) {
        return arm.routine().role() == Routine.Role.PRIMITIVE
                && (arm.receivers().intersects(ClassSet.ARRAY)
                        || arm.receivers().equals(ClassSet.CLOSURE)
                        || arm.receivers().equals(ClassSet.SMALL_INTEGER));
    }
}
