package stc.optimizer.model;

import stc.ir.Attribute;
import stc.ir.ClassSet;

/** What a direct call runs, and the classes that its receiver may have at that place. */
public record Invocation(Routine routine, ClassSet receivers) implements Attribute {
    public Invocation on(ClassSet classes) {
        return new Invocation(routine, receivers.intersection(classes));
    }

    @Override
    public String text() {
        return routine.name();
    }
}
