package stc.traits;

import java.util.List;
import stc.frontend.model.ClassDef;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Side;

/** What a lookup comes to. */
public sealed interface Answer {
    Answer MISSING = new Missing();

    /**
     * A method, whose own selector is another if it was found through an alias.
     *
     * @param user the class in which it was found, to which {@code super} and a trait's variables are relative. It is
     *     the method's owner unless that is a trait
     * @param side the side of {@code user}; a send to a class may end on the instance side of {@code Class}
     */
    record Found(MethodDef method, ClassDef user, Side side) implements Answer {}

    /** Two or more traits of {@code user} define the selector, so sending it is an Error. */
    record Conflict(List<MethodDef> methods, ClassDef user, Side side) implements Answer {}

    /** The message is not understood. */
    record Missing() implements Answer {}
}
