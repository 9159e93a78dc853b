package stc.frontend.ast;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import stc.frontend.model.MethodDef;

/** Prints a method as an indented tree, one node a line, for {@code --emit=ast}. */
public final class AstPrinter {
    private final StringBuilder out = new StringBuilder();

    private AstPrinter() {}

    public static String print(MethodDef method) {
        AstPrinter printer = new AstPrinter();
        MethodBody body = method.body();
        printer.line(0, "method " + method + locals(body.parameters(), body.temporaries()));
        for (Pragma pragma : body.pragmas()) {
            printer.line(1, ("pragma " + pragma.selector() + " " + print(pragma.arguments())).strip());
        }
        printer.nodes(1, body.statements());
        return printer.out.toString();
    }

    /** A literal as Smalltalk source. */
    public static String print(Value value) {
        if (value instanceof Value.Int integer) {
            return integer.value().toString();

        } else if (value instanceof Value.Scaled scaled) {
            return scaled.numerator() + "/" + scaled.denominator() + "s" + scaled.scale();
        } else if (value instanceof Value.Real real) {
            return Double.toString(real.value()).replace('E', 'e');
        } else if (value instanceof Value.Char character) {
            return "$" + Character.toString(character.codePoint());
        } else if (value instanceof Value.Text text) {
            return quoted(text.value());
        } else if (value instanceof Value.Symbol symbol) {
            return "#" + (symbol.value().matches("[A-Za-z][\\w:]*") ? symbol.value() : quoted(symbol.value()));
        } else if (value instanceof Value.Array array) {
            return "#(" + print(array.elements()) + ")";
        } else if (value instanceof Value.Bytes bytes) {
            return bytes.elements().stream().map(String::valueOf).collect(Collectors.joining(" ", "#[", "]"));
        }
        return value.toString().toLowerCase(Locale.ROOT);
    }

    private static String print(List<Value> values) {
        return values.stream().map(AstPrinter::print).collect(Collectors.joining(" "));
    }

    private static String quoted(String text) {
        return "'" + text.replace("'", "''") + "'";
    }

    private void nodes(int depth, List<? extends Node> nodes) {
        for (Node node : nodes) {
            node(depth, node);
        }
    }

    private void node(int depth, Node node) {
        if (node instanceof Node.Literal literal) {
            line(depth, "literal " + print(literal.value()));
        } else if (node instanceof Node.Variable variable) {
            line(depth, describe(variable.binding()));
        } else if (node instanceof Node.Assignment assignment) {
            line(depth, "assign " + describe(assignment.target()));
            node(depth + 1, assignment.value());
        } else if (node instanceof Node.Send send) {
            line(depth, "send " + send.selector());
            node(depth + 1, send.receiver());
            nodes(depth + 1, send.arguments());
        } else if (node instanceof Node.Cascade cascade) {
            line(depth, "cascade");
            node(depth + 1, cascade.receiver());
            nodes(depth + 1, cascade.messages());
        } else if (node instanceof Node.Block block) {
            line(depth, "block" + locals(block.parameters(), block.temporaries()));
            nodes(depth + 1, block.statements());
        } else if (node instanceof Node.Brace brace) {
            line(depth, "brace");
            nodes(depth + 1, brace.elements());
        } else if (node instanceof Node.ForeignCall call) {
            line(depth, "call C " + call.name());
            nodes(depth + 1, call.operands());
        } else if (node instanceof Node.Return result) {
            line(depth, "return");
            node(depth + 1, result.value());
        } else {
            line(depth, "cascade receiver");
        }
    }

    private static String describe(Binding binding) {
        if (binding instanceof Local local) {
            return (local.isArgument() ? "argument " : "temporary ") + local;
        } else if (binding instanceof Binding.Field field) {
            return "instance variable " + field.identifier();
        } else if (binding instanceof Binding.ClassRef reference) {
            return "class " + reference.definition();
        } else if (binding instanceof Binding.Shared shared) {
            String kind = shared.variable().kind().name();
            return kind.toLowerCase(Locale.ROOT).replace('_', ' ') + " " + shared.identifier();
        }
        return (binding instanceof Binding.Undeclared ? "undeclared " : "") + binding.identifier();
    }

    private static String locals(List<Local> parameters, List<Local> temporaries) {
        String arguments = parameters.stream().map(local -> " :" + local).collect(Collectors.joining());
        return temporaries.isEmpty()
                ? arguments
                : temporaries.stream().map(Local::identifier).collect(Collectors.joining(" ", arguments + " | ", " |"));
    }

    private void line(int depth, String text) {
        out.append("  ".repeat(depth)).append(text).append('\n');
    }
}
