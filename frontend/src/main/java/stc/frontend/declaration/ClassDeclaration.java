package stc.frontend.declaration;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import stc.frontend.ast.Local;
import stc.frontend.ast.Node;
import stc.frontend.model.Shape;
import stc.frontend.model.Side;

/** What one piece of source says about a class or trait. The lists that it answers are for readers to add to. */
public final class ClassDeclaration {
    /** An extension adds to a definition that stands elsewhere. */
    public enum Kind {
        CLASS,
        TRAIT,
        EXTENSION
    }

    private final Kind kind;
    private final Name name;
    private final String namespace;
    private final Unit unit;
    private final List<Name> instanceVariables = new ArrayList<>();
    private final List<Name> classInstanceVariables = new ArrayList<>();
    private final List<Name> classVariables = new ArrayList<>();
    private final List<Name> pools = new ArrayList<>();
    private final List<String> aliases = new ArrayList<>();
    private final List<String> globalInstances = new ArrayList<>();
    private final List<Node.Assignment> initializers = new ArrayList<>();
    private final List<MethodDeclaration> methods = new ArrayList<>();
    private @Nullable Name superclass;
    private @Nullable Node instanceTraits;
    private @Nullable Node classTraits;
    private @Nullable Shape shape;
    private String comment = "";
    private String category = "";

    ClassDeclaration(Kind kind, Name name, String namespace, Unit unit) {
        this.kind = kind;
        this.name = name;
        this.namespace = namespace;
        this.unit = unit;
    }

    public Kind kind() {
        return kind;
    }

    public Name name() {
        return name;
    }

    /** The namespace in which the declaration stands, or "". */
    public String namespace() {
        return namespace;
    }

    public Unit unit() {
        return unit;
    }

    /** Null for a root, a trait or an extension. */
    public @Nullable Name superclass() {
        return superclass;
    }

    public void setSuperclass(Name parent) {
        superclass = kind == Kind.CLASS && !parent.text().equals("nil") ? parent : null;
    }

    public List<Name> variables(Side side) {
        return side == Side.CLASS ? classInstanceVariables : instanceVariables;
    }

    public void addVariables(Side side, List<Local> variables) {
        for (Local variable : variables) {
            variables(side).add(new Name(variable.identifier(), variable.position()));
        }
    }

    public List<Name> classVariables() {
        return classVariables;
    }

    public List<Name> pools() {
        return pools;
    }

    /** The arguments of {@code <alias:>}. */
    public List<String> aliases() {
        return aliases;
    }

    /** The arguments of {@code <global:>}. */
    public List<String> globalInstances() {
        return globalInstances;
    }

    public List<Node.Assignment> initializers() {
        return initializers;
    }

    /** Takes {@code Name := value}, which declares a class variable unless the class has a variable of that name. */
    public void addInitializer(Node.Assignment initializer) {
        String variable = initializer.target().identifier();
        boolean isDeclared = false;
        for (Name each : classInstanceVariables) {
            isDeclared |= each.text().equals(variable);
        }
        if (!isDeclared) {
            classVariables.add(new Name(variable, initializer.position()));
        }
        initializers.add(initializer);
    }

    public List<MethodDeclaration> methods() {
        return methods;
    }

    public void addMethod(MethodDeclaration method) {
        methods.add(method);
    }

    /** The trait composition as an expression, or null. */
    public @Nullable Node traits(Side side) {
        return side == Side.CLASS ? classTraits : instanceTraits;
    }

    public void setTraits(Side side, @Nullable Node composition) {
        if (side == Side.CLASS) {
            classTraits = composition;
        } else {
            instanceTraits = composition;
        }
    }

    /** Null if it is inherited. */
    public @Nullable Shape shape() {
        return shape;
    }

    public void setShape(@Nullable Shape shape) {
        this.shape = shape;
    }

    public String comment() {
        return comment;
    }

    public void setComment(String comment) {
        this.comment = comment;
    }

    public String category() {
        return category;
    }

    public void setCategory(String category) {
        this.category = category;
    }
}
