package stc.optimizer.flow;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import stc.frontend.foreign.Export;
import stc.ir.ClassSet;
import stc.ir.Function;
import stc.optimizer.model.Field;
import stc.optimizer.model.Routine;
import stc.optimizer.model.RuntimeClass;
import stc.optimizer.model.Selector;
import stc.optimizer.model.Send;
import stc.optimizer.model.StaticObject;
import stc.optimizer.model.Universe;

/** Answers every question that depends on having seen the whole program. Each answer holds in every run of it. */
public interface World {
    /** A routine that a send may run, and the receivers for which it does. */
    record Target(Routine routine, ClassSet receivers) {}

    Universe universe();

    /** The classes of all the values that a program can get hold of. */
    ClassSet instantiated();

    /** The routines that the runtime calls, by the names that it knows them by. */
    Map<String, Routine> entries();

    /** The Smalltalk half of each exported function. */
    Map<Export, Routine> exports();

    /** The sends that {@code perform:} may make. */
    List<Send> performed();

    /** The methods that code which the compiler has not seen may look up. */
    List<Routine> exposed();

    boolean asksWhatRespondsTo(Selector selector);

    boolean usesRespondsTo();

    /** Only a hint, as a computed {@code perform:} could start one too. */
    boolean hasProcesses();

    /** The number of the user's methods and blocks that can run. */
    int userRoutineCount();

    boolean canRun(Routine routine);

    /** Whether the routine could run only through a library method that is performed by an unknown selector. */
    boolean isOnlyForReflection(Routine routine);

    boolean isReached(StaticObject object);

    boolean isRead(RuntimeClass runtimeClass, Field field);

    /** In a closed world, other receivers do not understand the message. In an open one, they are merely unlikely. */
    List<Target> targets(Send send);

    /**
     * Notes that code will run the target without looking it up. If the answer is not null, the code may do so only
     * while that variable is nil.
     */
    @Nullable
    StaticObject relyOn(Selector selector, Target target);

    /** The send of {@code doesNotUnderstand:} to the receivers that have no target for {@code send}. */
    Send missesOf(Send send);

    boolean isUnderstoodBySome(Send send);

    /** A copy of the routine's IR for such a call, with the classes of its values, and without code that cannot run. */
    Function instantiate(Call call, String name);

    ClassSet resultOf(Call call);

    /** What {@code doesNotUnderstand:} may answer for the receivers that have no method for the send. */
    ClassSet resultOfMisses(Send send);

    boolean readsMessageArguments();

    /** The same call, without the classes that the program never passes. */
    Call narrowed(Call call);

    /** Whether all the code that makes the class's instances or touches their fields is known, and uses no index. */
    boolean accessesOnlyByName(RuntimeClass runtimeClass);

    /** The blocks whose closures a field of such objects may hold. There are none if they cannot all be named. */
    Set<Routine> blocksIn(ClassSet objects, Field field);

    /** What a field of such objects may hold, or their elements if {@code field} is null. */
    ClassSet contentsOf(ClassSet objects, @Nullable Field field);
}
