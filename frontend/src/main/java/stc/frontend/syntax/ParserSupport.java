package stc.frontend.syntax;

import java.util.ArrayList;
import java.util.List;
import stc.frontend.ast.Binding;
import stc.frontend.ast.Local;
import stc.frontend.ast.Node;
import stc.frontend.ast.Value;
import stc.frontend.declaration.ClassDeclaration;
import stc.frontend.declaration.MethodDeclaration;
import stc.frontend.declaration.Name;
import stc.frontend.model.SharedVariable;
import stc.frontend.model.Side;
import stc.frontend.source.SourcePosition;

/** The grammar's lookahead predicates, and the actions that are too long to stand in it. */
abstract class ParserSupport extends ErrorRecovery {
    boolean sees(String image) {
        return sees(1, image);
    }

    boolean sees(int ahead, String image) {
        return getToken(ahead).image.equals(image);
    }

    boolean seesAssignment() {
        return sees(IDENTIFIER) && (sees(2, ASSIGN) || sees(2, UNDERSCORE));
    }

    boolean seesClassSide(int ahead) {
        return sees(ahead, "class") || sees(ahead, "classTrait") || sees(ahead, "classSide");
    }

    boolean seesDefinition() {
        return sees(IDENTIFIER)
                && (sees(2, "subclass:") || (sees("Trait") && sees(2, "named:")))
                && sees(3, IDENTIFIER)
                && (sees(4, OPEN_BRACKET) || sees(4, "uses:"));
    }

    boolean seesExtension() {
        int next = afterClassName();
        return next > 0 && (sees(next, "extend") ? sees(next + 1, OPEN_BRACKET) : next == 3 && sees(3, OPEN_BRACKET));
    }

    boolean seesQualifiedMethod() {
        int next = afterClassName();
        return next > 0 && sees(next, ">>") && seesPattern(next + 1);
    }

    boolean seesMethodGroup() {
        int next = afterClassName();
        if (next == 0) {
            return false;
        }
        return sees(next, "methodsFor:")
                ? sees(next + 1, LITERAL)
                : sees(0, BANG) && Syntax.opensMethods(getToken(next).image) && sees(next + 1, BANG);
    }

    /** Books show a method as {@code Name >> selector} with its statements on the lines below. */
    boolean seesMethodWithoutBrackets() {
        int next = afterClassName();
        if (next == 0 || !Character.isUpperCase(getToken(1).image.charAt(0)) || !sees(next, ">>")) {
            return false;
        }
        return sees(next + 1, IDENTIFIER)
                && (sees(next + 2, BAR) || sees(next + 2, CARET) || sees(next + 2, "self") || sees(next + 3, ASSIGN));
    }

    /** Cuis, and so the library, has the binary selectors {@code ^} and {@code :}. Elsewhere they are mistakes. */
    boolean seesBinarySelector() {
        return switch (getToken(1).kind) {
            case BINARY, BAR, DOUBLE_BAR, LESS, GREATER -> true;
            case CARET, COLON -> unit().isLibrary() || unit().isFromCuis();
            default -> false;
        };
    }

    /** Whether a method's pattern starts {@code ahead} tokens on, and is followed by its bracket. */
    boolean seesPattern(int ahead) {
        return switch (getToken(ahead).kind) {
            case IDENTIFIER -> sees(ahead + 1, OPEN_BRACKET);
            case BINARY, BAR, DOUBLE_BAR, LESS, GREATER -> sees(ahead + 1, IDENTIFIER) && sees(ahead + 2, OPEN_BRACKET);
            case KEYWORD -> sees(ahead + 1, IDENTIFIER);
            default -> false;
        };
    }

    /** How many tokens ahead is the one after {@code Name} or {@code Name class}; 0 if neither comes next. */
    private int afterClassName() {
        if (!sees(IDENTIFIER)) {
            return 0;
        }
        return seesClassSide(2) ? 3 : 2;
    }

    Name name(Token token) {
        return new Name(token.image, at(token));
    }

    String textOf(Token literal) {
        return literal.value() instanceof Value.Text text ? text.value() : "";
    }

    Node variable(Token name) {
        Value value = Scanner.valueOfWord(name.image);
        return value instanceof Value.Constant
                ? new Node.Literal(value, at(name))
                : new Node.Variable(new Binding.Undeclared(name.image), at(name));
    }

    Node send(Node receiver, String selector, List<Node> arguments, Token first) throws ParseException {
        countNode();
        return new Node.Send(receiver, selector, arguments, at(first));
    }

