package stc.frontend.resolve;

import java.math.BigInteger;
import java.util.List;
import stc.frontend.ast.Binding;
import stc.frontend.ast.Node;
import stc.frontend.ast.Value;
import stc.frontend.foreign.CType;
import stc.frontend.model.ClassDef;
import stc.frontend.source.SourcePosition;

/** Makes resolved nodes for code that the compiler writes itself, all at one place in the source. */
record Trees(Environment environment, SourcePosition position) {
    Node send(Node receiver, String selector, Node... arguments) {
        return new Node.Send(receiver, selector, List.of(arguments), position);
    }

    Node variable(Binding binding) {
        return new Node.Variable(binding, position);
    }

    Node self() {
        return variable(Binding.Pseudo.SELF);
    }

    Node reference(ClassDef definition) {
        return variable(new Binding.ClassRef(definition));
    }

    Node libraryClass(String name) {
        return reference(environment.libraryClass(name));
    }

    Node literal(Value value) {
        return new Node.Literal(value, position);
    }

    Node nil() {
        return literal(Value.Constant.NIL);
    }

    Node text(String text) {
        return literal(new Value.Text(text));
    }

    Node symbol(String name) {
        return literal(new Value.Symbol(name));
    }

    Node integer(int value) {
        return literal(new Value.Int(BigInteger.valueOf(value)));
    }

    Node brace(List<Node> elements) {
        return new Node.Brace(elements, position);
    }

    Node assign(Binding target, Node value) {
        return new Node.Assignment(target, value, position);
    }

    Node answer(Node value) {
        return new Node.Return(value, position);
    }

    /** An expression for the object that is the type at run time. */
    Node type(CType type) {
        if (type instanceof CType.Basic basic) {
            return libraryClass(basic.className());
        } else if (type instanceof CType.Reference pointer) {
            return send(libraryClass("FFIReferenceType"), "to:", reference(pointer.target()));
        } else if (type instanceof CType.Enumeration enumeration) {
            return reference(enumeration.definition());
        } else if (type instanceof CType.Array array) {
            return send(libraryClass("FFIArrayType"), "of:size:", type(array.element()), integer(array.length()));
        }
        return reference(((CType.Structure) type).definition());
    }
}
