package stc.frontend.ast;

import java.util.List;
import stc.frontend.foreign.CType;
import stc.frontend.source.SourcePosition;

/** An expression or statement. Records compare by content, so key side tables by identity. */
public sealed interface Node {
    SourcePosition position();

    /** A literal, including {@code nil}, {@code true} and {@code false}. */
    record Literal(Value value, SourcePosition position) implements Node {}

    /** {@code {a. b}}. */
    record Brace(List<Node> elements, SourcePosition position) implements Node {}

    /** The use of a name. */
    record Variable(Binding binding, SourcePosition position) implements Node {}

    /**
     * {@code target := value}.
     *
     * @param target a temporary, an instance variable, a shared variable that is not constant, or undeclared
     */
    record Assignment(Binding target, Node value, SourcePosition position) implements Node {}

    /** A message send, whose position is that of its selector. */
    record Send(Node receiver, String selector, List<Node> arguments, SourcePosition position) implements Node {
        /** Whether lookup starts above the class that uses the method; also true in a cascade to super. */
        public boolean isSuper() {
            return receiver instanceof Variable variable
                    ? variable.binding() == Binding.Pseudo.SUPER
                    : receiver instanceof CascadeReceiver cascaded && cascaded.isSuper();
        }
    }

    /**
     * {@code receiver a; b c}, which answers what the last message does.
     *
     * @param messages two or more sends, each with a {@link CascadeReceiver} as its innermost receiver
     */
    record Cascade(Node receiver, List<Send> messages, SourcePosition position) implements Node {}

    /** Stands for the value of the receiver of the nearest {@link Cascade} that has this in its messages. */
    record CascadeReceiver(boolean isSuper, SourcePosition position) implements Node {}

    /** A block literal. It answers its last statement's value, or nil if it has none. */
    record Block(List<Local> parameters, List<Local> temporaries, List<Node> statements, SourcePosition position)
            implements Node {}

    /**
     * A call of a C function, which stands for {@code ffiCall:} and its kin. It answers what the result type's
     * {@code fromC:} takes.
     *
     * @param isLinked whether the linker finds the function by its name
     * @param operands the function's address unless it is linked, and then what each parameter's {@code toC:} answers
     */
    record ForeignCall(
            String name,
            boolean isLinked,
            List<CType> parameters,
            CType result,
            List<Node> operands,
            SourcePosition position)
            implements Node {}

    /** {@code ^value}, which is only ever the last statement of a method or block. */
    record Return(Node value, SourcePosition position) implements Node {}
}
