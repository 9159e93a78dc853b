package stc.frontend.declaration;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;
import stc.frontend.ast.Node;
import stc.frontend.ast.Value;
import stc.frontend.declaration.ClassDeclaration.Kind;
import stc.frontend.model.Origin;
import stc.frontend.model.Side;

/**
 * Turns the top-level messages with which an image defines things into declarations, since nothing can be defined at
 * run time: {@code Object subclass: #Foo instanceVariableNames: 'a' …}, {@code Object << #Foo slots: {#a}; …} and kin.
 */
final class DefinitionMessages {
    private final FileBuilder file;

    /** A class named in a receiver, as {@code Foo} or {@code Foo class}. */
    private record Subject(Name name, Side side) {}

    DefinitionMessages(FileBuilder file) {
        this.file = file;
    }

    /** Answers whether the statement is used up, and so must not run. */
    boolean accept(Node statement) {
        if (statement instanceof Node.Cascade cascade) {
            return acceptFluid(cascade.receiver(), cascade.messages());
        }
        if (!(statement instanceof Node.Send send)) {
            return false;
        }
        if (acceptFluid(send, List.of()) || acceptFluid(send.receiver(), List.of(send))) {
            return true;
        }
        Subject subject = subjectOf(send.receiver());
        return subject != null
                && (acceptDefinition(subject, send) || acceptAddition(subject, send) || isHousekeeping(subject, send));
    }

    private boolean acceptDefinition(Subject subject, Node.Send send) {
        String keyword = send.selector().substring(0, Math.max(send.selector().indexOf(':'), 0));
        boolean isTrait = keyword.equals("named") && subject.name().text().equals("Trait");
        boolean isClass = keyword.equals("subclass") || keyword.endsWith("Subclass");
        Name name = isTrait || isClass ? literalName(send.arguments().get(0)) : null;
        if (name == null) {
            return false;
        }
        ClassDeclaration declared = file.open(isTrait ? Kind.TRAIT : Kind.CLASS, name);
        declared.setSuperclass(subject.name());
        declared.setShape(Shapes.named(keyword.replace("Subclass", "")));
        applyKeywords(declared, Side.INSTANCE, send);
        return true;
    }

    private boolean acceptAddition(Subject subject, Node.Send send) {
        boolean isAddition =
                switch (send.selector()) {
                    case "uses:", "uses:instanceVariableNames:", "uses:slots:", "slots:" ->
                        subject.side() == Side.CLASS;
                    case "instanceVariableNames:", "addInstVarName:", "addClassVarName:" ->
                        literalName(send.arguments().get(0)) != null;
                    case "comment:" -> literalName(send.arguments().get(0)) != null && subject.side() == Side.INSTANCE;
                    default -> false;
                };
        if (isAddition) {
            applyKeywords(file.open(Kind.EXTENSION, subject.name()), subject.side(), send);
        }
        return isAddition;
    }

    /** Whether the message only tends the image: its categories, packages and namespaces, and initialising classes. */
    private boolean isHousekeeping(Subject subject, Node.Send send) {
        String receiver = subject.name().text();
        Name argument =
                send.arguments().size() == 1 ? literalName(send.arguments().get(0)) : null;
        if (send.selector().equals("addSubspace:") && argument != null) {
            String outer = receiver.equals("Smalltalk") ? "" : FileBuilder.withoutRoot(receiver) + ".";
            file.addNamespace(outer + argument.text(), argument.position());
            return true;
        }
        if (send.selector().equals("fileIn:")
                && argument != null
                && (receiver.equals("FileStream") || receiver.equals("Smalltalk"))) {
            return file.fileIn(argument);
        }
        if (receiver.equals("Namespace") && send.selector().equals("current:")) {
            Subject entered = subjectOf(send.arguments().get(0));
            if (entered != null) {
                file.leaveNamespace("");
                file.enterNamespace(entered.name().text(), entered.name().position());
            }
            return entered != null;
        }
        if (file.unit().origin() == Origin.EXPORTED) {
            return receiver.equals("SystemOrganization")
                    || send.selector().equals("initialize")
                    || send.selector().equals("removeSelector:")
                    || send.selector().equals("removeClassNamed:");
        }
        return receiver.equals("PackageLoader") && send.selector().startsWith("fileInPackage");
    }

