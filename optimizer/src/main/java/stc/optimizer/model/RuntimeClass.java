package stc.optimizer.model;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import stc.frontend.model.ClassDef;
import stc.frontend.model.InstanceVariable;
import stc.frontend.model.Side;
import stc.ir.Attribute;
import stc.ir.ClassSet;
import stc.ir.layout.Format;

/** A class or metaclass as the running program has it. */
public final class RuntimeClass implements Attribute {
    private final int id;
    private final ClassDef definition;
    private final Side side;
    private final @Nullable RuntimeClass superclass;
    private final Format format;
    private final boolean instantiable;
    private final ClassSet asSet;
    private final List<Field> fields = new ArrayList<>();
    private final List<RuntimeClass> subclasses = new ArrayList<>(0);
    private final Map<String, Field> presumedFields = new HashMap<>(0);
    private @Nullable ClassSet kinds;

    RuntimeClass(
            int id,
            ClassDef definition,
            Side side,
            @Nullable RuntimeClass superclass,
            Format format,
            boolean instantiable) {
        this.id = id;
        this.definition = definition;
        this.side = side;
        this.superclass = superclass;
        this.format = format;
        this.instantiable = instantiable;
        this.asSet = ClassSet.of(id);
        if (superclass != null) {
            superclass.subclasses.add(this);
            fields.addAll(superclass.fields);
        }
        List<InstanceVariable> variables = definition.allInstanceVariables(side);
        for (int i = fields.size(); i < variables.size(); i++) {
            fields.add(new Field(variables.get(i).name(), i, this));
        }
    }

    /** What stands for the class in a {@link ClassSet}. */
    public int id() {
        return id;
    }

    public ClassDef definition() {
        return definition;
    }

    public Side side() {
        return side;
    }

    public boolean isMetaclass() {
        return side == Side.CLASS;
    }

    public @Nullable RuntimeClass superclass() {
        return superclass;
    }

    public List<RuntimeClass> subclasses() {
        return subclasses;
    }

    public Format format() {
        return format;
    }

    public Shape shape() {
        return new Shape(format, fields.size());
    }

    /** Whether {@code basicNew} and {@code shallowCopy} may make an instance. */
    public boolean isInstantiable() {
        return instantiable;
    }

    /** Whether it may inherit fields, a format and superclasses that the compiler has not seen. */
    public boolean isFloating() {
        return definition.presumedAncestor() != null;
    }

    public List<Field> fields() {
        return fields;
    }

    /** A field that the library is known to declare. */
    public Field field(String name) {
        for (Field field : fields) {
            if (field.name().equals(name)) {
                return field;
            }
        }
        throw new IllegalStateException(this + " has no field " + name);
    }

    /** The field that a method of this class means, which for a trait's variable is the last of that name. */
    public Field field(InstanceVariable variable) {
        if (variable.owner().isPresumed()) {
            return variable.owner() == definition
                    ? presumedFields.computeIfAbsent(variable.name(), name -> new Field(name, -1, this))
                    : Objects.requireNonNull(superclass).field(variable);
        }
        List<InstanceVariable> variables = definition.allInstanceVariables(side);
        int found = -1;
        for (int i = 0; i < variables.size(); i++) {
            if (variables.get(i).name().equals(variable.name())) {
                found = i;
                if (variables.get(i).owner().equals(variable.owner())) {
                    break;
                }
            }
        }
        return fields.get(found);
    }

    public boolean isKindOf(RuntimeClass ancestor) {
        return equals(ancestor) || (superclass != null && superclass.isKindOf(ancestor));
    }

    public ClassSet asSet() {
        return asSet;
    }

    /** This class and all its subclasses. */
    public ClassSet kinds() {
        if (kinds == null) {
            BitSet ids = new BitSet();
            addKindsTo(ids);
            kinds = ClassSet.of(ids);
        }
        return kinds;
    }

    private void addKindsTo(BitSet ids) {
        ids.set(id);
        for (RuntimeClass subclass : subclasses) {
            subclass.addKindsTo(ids);
        }
    }

    @Override
    public String text() {
        return definition.nameOf(side);
    }

    @Override
    public String toString() {
        return text();
    }
}
