package stc.frontend.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;
import stc.frontend.ast.MethodBody;
import stc.frontend.ast.Node;
import stc.frontend.declaration.ClassDeclaration;
import stc.frontend.declaration.FileBuilder;
import stc.frontend.declaration.MethodDeclaration;
import stc.frontend.declaration.Unit;
import stc.frontend.model.Origin;
import stc.frontend.model.Side;
import stc.frontend.source.Diagnostics;

/** The ways into the grammar. Each reports its syntax errors, and keeps what it could parse. */
public final class Syntax {
    private Syntax() {}

    /** Reads definitions and statements, in bracket or bang syntax, from a range of the builder's file. */
    public static void readItems(FileBuilder file, int from, int to) {
        Parser parser = parser(file.unit(), from, to, file.diagnostics());
        try {
            parser.items(file, ParserConstants.EOF);
        } catch (ParseException fault) {
            parser.report(fault);
        }
    }

    /** Reads a method that has no brackets, and fills the range, into {@code owner}. */
    public static void readMethod(
            Unit unit, ClassDeclaration owner, Side side, String protocol, int from, int to, Diagnostics diagnostics) {
        Parser parser = parser(unit, from, to, diagnostics);
        try {
            Pattern pattern = parser.pattern();
            addMethod(owner, side, new Text(unit, pattern, pattern.end(), to, diagnostics))
                    .setProtocol(protocol);
        } catch (ParseException fault) {
            parser.report(fault);
        }
    }

    /**
     * Reads {@code Name >> pattern [ body ]}.
     *
     * @return the offset after it, or the end of the file after a fault
     */
    public static int readQualifiedMethod(FileBuilder file, ClassDeclaration owner, String protocol, int from) {
        int length = file.unit().source().text().length();
        Parser parser = parser(file.unit(), from, length, file.diagnostics());
        try {
            parser.qualifiedMethod(file, owner).setProtocol(protocol);
            return parser.getToken(0).end;
        } catch (ParseException fault) {
            parser.report(fault);
            return length;
        }
    }

    /** The one expression in a range, or null if there is none. */
    public static @Nullable Node readExpression(Unit unit, int from, int to, Diagnostics diagnostics) {
        List<Node> statements = readBody(
                        unit, new Pattern("", List.of(), unit.source().at(from), from), from, to, diagnostics)
                .statements();
        return statements.isEmpty() ? null : statements.get(0);
    }

    static MethodDeclaration addMethod(ClassDeclaration owner, Side side, Text text) {
        Unit unit = text.unit();
        Pattern pattern = text.pattern();
        MethodDeclaration method = new MethodDeclaration(unit, side, pattern.selector(), pattern.position(), text);
        if (unit.origin() != Origin.LIBRARY) {
            method.parse();
        }
        owner.addMethod(method);
        return method;
    }

    /** A method whose body is the range of its unit from {@code from} to {@code to}. */
    record Text(Unit unit, Pattern pattern, int from, int to, Diagnostics diagnostics)
            implements MethodDeclaration.Text {
        @Override
        public MethodBody parse() {
            return readBody(unit, pattern, from, to, diagnostics);
        }

        @Override
        public String source() {
            String text = unit.source().text();
            return (text.substring(pattern.position().offset(), pattern.end()) + text.substring(from, to)).strip();
        }
    }

    /** Whether this selector, sent to a class in a chunk's header, makes the chunks after it methods. */
    public static boolean opensMethods(String selector) {
        return switch (selector) {
            case "methods", "publicMethods", "privateMethods" -> true;
            default -> selector.startsWith("methodsFor");
        };
    }

    private static MethodBody readBody(Unit unit, Pattern pattern, int from, int to, Diagnostics diagnostics) {
        Parser parser = parser(unit, from, to, diagnostics);
        try {
            return parser.methodBody(pattern.parameters());
        } catch (ParseException fault) {
            parser.report(fault);
            return new MethodBody(pattern.parameters(), List.of(), List.of(), List.of());
        }
    }

    private static Parser parser(Unit unit, int from, int to, Diagnostics diagnostics) {
        Scanner scanner = new Scanner(unit, to);
        Parser parser = new Parser(scanner);
        parser.attach(unit, scanner, diagnostics);
        parser.restartAt(from);
        return parser;
    }
}
