package stc.frontend.resolve;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import stc.frontend.ast.Binding;
import stc.frontend.ast.Local;
import stc.frontend.ast.Node;
import stc.frontend.ast.Value;
import stc.frontend.foreign.CDeclarationException;
import stc.frontend.foreign.CSignature;
import stc.frontend.foreign.CSignature.Parameter;
import stc.frontend.foreign.CType;
import stc.frontend.foreign.CType.Basic;
import stc.frontend.model.SharedVariable;

/**
 * Expands Pharo's declarations of calls to C. The conversions become ordinary sends, which the optimiser inlines:
 *
 * <pre>
 * self ffiCall: #(int abs(int n)) library: L      FFIInt32 fromC: (call C abs (address in L) (FFIInt32 toC: n))
 * </pre>
 *
 * @param variables resolves a name where the call stands
 */
record ForeignCalls(Scope scope, Trees trees, Function<String, Node> variables) {
    private static final String KEYWORDS = "ffiCall:(library:|module:)?(options:)?(fixedArgumentCount:)?";

    /** A type, with the expression for what converts its values. */
    record Conversion(CType type, Node converter) {}

    static boolean isDeclaration(Node.Send send) {
        return send.selector().startsWith("ffiCall:") && send.selector().matches(KEYWORDS);
    }

    /** Whether the node is an expanded call of a function that is not void. */
    static boolean hasResult(Node node) {
        return node instanceof Node.Send conversion
                && conversion.selector().equals("fromC:")
                && conversion.arguments().get(0) instanceof Node.ForeignCall call
                && call.result() != Basic.VOID;
    }

    /** The send is resolved. */
    Node expand(Node.Send send) {
        try {
            List<Node> arguments = send.arguments();
            if (!(arguments.get(0) instanceof Node.Literal literal)) {
                throw new CDeclarationException("the signature must be a literal; ExternalFunction takes any other");
            }
            CSignature signature = CSignature.parse(literal.value(), new ForeignTypes(scope));
            boolean namesLibrary = send.selector().matches("ffiCall:(library|module):.*");
            Node library = namesLibrary ? arguments.get(1) : trees.send(send.receiver(), "ffiLibrary");
            return expand(signature, library, fixedCountOf(send, signature));
        } catch (CDeclarationException fault) {
            return refuse(fault);
        }
    }

    /** Code from an image compiles in spite of the fault, which is then an Error if the call is ever made. */
    Node refuse(CDeclarationException fault) {
        scope.environment().complain(scope.unit(), trees.position(), fault.problem());
        return trees.send(trees.libraryClass("FFIError"), "signal:", trees.text(fault.problem()));
    }

    /** The library's own calls to the C library are linked, so that they work in a static executable. */
    Node call(String name, Node library, List<Conversion> parameters, List<Node> arguments, Conversion result) {
        boolean isLinked = scope.unit().isLibrary()
                && library instanceof Node.Variable variable
                && variable.binding().identifier().equals("LibC");
        List<Node> operands = new ArrayList<>(isLinked ? List.of() : List.of(addressOf(name, library)));
        for (int i = 0; i < parameters.size(); i++) {
            operands.add(trees.send(parameters.get(i).converter(), "toC:", arguments.get(i)));
        }
        List<CType> types = parameters.stream().map(Conversion::type).toList();
        return trees.send(
                result.converter(),
                "fromC:",
                new Node.ForeignCall(name, isLinked, types, result.type(), operands, trees.position()));
    }

    Conversion conversion(CType type) {
        return new Conversion(type, trees.type(type));
    }

    private static int fixedCountOf(Node.Send send, CSignature signature) throws CDeclarationException {
        if (!send.selector().endsWith("fixedArgumentCount:")) {
            return signature.fixedCount();
        } else if (send.arguments().get(send.arguments().size() - 1) instanceof Node.Literal literal
                && literal.value() instanceof Value.Int count) {
            // Pharo takes zero to mean that the function is not variadic.
            return count.value().signum() > 0 ? count.value().intValue() : signature.fixedCount();
        }
        throw new CDeclarationException("the count of fixed arguments must be a literal Integer");
    }

    private Node expand(CSignature signature, Node library, int fixedCount) throws CDeclarationException {
        List<Conversion> parameters = new ArrayList<>();
        List<Node> arguments = new ArrayList<>();
        for (Parameter parameter : signature.parameters()) {
            CType type = passed(parameter.type());
            arguments.add(argumentFor(parameter, type));
            if (type == Basic.TEXT && parameter.spelling().equals("char *")) {
                parameters.add(new Conversion(type, trees.libraryClass("FFIStringBuffer")));
            } else {
                parameters.add(
                        conversion(type == Basic.FLOAT && parameters.size() >= fixedCount ? Basic.DOUBLE : type));
            }
        }
        return call(signature.name(), library, parameters, arguments, conversion(passed(signature.result())));
    }

    private static CType passed(CType type) throws CDeclarationException {
        if (type == Basic.HANDLE) {
            throw new CDeclarationException("only an exported method can take or answer a handle");
        }
        return type instanceof CType.Array ? Basic.POINTER : type;
    }

    private Node argumentFor(Parameter parameter, CType type) throws CDeclarationException {
        Value argument = parameter.argument();
        if (argument == null) {
            throw new CDeclarationException(
                    "the parameter '" + parameter.spelling() + "' needs the name of a variable to pass");
        } else if (argument instanceof Value.Symbol name) {
            return name.value().equals("NULL") ? trees.nil() : variables.apply(name.value());
        }
        boolean isNull = type.form() == CType.Form.ADDRESS && argument.equals(new Value.Int(BigInteger.ZERO));
        return isNull ? trees.nil() : trees.literal(argument);
    }

    /** Each call keeps what it last looked up in a variable of its own. */
    private Node addressOf(String name, Node library) {
        Binding cache = new Binding.Shared(new SharedVariable(name, SharedVariable.Kind.TOP_LEVEL, null));
        Local found = new Local("symbol", true, trees.position());
        Node assignment = trees.assign(cache, trees.variable(found));
        return trees.send(
                trees.libraryClass("ExternalSymbol"),
                "addressOf:in:cached:recordWith:",
                trees.text(name),
                library,
                trees.variable(cache),
                new Node.Block(List.of(found), List.of(), List.of(assignment), trees.position()));
    }
}
