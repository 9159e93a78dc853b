package stc.traits;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import stc.frontend.model.ClassDef;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Program;
import stc.frontend.model.Side;

/**
 * Finds what a send runs: the class's own method, then one from its traits, then the superclass's. Above a root's
 * metaclass comes {@code Class}, and above a trait's comes {@code Trait}.
 */
public final class Lookup {
    private final Program program;
    private final Map<ClassDef, Composition> instanceCompositions = new HashMap<>();
    private final Map<ClassDef, Composition> classCompositions = new HashMap<>();

    public Lookup(Program program) {
        this.program = program;
    }

    /** What an instance of {@code definition} runs for the selector, or on the class side the class itself. */
    public Answer find(ClassDef definition, Side side, String selector) {
        Answer answer = findIn(definition, side, selector);
        return answer instanceof Answer.Missing ? findAbove(definition, side, selector) : answer;
    }

    /** What a super send finds, in a method that was found in {@code user}. */
    public Answer findAbove(ClassDef user, Side side, String selector) {
        ClassDef root = user;
        for (ClassDef above = user.superclass(); above != null; above = above.superclass()) {
            Answer answer = findIn(above, side, selector);
            if (!(answer instanceof Answer.Missing)) {
                return answer;
            }
            root = above;
        }
        if (side == Side.INSTANCE) {
            return Answer.MISSING;
        }
        return find(program.libraryClass(root.isTrait() ? "Trait" : "Class"), Side.INSTANCE, selector);
    }

    /** One step of lookup: the definition's own methods and those of its traits. */
    public Answer findIn(ClassDef definition, Side side, String selector) {
        MethodDef own = definition.method(side, selector);
        if (own != null) {
            return new Answer.Found(own, definition, side);
        }
        return composition(definition, side).answers().getOrDefault(selector, Answer.MISSING);
    }

    /** The selectors that {@link #findIn} has an answer for, the definition's own first. */
    public List<String> selectors(ClassDef definition, Side side) {
        List<String> selectors = new ArrayList<>();
        for (MethodDef method : definition.methods(side)) {
            selectors.add(method.selector());
        }
        selectors.addAll(composition(definition, side).answers().keySet());
        return selectors;
    }

    public Composition composition(ClassDef definition, Side side) {
        return definition.traits(side).isEmpty() ? Composition.EMPTY : compose(definition, side);
    }

    private synchronized Composition compose(ClassDef definition, Side side) {
        Map<ClassDef, Composition> known = side == Side.CLASS ? classCompositions : instanceCompositions;
        Composition composition = known.get(definition);
        if (composition == null) {
            composition = new Composer(this, definition, side).compose();
            known.put(definition, composition);
        }
        return composition;
    }
}
