package stc.optimizer.lower;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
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
    /** How many copies of one routine may be made for particular classes of operand, and how many for blocks. */
    private static final int MAX_SPECIALIZATIONS = 6;

    /** With more routines of the user's than this, only loops and what they call get the full effort. */
    private static final int LARGE_PROGRAM = 1200;

    /** Says whether a routine deserves a copy for the block that one of its parameters is. */
    public interface BlockJudge {
        boolean paysToInline(Routine block, Call call, int parameter);
    }

    /** A function to compile. */
    public static final class Job {
        private final Call call;
        private final Map<Integer, Routine> blocks;
        private final String name;
        private Goal goal = Goal.PLAIN;
        private boolean started;

        private Job(Call call, Map<Integer, Routine> blocks, String name) {
            this.blocks = blocks;
            this.call = call;
            this.name = name;
        }

        public Call call() {
            return call;
        }

        /** The block that some of the parameters are sure to be closures of. */
        public Map<Integer, Routine> blocks() {
            return blocks;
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
    private final BlockJudge judge;
    private final boolean isLarge;
    private final Map<Call, Job> jobs = new HashMap<>();
    private final Map<Routine, Map<List<Object>, Job>> jobsForBlocks = new HashMap<>();
    /** The highest goal goes first, since a job that waits can still be raised to it. */
    private final Map<Goal, Deque<Job>> queues = new TreeMap<>(Comparator.reverseOrder());

    private final Map<String, Integer> nameCounts = new HashMap<>();
    private final Map<Routine, Integer> specializationCounts = new HashMap<>();
    private final Map<Routine, String> findable = new HashMap<>();
    private final Map<Goal, Map<Selector, Set<ClassSet>>> sendsDone = new EnumMap<>(Goal.class);
    private int jobCount;

    public Linkage(World world, boolean optimize, Feedback feedback, BlockJudge judge) {
        for (Goal goal : Goal.values()) {
            sendsDone.put(goal, new HashMap<>());
            queues.put(goal, new ArrayDeque<>());
        }
        this.world = world;
        this.optimize = optimize;
        this.feedback = feedback;
        this.judge = judge;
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
        return jobCount;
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
        if (goal != Goal.SPEED || !(wanted == Goal.SPEED || routine.isOften())) {
            return request(Call.generic(routine), goal);
        }
        Call special = specialized(call, wanted == Goal.SPEED ? routine.parameterCount() : 1);
        boolean affordable = jobs.containsKey(special)
                || specializationCounts.merge(routine, 1, Integer::sum) <= MAX_SPECIALIZATIONS;
        return request(affordable ? special : Call.generic(routine), goal);
    }

    /** A function into which the blocks of some operands are inlined, or null if that would not pay. */
    @Nullable
    String forBlocks(Call call, Map<Integer, Routine> known) {
        Routine routine = call.routine();
        if (known.isEmpty() || goalFor(routine, Goal.SPEED, true) != Goal.SPEED) {
            return null;
        }
        Call special = specialized(call, routine.parameterCount());
        Map<Integer, Routine> blocks = new HashMap<>(known);
        blocks.entrySet().removeIf(each -> !judge.paysToInline(each.getValue(), special, each.getKey()));
        Map<List<Object>, Job> copies = jobsForBlocks.computeIfAbsent(routine, key -> new HashMap<>());
        List<Object> key = List.of(special, blocks);
        Job job = copies.get(key);
        if (job == null && !blocks.isEmpty() && copies.size() < MAX_SPECIALIZATIONS) {
            job = newJob(special, blocks);
            copies.put(key, job);
            enqueue(job, Goal.SPEED);
        }
        return job == null ? null : job.name;
    }

    /** The call with only those classes of its first operands that say more than is known of all the routine's calls. */
    private Call specialized(Call call, int operandCount) {
        Call generic = world.narrowed(Call.generic(call.routine()));
        ClassSet[] parameters = new ClassSet[call.routine().parameterCount()];
        for (int i = 0; i < parameters.length; i++) {
            ClassSet classes = world.narrowed(call).parameter(i);
            parameters[i] = i < operandCount
                            && classes.isSingle()
                            && !generic.parameter(i).isSingle()
                    ? classes
                    : ClassSet.ALL;
        }
        return new Call(call.routine(), parameters);
    }

    private String request(Call call, Goal goal) {
        Job job = jobs.get(call);
        if (job != null && job.goal.compareTo(goal) >= 0) {
            return job.name;
        }
        if (job == null || job.started) {
            job = newJob(call, Map.of());
            jobs.put(call, job);
        }
        enqueue(job, goal);
        return job.name;
    }

    private Job newJob(Call call, Map<Integer, Routine> blocks) {
        jobCount++;
        return new Job(call, blocks, uniqueName(call.routine().name()));
    }

    private void enqueue(Job job, Goal goal) {
        job.goal = goal;
        Objects.requireNonNull(queues.get(goal)).add(job);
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
