package stc.optimizer.model;

import stc.ir.Attribute;
import stc.ir.ClassSet;

/** What a send asks for, and the classes that its receiver may have at that place. */
public record Send(Selector selector, ClassSet receivers) implements Attribute {
    public Send to(ClassSet classes) {
        return new Send(selector, receivers.intersection(classes));
    }

    @Override
    public String text() {
        return selector.toString();
    }
}
