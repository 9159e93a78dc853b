package stc.optimizer.model;

import java.util.Locale;
import stc.ir.Attribute;
import stc.ir.layout.ThreadField;

/** A Smalltalk value of which each thread has its own. */
public enum ThreadSlot implements Attribute {
    HANDLERS(ThreadField.HANDLERS),
    PROCESS(ThreadField.PROCESS);

    private final ThreadField field;

    ThreadSlot(ThreadField field) {
        this.field = field;
    }

    public ThreadField field() {
        return field;
    }

    @Override
    public String text() {
        return name().toLowerCase(Locale.ROOT);
    }
}
