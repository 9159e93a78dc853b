package stc.frontend.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import stc.frontend.source.SourcePosition;

/** A class with its metaclass, or a trait, compared by identity. Only the front end changes one. */
public final class ClassDef {
    /**
     * What a definition says about itself.
     *
     * @param namespace the dotted path below {@code Smalltalk}, or ""
     */
    public record Header(
            String name,
            String namespace,
            boolean isTrait,
            Origin origin,
            String packageName,
            SourcePosition position) {}

    private static final class Members {
        final List<InstanceVariable> variables = new ArrayList<>();
        final Map<String, MethodDef> methods = new LinkedHashMap<>();
        List<TraitUse> traits = List.of();
        List<InstanceVariable> allVariables = List.of();
    }

    private final Header header;
    private final Members instanceSide = new Members();
    private final Members classSide = new Members();
    private final List<ClassDef> subclasses = new ArrayList<>();
    private final Map<String, SharedVariable> classVariables = new LinkedHashMap<>();
    private final List<ClassDef> pools = new ArrayList<>();
    private @Nullable ClassDef superclass;
    private Shape shape = Shape.FIXED;
    private String comment = "";
    private String category = "";
    private boolean isPresumed;

    public ClassDef(Header header) {
        this.header = header;
    }

    /** The plain name. Two classes may share one, in different namespaces or as the user's and the library's. */
    public String name() {
        return header.name();
    }

    public String namespace() {
        return header.namespace();
    }

    public String qualifiedName() {
        return namespace().isEmpty() ? name() : namespace() + "." + name();
    }

    /** {@code Foo} or {@code Foo class}, with its namespace. */
    public String nameOf(Side side) {
        return side == Side.CLASS ? qualifiedName() + " class" : qualifiedName();
    }

    public boolean isTrait() {
        return header.isTrait();
    }

    public Origin origin() {
        return header.origin();
    }

    public boolean isLibrary() {
        return header.origin() == Origin.LIBRARY;
    }

    /** Whether only its name is known, as a library uses it and no source defines it. */
    public boolean isPresumed() {
        return isPresumed;
    }

    /** This class or the nearest superclass that is presumed, which makes its layout unknown; or null. */
    public @Nullable ClassDef presumedAncestor() {
        ClassDef each = this;
        while (each != null && !each.isPresumed) {
            each = each.superclass;
        }
        return each;
    }

    public String packageName() {
        return header.packageName();
    }

    public SourcePosition position() {
        return header.position();
    }

    /** Null for a root class and for a trait. */
    public @Nullable ClassDef superclass() {
        return superclass;
    }

    /** The direct subclasses, in order of definition. */
    public List<ClassDef> subclasses() {
        return Collections.unmodifiableList(subclasses);
    }

    /** Whether this is {@code ancestor} or inherits from it. */
    public boolean isKindOf(ClassDef ancestor) {
        ClassDef each = this;
        while (each != null && each != ancestor) {
            each = each.superclass;
        }
        return each != null;
    }

    /** The shape of the instances, whether declared or inherited. */
    public Shape shape() {
        return shape;
    }

    public String comment() {
        return comment;
    }

    public String category() {
        return category;
    }

    /** The variables that this definition itself declares. */
    public List<InstanceVariable> instanceVariables(Side side) {
        return Collections.unmodifiableList(members(side).variables);
    }

    /**
     * Every named field in layout order: the superclass's, its own, then those of its traits that it does not have
     * yet. The class side starts with the fields of {@code Class}, or of {@code Trait} for a trait.
     */
    public List<InstanceVariable> allInstanceVariables(Side side) {
        return members(side).allVariables;
    }

    public Collection<SharedVariable> classVariables() {
        return Collections.unmodifiableCollection(classVariables.values());
    }

    public @Nullable SharedVariable classVariable(String name) {
        return classVariables.get(name);
    }

    /** The classes whose class variables this one's methods also see. */
    public List<ClassDef> pools() {
        return Collections.unmodifiableList(pools);
    }

    /** The methods that this definition itself has, without those of its traits, in order of definition. */
    public Collection<MethodDef> methods(Side side) {
        return Collections.unmodifiableCollection(members(side).methods.values());
    }

    public @Nullable MethodDef method(Side side, String selector) {
        return members(side).methods.get(selector);
    }

    /** The trait composition. That of the class side includes the class sides of the instance side's traits. */
    public List<TraitUse> traits(Side side) {
        return members(side).traits;
    }

    public void setSuperclass(ClassDef parent) {
        superclass = parent;
        parent.subclasses.add(this);
    }

    public void presume() {
        isPresumed = true;
    }

    public void setShape(Shape shape) {
        this.shape = shape;
    }

    public void setComment(String comment) {
        this.comment = comment;
    }

    public void setCategory(String category) {
        this.category = category;
    }

    public void setTraits(Side side, List<TraitUse> traits) {
        members(side).traits = List.copyOf(traits);
    }

    public void setAllInstanceVariables(Side side, List<InstanceVariable> variables) {
        members(side).allVariables = List.copyOf(variables);
    }

    public void addInstanceVariable(Side side, String name) {
        members(side).variables.add(new InstanceVariable(name, this, side));
    }

    /** Declares a class variable, unless this class already does. */
    public void addClassVariable(String name) {
        classVariables.putIfAbsent(name, new SharedVariable(name, SharedVariable.Kind.CLASS_VARIABLE, this));
    }

    public void addPool(ClassDef pool) {
        pools.add(pool);
    }

    /** Adds a method, in place of any with the same selector. */
    public void addMethod(MethodDef method) {
        members(method.side()).methods.put(method.selector(), method);
    }

    private Members members(Side side) {
        return side == Side.CLASS ? classSide : instanceSide;
    }

    @Override
    public String toString() {
        return qualifiedName();
    }
}
