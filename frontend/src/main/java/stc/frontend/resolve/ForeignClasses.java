package stc.frontend.resolve;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import stc.frontend.ast.Binding;
import stc.frontend.ast.Local;
import stc.frontend.ast.MethodBody;
import stc.frontend.ast.Node;
import stc.frontend.ast.Value;
import stc.frontend.declaration.ClassDeclaration;
import stc.frontend.declaration.Unit;
import stc.frontend.foreign.CDeclarationException;
import stc.frontend.foreign.CType.Structure.Field;
import stc.frontend.model.ClassDef;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Openness;
import stc.frontend.model.Side;

/** Gives a C structure or enumeration the methods that Pharo would generate from its description. */
final class ForeignClasses {
    private final ClassDef owner;
    private final Trees trees;

    private ForeignClasses(ClassDef owner, Trees trees) {
        this.owner = owner;
        this.trees = trees;
    }

    /** In a sealed program it also lists the classes for FFISignature, which would otherwise need reflection. */
    static void complete(Environment environment, Map<ClassDef, List<ClassDeclaration>> classes) {
        List<ClassDef> types = new ArrayList<>();
        classes.forEach((owner, parts) -> {
            if (!owner.isLibrary()
                    && (owner.isKindOf(environment.libraryClass("FFIExternalReference"))
                            || owner.isKindOf(environment.libraryClass("FFIEnumeration")))) {
                types.add(owner);
                complete(environment, owner, parts.get(0).unit());
            }
        });
        if (!types.isEmpty() && environment.boundary.openness() == Openness.SEALED) {
            Trees trees = new Trees(environment, types.get(0).position());
            Node all = trees.brace(types.stream().map(trees::reference).toList());
            new ForeignClasses(environment.libraryClass("FFISignature"), trees)
                    .define(Side.CLASS, "typeClasses", List.of(), List.of(trees.answer(all)));
        }
    }

    private static void complete(Environment environment, ClassDef owner, Unit unit) {
        MethodDef fields = owner.method(Side.CLASS, "fieldsDesc");
        if (fields != null && owner.isKindOf(environment.libraryClass("FFIStructure"))) {
            Scope scope = new Scope(environment, unit, owner.namespace(), owner, Side.CLASS);
            try {
                new ForeignClasses(owner, new Trees(environment, fields.position()))
                        .addFields(new ForeignTypes(scope).structure(owner).fields());
            } catch (CDeclarationException fault) {
                environment.complain(unit, fields.position(), fault.problem());
            }
        }
        MethodDef members = owner.method(Side.CLASS, "enumDecl");
        if (members != null
                && owner.isKindOf(environment.libraryClass("FFIEnumeration"))
                && ForeignTypes.literalOf(members) instanceof Value.Array array) {
            new ForeignClasses(owner, new Trees(environment, members.position())).addMembers(array.elements());
        }
    }

    private void addFields(List<Field> fields) {
        List<Node> names = new ArrayList<>();
        List<Node> types = new ArrayList<>();
        for (Field field : fields) {
            names.add(trees.symbol(field.name()));
            types.add(trees.type(field.type()));
            addAccessors(field, names.size());
        }
        define(Side.CLASS, "fieldNames", List.of(), List.of(trees.answer(trees.brace(names))));
        define(Side.CLASS, "fieldTypes", List.of(), List.of(trees.answer(trees.brace(types))));
    }

    private void addAccessors(Field field, int index) {
        Node getter = trees.send(trees.self(), "fieldAt:type:", trees.integer(index), trees.type(field.type()));
        if (needsAccessor(field.name())) {
            define(Side.INSTANCE, field.name(), List.of(), List.of(trees.answer(getter)));
        }
        Local value = new Local("value", true, trees.position());
        Node setter = trees.send(
                trees.self(),
                "fieldAt:type:put:",
                trees.integer(index),
                trees.type(field.type()),
                trees.variable(value));
        if (needsAccessor(field.name() + ":")) {
            define(Side.INSTANCE, field.name() + ":", List.of(value), List.of(setter));
        }
    }

    /** Those that Pharo has generated hold the offsets of its own machine, so they are made anew. */
    private boolean needsAccessor(String selector) {
        MethodDef existing = owner.method(Side.INSTANCE, selector);
        return !selector.equals("class")
                && (existing == null || existing.sourceText().contains("This method was automatically generated"));
    }

    /** Each member is a class variable, and a class-side method. */
    private void addMembers(List<Value> namesAndValues) {
        List<Node> assignments = new ArrayList<>();
        for (Value element : namesAndValues) {
            if (element instanceof Value.Symbol symbol && symbol.value().matches("[A-Za-z_]\\w*")) {
                String name = symbol.value();
                owner.addClassVariable(name);
                Binding variable = new Binding.Shared(Objects.requireNonNull(owner.classVariable(name)));
                assignments.add(trees.assign(variable, member(name)));
                MethodDef existing = owner.method(Side.CLASS, name);
                if (existing == null || existing.sourceText().contains("automatically generated")) {
                    define(Side.CLASS, name, List.of(), List.of(trees.answer(member(name))));
                }
            }
        }
        define(Side.CLASS, "initializeEnumeration", List.of(), assignments);
    }

    private Node member(String name) {
        return trees.send(trees.reference(owner), "at:", trees.symbol(name));
    }

    private void define(Side side, String selector, List<Local> parameters, List<Node> statements) {
        MethodBody body = new MethodBody(parameters, List.of(), List.of(), statements);
        owner.addMethod(new MethodDef(owner, side, selector, new Synthesized(trees.position(), body)));
    }
}
