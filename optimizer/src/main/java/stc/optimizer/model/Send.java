package stc.optimizer.model;

import java.util.List;
import stc.ir.Attribute;
import stc.ir.ClassSet;

/**
 * What a send asks for, and the classes that its receiver may have at that place.
 *
 * @param expected the classes that each operand is likely to have; empty if nothing suggests any
 */
public record Send(Selector selector, ClassSet receivers, List<ClassSet> expected) implements Attribute {
    public Send(Selector selector, ClassSet receivers) {
        this(selector, receivers, List.of());
    }

    /** Narrows the classes that the operands may have to the likely ones, where there are any. */
    public ClassSet[] likely(ClassSet[] operands) {
        ClassSet[] likely = operands.clone();
        for (int i = 0; i < expected.size(); i++) {
            likely[i] =
                    operands[i].intersects(expected.get(i)) ? operands[i].intersection(expected.get(i)) : operands[i];
        }
        return likely;
    }

    public Send to(ClassSet classes) {
        return new Send(selector, receivers.intersection(classes), expected);
    }

    @Override
    public String text() {
        return selector.toString();
    }
}
