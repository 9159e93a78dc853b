package stc.frontend.resolve;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import stc.frontend.ast.Binding;
import stc.frontend.ast.Node;
import stc.frontend.ast.Nodes;
import stc.frontend.ast.Value;
import stc.frontend.declaration.ClassDeclaration;
import stc.frontend.declaration.MethodDeclaration;
import stc.frontend.foreign.BasicTypes;
import stc.frontend.foreign.CDeclarationException;
import stc.frontend.foreign.CParser;
import stc.frontend.foreign.CType;
import stc.frontend.foreign.CType.Basic;
import stc.frontend.foreign.CType.Structure.Packing;
import stc.frontend.foreign.TypeNames;
import stc.frontend.model.ClassDef;
import stc.frontend.model.MethodDef;
import stc.frontend.model.SharedVariable;
import stc.frontend.model.Side;

/**
 * The C types that a method sees: classes that stand for one, and class or pool variables that are assigned a type's
 * name, as in {@code Age := #uint}.
 *
 * @param depth how many definitions are being expanded, each inside the last
 */
record ForeignTypes(Scope scope, int depth) implements TypeNames {
    private static final int DEEPEST = 32;

    ForeignTypes(Scope scope) {
        this(scope, 0);
    }

    @Override
    public @Nullable CType find(String name, int stars) throws CDeclarationException {
        if (depth > DEEPEST) {
            throw new CDeclarationException("the C type '" + name + "' is defined in terms of itself");
        } else if (name.equals("self")) {
            return isKindOf(scope.owner(), "FFIEnumeration") ? new CType.Enumeration(scope.owner()) : null;
        }
        Binding binding = scope.find(name);
        if (binding instanceof Binding.ClassRef reference) {
            return ofClass(reference.definition(), stars);
        }
        Node value = binding instanceof Binding.Shared shared ? valueAssignedTo(shared.variable()) : null;
        return value == null ? null : ofAlias(value, stars);
    }

    /** The literal that a class-side method answers, if that is all that it does. */
    static @Nullable Value literalOf(MethodDef method) {
        List<Node> statements = method.body().statements();
        return statements.size() == 1
                        && statements.get(0) instanceof Node.Return result
                        && result.value() instanceof Node.Literal literal
                ? literal.value()
                : null;
    }

    CType.Structure structure(ClassDef definition) throws CDeclarationException {
        for (ClassDef owner = definition; owner != null; owner = owner.superclass()) {
            MethodDef method = owner.method(Side.CLASS, "fieldsDesc");
            Value description = method == null ? null : literalOf(method);
            if (description != null) {
                Packing packing = isKindOf(definition, "FFIUnion")
                        ? Packing.UNION
                        : isKindOf(definition, "FFIPackedStructure") ? Packing.PACKED : Packing.ALIGNED;
                List<CType.Structure.Field> fields = CParser.parseFields(description, within(owner));
                if (!fields.isEmpty()) {
                    return new CType.Structure(definition, packing, fields);
                }
            }
            if (method != null) {
                break;
            }
        }
        throw new CDeclarationException(definition + " needs a class-side fieldsDesc that answers a literal array"
                + " of fields, such as #(int x; int y;)");
    }

    private @Nullable CType ofClass(ClassDef definition, int stars) throws CDeclarationException {
        CType reference = new CType.Reference(definition);
        if (isKindOf(definition, "FFIStructure")) {
            return stars == 0 ? structure(definition) : BasicTypes.pointerTo(reference, stars - 1);
        } else if (isKindOf(definition, "FFIOpaqueObject")) {
            if (stars == 0) {
                throw new CDeclarationException(definition + " is opaque, so it needs a '*'");
            }
            return BasicTypes.pointerTo(reference, stars - 1);
        } else if (isKindOf(definition, "FFICallback")) {
            return Basic.POINTER;
        } else if (isKindOf(definition, "FFIEnumeration")) {
            return BasicTypes.pointerTo(new CType.Enumeration(definition), stars);
        }
        return isKindOf(definition, "FFIExternalObject") ? BasicTypes.pointerTo(reference, stars) : null;
    }

    /** {@code value} is unresolved. */
    private @Nullable CType ofAlias(Node value, int stars) throws CDeclarationException {
        if (value instanceof Node.Send send && send.selector().equals("ofType:size:")) {
            CType element = ofAlias(send.arguments().get(0), 0);
            int length = send.arguments().get(1) instanceof Node.Literal size ? CParser.lengthOf(size.value()) : 0;
            return element == null || element == Basic.VOID || length == 0
                    ? null
                    : BasicTypes.pointerTo(new CType.Array(element, length), stars);
        }
        Value name = value instanceof Node.Literal literal
                ? literal.value()
                : value instanceof Node.Variable variable
                        ? new Value.Symbol(variable.binding().identifier())
                        : null;
        return name instanceof Value.Symbol || name instanceof Value.Text
                ? CParser.parseType(
                        new Value.Array(List.of(name, new Value.Text("*".repeat(stars)))), within(scope.owner()))
                : null;
    }

    /** It reads unresolved trees, since the method that assigns may be the one being resolved. */
    private @Nullable Node valueAssignedTo(SharedVariable variable) throws CDeclarationException {
        ClassDef owner = variable.owner();
        List<Node> values = new ArrayList<>();
        for (ClassDeclaration part : scope.environment().declarations.classes()) {
            if (owner != null && Environment.lastOf(part.name().text()).equals(owner.name())) {
                List<Node> statements = new ArrayList<>(part.initializers());
                for (MethodDeclaration method : part.methods()) {
                    statements.addAll(method.parse().statements());
                }
                Nodes.forEach(statements, node -> {
                    if (node instanceof Node.Assignment assignment
                            && assignment.target().identifier().equals(variable.name())
                            && !(assignment.value() instanceof Node.Literal literal
                                    && literal.value() == Value.Constant.NIL)) {
                        values.add(assignment.value());
                    }
                });
            }
        }
        if (values.size() > 1) {
            throw new CDeclarationException("'" + variable.name() + "' names a C type, so it must be assigned once");
        }
        return values.isEmpty() ? null : values.get(0);
    }

    private ForeignTypes within(ClassDef owner) {
        return new ForeignTypes(
                new Scope(scope.environment(), scope.unit(), owner.namespace(), owner, Side.CLASS), depth + 1);
    }

    private boolean isKindOf(ClassDef definition, String libraryClass) {
        return definition.isKindOf(scope.environment().libraryClass(libraryClass));
    }
}
