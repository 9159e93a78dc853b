package stc.optimizer.lower;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import stc.ir.ClassSet;
import stc.optimizer.flow.Call;
import stc.optimizer.flow.World;
import stc.optimizer.model.Goal;
import stc.optimizer.model.Routine;
import stc.optimizer.model.Selector;
import stc.optimizer.model.Send;
import stc.optimizer.profile.Feedback;

/** Names the functions that lowered code calls, and queues each to be compiled. Nothing else is ever compiled. */
public final class Linkage {
    /** How many copies of one routine may be made for particular classes of operand. */
    private static final int MAX_SPECIALIZATIONS = 6;

    /** With more routines of the user's than this, only loops and what they call get the full effort. */
    private static final int LARGE_PROGRAM = 1200;

    /** A function to compile. */
    public static final class Job {
        private final Call call;
        private final String name;
        private Goal goal;
        private boolean started;

        private Job(Call call, String name, Goal goal) {
            this.call = call;
            this.name = name;
            this.goal = goal;
        }

        public Call call() {
            return call;
        }

        public String name() {
            return name;
        }

        public Goal goal() {
            return goal;
        }
    }

    private final World world;
    private final boolean optimize;
    private final Feedback feedback;
    private final boolean isLarge;
    private final Map<Call, Job> jobs = new HashMap<>();
    /** The highest goal goes first, since a job that waits can still be raised to it. */
    private final Map<Goal, Deque<Job>> queues = new TreeMap<>(Comparator.reverseOrder());

    private final Map<String, Integer> nameCounts = new HashMap<>();
    private final Map<Routine, Integer> specializationCounts = new HashMap<>();
    private final Map<Routine, String> findable = new HashMap<>();
    private final Map<Goal, Map<Selector, Set<ClassSet>>> sendsDone = new EnumMap<>(Goal.class);

    public Linkage(World world, boolean optimize, Feedback feedback) {
        for (Goal goal : Goal.values()) {
            sendsDone.put(goal, new HashMap<>());
            queues.put(goal, new ArrayDeque<>());
        }
        this.world = world;
        this.optimize = optimize;
        this.feedback = feedback;
        this.isLarge = world.userRoutineCount() > LARGE_PROGRAM;
    }

    public @Nullable Job nextJob() {
        for (Deque<Job> queue : queues.values()) {
            for (Job job = queue.poll(); job != null; job = queue.poll()) {
                if (!job.started) {
                    job.started = true;
                    return job;
                }
            }
        }
        return null;
    }

    public int jobCount() {
        return jobs.size();
    }

    /** The function of each routine that the runtime's lookup must find. */
    public Map<Routine, String> findable() {
        return findable;
    }

    /** Makes sure that the runtime finds whatever the send may run. */
    public void makeFindable(Send send, Goal goal) {
        Set<ClassSet> done =
                Objects.requireNonNull(sendsDone.get(goal)).computeIfAbsent(send.selector(), key -> new HashSet<>());
        if (done.add(send.receivers())) {
            makeTargetsFindable(send, goal);
            makeTargetsFindable(world.missesOf(send), Goal.SIZE);
        }
    }

    public void makeTargetsFindable(Send send, Goal goal) {
        for (World.Target target : world.targets(send)) {
            if (!isElsewhere(target.routine())) {
                makeFindable(target.routine(), goal);
            }
        }
    }

    public void makeFindable(Routine routine, Goal goal) {
        findable.put(routine, generic(routine, goal));
    }

    /** A library may inline the class library's primitives, but has no functions of its own for them. */
    boolean isElsewhere(Routine routine) {
        return world.universe().openness().isApart()
                && (routine.role() == Routine.Role.PRIMITIVE || routine.role() == Routine.Role.FALLBACK);
    }

    /** A function that is right for every call. */
    public String generic(Routine routine, Goal goal) {
        return request(Call.generic(routine), goalFor(routine, goal, false));
    }

    /** A function that is right for such calls, and that may be right for no others. */
    String direct(Call call, Goal wanted, boolean inLoop) {
        Routine routine = call.routine();
        Goal goal = goalFor(routine, wanted, inLoop);
        if (wanted != Goal.SPEED || goal != Goal.SPEED) {
            return request(Call.generic(routine), goal);
        }
        Call generic = Call.generic(routine);
        ClassSet[] parameters = new ClassSet[routine.parameterCount()];
        for (int i = 0; i < parameters.length; i++) {
            ClassSet classes = world.narrowed(call).parameter(i);
            boolean pays =
                    classes.isSingle() && !world.narrowed(generic).parameter(i).isSingle();
            parameters[i] = pays ? classes : ClassSet.ALL;
        }
        Call special = new Call(routine, parameters);
        boolean affordable = jobs.containsKey(special)
                || specializationCounts.merge(routine, 1, Integer::sum) <= MAX_SPECIALIZATIONS;
        return request(affordable ? special : generic, goal);
    }

    private String request(Call call, Goal goal) {
        Job job = jobs.get(call);
        if (job != null && job.goal.compareTo(goal) >= 0) {
            return job.name;
        }
        if (job == null || job.started) {
            job = new Job(call, uniqueName(call.routine().name()), goal);
            jobs.put(call, job);
        }
        job.goal = goal;
        Objects.requireNonNull(queues.get(goal)).add(job);
        return job.name;
    }

    private Goal goalFor(Routine routine, Goal wanted, boolean inLoop) {
        if (!optimize) {
            return Goal.PLAIN;
        }
        if (routine.role() == Routine.Role.SCRIPT) {
            return Goal.SCRIPT;
        }
        return feedback.goalFor(routine, guessGoal(routine, wanted, inLoop));
    }

    private Goal guessGoal(Routine routine, Goal wanted, boolean inLoop) {
        if (world.isOnlyForReflection(routine)) {
            return routine.isInLibrary() ? Goal.PLAIN : Goal.BALANCE;
        }
        if (routine.isInLibrary()) {
            return wanted == Goal.BALANCE && routine.isOften() ? Goal.SPEED : wanted;
        }
        return !isLarge || routine.hasLoops() || (wanted == Goal.SPEED && inLoop) ? Goal.SPEED : Goal.BALANCE;
    }

    private String uniqueName(String name) {
        int count = nameCounts.merge(name, 1, Integer::sum);
        return count == 1 ? name : name + "." + count;
    }
}
