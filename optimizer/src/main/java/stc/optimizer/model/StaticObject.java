package stc.optimizer.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import stc.ir.Attribute;
import stc.ir.layout.Format;
import stc.ir.layout.KernelClass;
import stc.ir.layout.Layout;

/**
 * An object that lies in the executable: a literal, a class, a variable's binding, or a piece of reflection. Its fields
 * are worked out only when asked for, so that one which no code reads stays nil and keeps nothing alive.
 */
public final class StaticObject implements Attribute, Constant {
    /** What an object holds. */
    public interface Contents {
        default Constant field(String name) {
            return Constant.NIL;
        }

        /** Those of an object with pointer elements. */
        default List<Constant> elements() {
            return List.of();
        }

        /** The raw elements of any other, in the target's byte order. */
        default byte[] bytes() {
            return new byte[0];
        }
    }

    private final RuntimeClass runtimeClass;
    private final String text;
    private final Contents contents;
    private final Map<Field, Constant> fields = new HashMap<>(0);
    private @Nullable List<Constant> elements;

    /** For a Symbol, {@code text} is its characters; for anything else it only serves listings. */
    StaticObject(RuntimeClass runtimeClass, String text, Contents contents) {
        this.runtimeClass = runtimeClass;
        this.text = text;
        this.contents = contents;
    }

    public RuntimeClass runtimeClass() {
        return runtimeClass;
    }

    public boolean isSymbol() {
        return runtimeClass.id() == KernelClass.SYMBOL.number();
    }

    /** The value that a field has when the program starts. */
    public Constant field(Field field) {
        Constant value = fields.get(field);
        if (value == null) {
            // What a class declares on its class side is its own, whatever the name.
            value = field.declarer().isMetaclass() ? Constant.NIL : contents.field(field.name());
            fields.put(field, value);
        }
        return value;
    }

    public List<Constant> elements() {
        if (elements == null) {
            elements = contents.elements();
        }
        return elements;
    }

    public int length(Layout layout) {
        Format format = runtimeClass.format();
        return format.hasPointerElements() ? elements().size() : bytes().length / layout.elementSize(format);
    }

    public byte[] bytes() {
        return contents.bytes();
    }

    @Override
    public String text() {
        return text;
    }
}
