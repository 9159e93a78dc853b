package stc.optimizer.flow;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import stc.ir.ClassSet;
import stc.optimizer.model.Routine;

/** A routine with the classes that each of its parameters may have. */
public final class Call {
    private final Routine routine;
    private final ClassSet[] parameters;

    public Call(Routine routine, ClassSet... parameters) {
        this.routine = routine;
        this.parameters = parameters;
    }

    /** The call that stands for all of them. */
    public static Call generic(Routine routine) {
        ClassSet[] parameters = new ClassSet[routine.parameterCount()];
        Arrays.fill(parameters, ClassSet.ALL);
        return new Call(routine, parameters);
    }

    public Routine routine() {
        return routine;
    }

    public ClassSet parameter(int index) {
        return parameters[index];
    }

    /** A call that includes this one, and says nothing of parameters with many classes. */
    public Call coarsened(int maxClasses) {
        ClassSet[] coarse = parameters.clone();
        for (int i = 0; i < coarse.length; i++) {
            coarse[i] = coarse[i].size() > maxClasses ? ClassSet.ALL : coarse[i];
        }
        return new Call(routine, coarse);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Call call && routine.equals(call.routine) && Arrays.equals(parameters, call.parameters);
    }

    @Override
    public int hashCode() {
        return routine.hashCode() * 31 + Arrays.hashCode(parameters);
    }
}