    /** Pharo's {@code Object << #Foo slots: {#a}; package: 'Bar'}, and {@code Object class << Foo class slots: {}}. */
    private boolean acceptFluid(Node head, List<Node.Send> messages) {
        if (!(head instanceof Node.Send send && send.selector().equals("<<")) || !areProperties(messages)) {
            return false;
        }
        Subject parent = subjectOf(send.receiver());
        Subject extended = subjectOf(send.arguments().get(0));
        Name name = literalName(send.arguments().get(0));
        ClassDeclaration declared;
        Side side = Side.INSTANCE;
        if (parent != null
                && name != null
                && (!messages.isEmpty() || file.unit().origin() == Origin.EXPORTED)) {
            declared = file.open(parent.name().text().equals("Trait") ? Kind.TRAIT : Kind.CLASS, name);
            declared.setSuperclass(parent.name());
        } else if (parent != null && extended != null && extended.side() == Side.CLASS && !messages.isEmpty()) {
            declared = file.open(Kind.EXTENSION, extended.name());
            side = Side.CLASS;
        } else {
            return false;
        }
        for (Node.Send message : messages) {
            applyKeywords(declared, side, message);
        }
        return true;
    }

    private static boolean areProperties(List<Node.Send> messages) {
        List<String> properties = List.of(
                "slots:",
                "sharedVariables:",
                "sharedPools:",
                "traits:",
                "trait:",
                "layout:",
                "tag:",
                "package:",
                "install");
        for (Node.Send message : messages) {
            if (!properties.contains(message.selector())) {
                return false;
            }
        }
        return true;
    }

    private static void applyKeywords(ClassDeclaration declared, Side side, Node.Send send) {
        StringTokenizer keywords = new StringTokenizer(send.selector(), ":");
        for (Node argument : send.arguments()) {
            Name literal = literalName(argument);
            switch (keywords.nextToken()) {
                case "instanceVariableNames", "slots", "addInstVarName" ->
                    declared.variables(side).addAll(namesIn(argument));
                case "classVariableNames", "classVariables", "sharedVariables", "addClassVarName" ->
                    declared.classVariables().addAll(namesIn(argument));
                case "poolDictionaries", "sharedPools" -> declared.pools().addAll(namesIn(argument));
                case "uses", "traits", "trait" -> declared.setTraits(side, argument);
                case "category", "package" -> declared.setCategory(literal == null ? "" : literal.text());
                case "comment" -> declared.setComment(literal == null ? "" : literal.text());
                case "layout" ->
                    declared.setShape(
                            argument instanceof Node.Variable layout
                                    ? Shapes.named(layout.binding().identifier())
                                    : null);
                default -> {}
            }
        }
    }

    /** The names in {@code 'a b'}, {@code #(a b)}, {@code {#a. #b => SomeSlot}} or {@code {SomePool}}. */
    private static List<Name> namesIn(Node node) {
        List<Name> names = new ArrayList<>();
        if (node instanceof Node.Brace brace) {
            brace.elements().forEach(element -> names.addAll(namesIn(element)));
        } else if (node instanceof Node.Send slot) {
            names.addAll(namesIn(slot.receiver()));
        } else if (node instanceof Node.Variable variable) {
            names.add(new Name(variable.binding().identifier(), node.position()));
        } else if (node instanceof Node.Literal literal && literal.value() instanceof Value.Array array) {
            array.elements().forEach(element -> names.addAll(namesIn(new Node.Literal(element, node.position()))));
        }
        Name list = literalName(node);
        StringTokenizer words = new StringTokenizer(list == null ? "" : list.text());
        while (words.hasMoreTokens()) {
            names.add(new Name(words.nextToken(), node.position()));
        }
        return names;
    }

    /** The characters of a literal string or symbol. */
    private static @Nullable Name literalName(Node node) {
        if (node instanceof Node.Literal literal && literal.value() instanceof Value.Symbol symbol) {
            return new Name(symbol.value(), node.position());
        }
        return node instanceof Node.Literal literal && literal.value() instanceof Value.Text text
                ? new Name(text.value(), node.position())
                : null;
    }

    private static @Nullable Subject subjectOf(Node node) {
        if (node instanceof Node.Send send
                && (send.selector().equals("class") || send.selector().equals("classTrait"))) {
            Subject inner = subjectOf(send.receiver());
            return inner == null ? null : new Subject(inner.name(), Side.CLASS);
        } else if (node instanceof Node.Literal literal && literal.value() == Value.Constant.NIL) {
            return new Subject(new Name("nil", node.position()), Side.INSTANCE);
        }
        return node instanceof Node.Variable variable
                        && Character.isUpperCase(variable.binding().identifier().charAt(0))
                ? new Subject(new Name(variable.binding().identifier(), node.position()), Side.INSTANCE)
                : null;
    }
}
