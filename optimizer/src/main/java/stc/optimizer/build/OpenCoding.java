package stc.optimizer.build;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import stc.frontend.ast.Node;
import stc.frontend.ast.Value;
import stc.frontend.model.ClassDef;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Side;
import stc.ir.layout.Layout;
import stc.optimizer.model.Universe;

/** Decides which sends become branches and loops on the spot, with their literal blocks as plain statements. */
final class OpenCoding {
    /** What a send becomes. */
    enum Form {
        SEND,
        /** {@code ifTrue:} and its kin. */
        CONDITIONAL,
        AND,
        OR,
        /** {@code ifNil:} and its kin. */
        NIL_CONDITIONAL,
        /** {@code caseOf:}, with or without {@code otherwise:}. */
        CASES,
        WHILE,
        REPEAT,
        TO_DO,
        TIMES_REPEAT,
        IDENTICAL,
        IS_NIL;

        boolean isLoop() {
            return this == WHILE || this == REPEAT || this == TO_DO || this == TIMES_REPEAT;
        }
    }

    /** One {@code [key] -> [action]} in the braces of a {@code caseOf:}. */
    record Case(Node.Block key, Node.Block action) {}

    /** The selectors that have been open-coded on the strength of there being no other method for them. */
    final Set<String> assumed = new TreeSet<>();

    private final Universe universe;
    private final Map<String, List<MethodDef>> implementors = new HashMap<>();

    OpenCoding(Universe universe) {
        this.universe = universe;
    }

    Form formOf(Node.Send send, boolean inLibrary) {
        Form form = send.isSuper() ? Form.SEND : formByShape(send);
        boolean allowed =
                switch (form) {
                    case SEND, CONDITIONAL, AND, OR, WHILE, REPEAT -> true;
                    case NIL_CONDITIONAL, CASES, IDENTICAL, IS_NIL -> !userImplements(send.selector());
                    case TO_DO, TIMES_REPEAT -> onlyLibraryNumbersReceive(send, inLibrary);
                };
        if (allowed
                && (form == Form.NIL_CONDITIONAL
                        || form == Form.IDENTICAL
                        || form == Form.TO_DO
                        || form == Form.TIMES_REPEAT)) {
            assumed.add(send.selector());
        }
        return allowed ? form : Form.SEND;
    }

    /** The blocks that an operand of an open-coded send, where -1 is the receiver, turns into statements. */
    static List<Node.Block> openBlocks(Form form, Node.Send send, int operand) {
        Node node = operand < 0 ? send.receiver() : send.arguments().get(operand);
        if (form == Form.CASES && operand == 0) {
            return casesIn(node).stream()
                    .flatMap(each -> Stream.of(each.key, each.action))
                    .toList();
        }
        boolean isOpen =
                switch (form) {
                    case SEND, IDENTICAL, IS_NIL -> false;
                    case CONDITIONAL, AND, OR, NIL_CONDITIONAL, CASES -> operand >= 0;
                    case WHILE, REPEAT -> true;
                    case TO_DO, TIMES_REPEAT -> operand == send.arguments().size() - 1;
                };
        return isOpen ? List.of((Node.Block) node) : List.of();
    }

    /** Empty unless the node is a pair of braces with nothing but literal cases. */
    static List<Case> casesIn(Node node) {
        List<Case> cases = new ArrayList<>();
        for (Node element : node instanceof Node.Brace brace ? brace.elements() : List.<Node>of()) {
            if (!(element instanceof Node.Send pair
                    && pair.selector().equals("->")
                    && takes(pair.receiver(), 0, 0)
                    && takes(pair.arguments().get(0), 0, 0))) {
                return List.of();
            }
            cases.add(new Case(
                    (Node.Block) pair.receiver(), (Node.Block) pair.arguments().get(0)));
        }
        return cases;
    }