    /** {@code hidden ifNil: [hidden := block value]}, since nothing can be evaluated at compile time. */
    Node evaluatedOnce(Node.Block block) {
        SourcePosition position = block.position();
        Binding hidden = new Binding.Shared(new SharedVariable("constant", SharedVariable.Kind.TOP_LEVEL, null));
        Node fill = new Node.Assignment(hidden, new Node.Send(block, "value", List.of(), position), position);
        Node ifAbsent = new Node.Block(List.of(), List.of(), List.of(fill), position);
        return new Node.Send(new Node.Variable(hidden, position), "ifNil:", List.of(ifAbsent), position);
    }

    /** In {@code [:a:b | a]}, the scanner takes {@code a:} for a keyword. */
    Local parameterBeforeColon(Token keyword) {
        return new Local(keyword.image.substring(0, keyword.image.length() - 1), true, at(keyword));
    }

    void endParameters() throws ParseException {
        if (!sees(CLOSE_BRACKET) && !acceptBar()) {
            fail("expected '|' after the block's arguments");
        }
    }

    void closeBar(Token open) throws ParseException {
        if (!acceptBar()) {
            requireCloser(BAR, open);
        }
    }

    /** Takes one bar, even if the scanner ran it together with what follows, as in {@code [:a || t | t]}. */
    private boolean acceptBar() {
        Token next = getToken(1);
        boolean found = next.image.startsWith("|");
        if (found) {
            restartAt(next.start + 1);
        }
        return found;
    }

    /** The messages of a cascade so far: just {@code first}, sent to the cascade's receiver. */
    List<Node.Send> startCascade(Node operand, Node first) throws ParseException {
        if (!(first instanceof Node.Send send) || first.position().equals(operand.position())) {
            throw failureAt(getToken(1), "a cascade must follow a message");
        }
        boolean isSuper = send.receiver() instanceof Node.Variable variable
                && variable.binding().identifier().equals("super");
        Node receiver = new Node.CascadeReceiver(isSuper, send.receiver().position());
        List<Node.Send> messages = new ArrayList<>();
        messages.add(new Node.Send(receiver, send.selector(), send.arguments(), send.position()));
        return messages;
    }

    Node.Send cascaded(Node message) throws ParseException {
        if (message instanceof Node.Send send) {
            return send;
        }
        throw failure("expected a message after ';'");
    }

    boolean seesFloatArray() {
        return isExported() && sees(OPEN_BYTES) && getToken(2).literal instanceof Value.Real;
    }

    Value floatOf(Token element) throws ParseException {
        if (element.value() instanceof Value.Real real) {
            return real;
        }
        throw failureAt(element, "an array that starts with a Float holds only Floats");
    }

    Node floatArrayOf(List<Value> elements, Token open) throws ParseException {
        Node arrayClass = new Node.Variable(new Binding.Undeclared("Float64Array"), at(open));
        Node made = send(arrayClass, "withAll:", List.of(new Node.Literal(new Value.Array(elements), at(open))), open);
        return evaluatedOnce(new Node.Block(List.of(), List.of(), List.of(made), at(open)));
    }

    /** As in {@code <cdecl: long 'abs' (long)>}, which is not a message. */
    boolean seesSqueakCallOut() {
        return isExported() && (sees("cdecl:") || sees("apicall:"));
    }

    /** The method is left with its statements, which say what to do when the call fails. */
    void skipCallOut() {
        while (!sees(GREATER) && !sees(EOF)) {
            resumeAfter(getToken(1));
        }
    }

    int byteOf(Token element) throws ParseException {
        if (element.value() instanceof Value.Int integer
                && integer.value().signum() >= 0
                && integer.value().bitLength() <= Byte.SIZE) {
            return integer.value().intValue();
        }
        throw failureAt(element, "a byte array holds only integers from 0 to 255");
    }

    /** Skips the body of a method whose opening bracket has just been read. */
    MethodDeclaration skimMethod(ClassDeclaration owner, Side side, Pattern pattern) throws ParseException {
        Token open = getToken(0);
        int close = Skimmer.closingBracket(text(), open.end);
        if (close == Skimmer.NOT_FOUND) {
            throw unclosedMethod(open);
        }
        restartAt(close + 1);
        return Syntax.addMethod(owner, side, new Syntax.Text(owner.unit(), pattern, open.end, close, diagnostics()));
    }

    MethodDeclaration skimBangMethod(ClassDeclaration owner, Side side, Pattern pattern) {
        int end = skipToBang(pattern.end());
        return Syntax.addMethod(owner, side, new Syntax.Text(owner.unit(), pattern, pattern.end(), end, diagnostics()));
    }
}