    /** The step of {@code to:do:} or {@code to:by:do:}, or zero if it is not a small literal. */
    static int stepOf(Node.Send send) {
        if (send.arguments().size() < 3) {
            return 1;
        }
        return send.arguments().get(1) instanceof Node.Literal literal
                        && literal.value() instanceof Value.Int step
                        && Layout.WORD32.isSmallInteger(step.value())
                ? step.value().intValue()
                : 0;
    }

    private static Form formByShape(Node.Send send) {
        List<Node> arguments = send.arguments();
        Node last = arguments.isEmpty() ? send.receiver() : arguments.get(arguments.size() - 1);
        Node first = arguments.isEmpty() ? last : arguments.get(0);
        return switch (send.selector()) {
            case "ifTrue:", "ifFalse:", "ifTrue:ifFalse:", "ifFalse:ifTrue:" ->
                when(takes(first, 0, 0) && takes(last, 0, 0), Form.CONDITIONAL);
            case "and:" -> when(takes(last, 0, 0), Form.AND);
            case "or:" -> when(takes(last, 0, 0), Form.OR);
            case "ifNil:" -> when(takes(last, 0, 0), Form.NIL_CONDITIONAL);
            case "ifNotNil:" -> when(takes(last, 0, 1), Form.NIL_CONDITIONAL);
            case "ifNil:ifNotNil:" -> when(takes(first, 0, 0) && takes(last, 0, 1), Form.NIL_CONDITIONAL);
            case "ifNotNil:ifNil:" -> when(takes(first, 0, 1) && takes(last, 0, 0), Form.NIL_CONDITIONAL);
            case "caseOf:" -> when(!casesIn(first).isEmpty(), Form.CASES);
            case "caseOf:otherwise:" -> when(!casesIn(first).isEmpty() && takes(last, 0, 1), Form.CASES);
            case "whileTrue:", "whileFalse:", "whileTrue", "whileFalse" ->
                when(takes(send.receiver(), 0, 0) && takes(last, 0, 0), Form.WHILE);
            case "repeat" -> when(takes(last, 0, 0), Form.REPEAT);
            case "to:do:", "to:by:do:" -> when(takes(last, 1, 1) && stepOf(send) != 0, Form.TO_DO);
            case "timesRepeat:" -> when(takes(last, 0, 0), Form.TIMES_REPEAT);
            case "==", "~~" -> Form.IDENTICAL;
            case "isNil", "notNil" -> Form.IS_NIL;
            default -> Form.SEND;
        };
    }

    private static Form when(boolean fits, Form form) {
        return fits ? form : Form.SEND;
    }

    private static boolean takes(Node node, int fewest, int most) {
        return node instanceof Node.Block block
                && block.parameters().size() >= fewest
                && block.parameters().size() <= most;
    }

    private boolean onlyLibraryNumbersReceive(Node.Send send, boolean inLibrary) {
        ClassDef number = universe.program().libraryClass("Number");
        boolean receiverIsNumber =
                inLibrary || (send.receiver() instanceof Node.Literal literal && literal.value() instanceof Value.Int);
        for (MethodDef method : implementors(send.selector())) {
            boolean ofNumbers = method.owner().isKindOf(number);
            if (ofNumbers ? !method.isLibrary() : !receiverIsNumber) {
                return false;
            }
        }
        return receiverIsNumber || (universe.openness().isComplete() && !userImplements("doesNotUnderstand:"));
    }

    private boolean userImplements(String selector) {
        for (MethodDef method : implementors(selector)) {
            if (!method.isLibrary()) {
                return true;
            }
        }
        return false;
    }

    private List<MethodDef> implementors(String selector) {
        List<MethodDef> methods = implementors.get(selector);
        if (methods == null) {
            methods = new ArrayList<>();
            for (ClassDef definition : universe.program().classes()) {
                for (Side side : Side.values()) {
                    MethodDef method = definition.method(side, selector);
                    if (method != null) {
                        methods.add(method);
                    }
                }
            }
            implementors.put(selector, methods);
        }
        return methods;
    }
}
