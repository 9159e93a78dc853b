package stc.ir.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import stc.ir.Access;
import stc.ir.Attribute;
import stc.ir.Block;
import stc.ir.Callee;
import stc.ir.ClassSet;
import stc.ir.Condition;
import stc.ir.Function;
import stc.ir.Instr;
import stc.ir.Kind;
import stc.ir.Likelihood;
import stc.ir.Op;
import stc.ir.Position;
import stc.ir.layout.KernelClass;

/**
 * Reads what {@link IrPrinter} writes, keeping the numbers of values and blocks. A block's {@code from} list may be left
 * out, and a line that starts with a semicolon is a comment. Attributes that only the optimiser knows become names.
 */
public final class IrParser {
    private static final String QUOTED = "\"(?<quoted>(?:[^\"\\\\]|\\\\.)*+)\"";
    private static final Pattern HEADER = Pattern.compile("function " + QUOTED + " \\((?<kinds>[a-z, ]*)\\)");
    private static final Pattern LABEL = Pattern.compile("b(?<id>\\d+):(?<cold> cold)?(?: from (?<from>[b\\d, ]+))?");
    private static final Pattern INSTRUCTION = Pattern.compile("(?:v(?<id>\\d+):(?<kind>[a-z]+) = )?(?<op>[a-z_]+)"
            + "(?: " + QUOTED + ")?(?: #(?<number>\\S+))?(?: (?<args>v[v\\d, ]*\\d))?"
            + "(?: -> (?<targets>[b\\d, ]*\\d))?(?: likely (?<likely>[a-z]+))?");

    private record Line(int number, Matcher parts) {}

    private final List<Line> lines = new ArrayList<>();
    private final Map<Integer, Block> blocks = new HashMap<>();
    private final Map<Integer, Instr> values = new HashMap<>();
    private int lineNumber;

    private IrParser() {}

    /** Throws an {@link IllegalArgumentException} that names the line, if the text is not a function. */
    public static Function parse(String text) {
        IrParser parser = new IrParser();
        try {
            return parser.function(text);
        } catch (IllegalArgumentException fault) {
            throw new IllegalArgumentException("line " + parser.lineNumber + ": " + fault.getMessage(), fault);
        }
    }

    private Function function(String text) {
        for (String line : text.lines().map(String::strip).toList()) {
            lineNumber++;
            if (!line.isEmpty() && !line.startsWith(";")) {
                lines.add(new Line(lineNumber, match(line)));
            }
        }
        require(lines.size() > 1, "a function needs a header and a block");
        Matcher header = visit(lines.remove(0));
        List<Kind> parameters = items(header.group("kinds")).stream()
                .map(kind -> constant(Kind.class, kind))
                .toList();
        Function function = new Function(unquote(header.group("quoted")), parameters, Position.NONE);
        declareBlocks(function);
        declareValues(function);
        fillBlocks(function);
        numbered(LABEL).values().forEach(this::orderPredecessors);
        return function;
    }

    private Matcher match(String line) {
        Pattern expected = lines.isEmpty() ? HEADER : lines.size() == 1 || line.matches("b\\d.*") ? LABEL : INSTRUCTION;
        Matcher parts = expected.matcher(line);
        require(parts.matches(), "cannot read '" + line + "'");
        return parts;
    }

    /** The lines of one sort that define a number, by that number. */
    private Map<Integer, Line> numbered(Pattern sort) {
        Map<Integer, Line> found = new TreeMap<>();
        for (Line line : lines) {
            String id = visit(line).group("id");
            if (line.parts().pattern().equals(sort) && id != null) {
                require(found.put(Integer.parseInt(id), line) == null, "the number " + id + " is defined twice");
            }
        }
        return found;
    }

    private void declareBlocks(Function function) {
        for (int id : numbered(LABEL).keySet()) {
            while (function.blockLimit() <= id) {
                function.newBlock();
            }
            blocks.put(id, function.blocks().get(id));
        }
        function.blocks().clear();
    }

    private void declareValues(Function function) {
        numbered(INSTRUCTION).forEach((id, line) -> {
            Matcher parts = visit(line);
            while (function.instrLimit() <= id) {
                Kind kind = constant(Kind.class, parts.group("kind"));
                values.put(id, function.newInstr(constant(Op.class, parts.group("op")), kind));
            }
        });
    }

    private void fillBlocks(Function function) {
        for (Line line : lines) {
            Matcher parts = visit(line);
            if (parts.pattern().equals(LABEL)) {
                Block block = find(blocks, "b" + parts.group("id"));
                block.setCold(parts.group("cold") != null);
                function.blocks().add(block);
                continue;
            }
            Block block = function.blocks().get(function.blocks().size() - 1);
            require(!block.isTerminated(), block + " has ended already");
            Instr instr = instruction(function, parts);
            if (instr.op().isTerminator()) {
                block.terminate(instr, findAll(blocks, parts.group("targets")).toArray(new Block[0]));
            } else {
                block.add(instr);
            }
        }
    }

    private Instr instruction(Function function, Matcher parts) {
        Op op = constant(Op.class, parts.group("op"));
        String id = parts.group("id");
        Instr instr = id == null ? function.newInstr(op, Kind.VOID) : find(values, "v" + id);
        instr.setArgs(findAll(values, parts.group("args")).toArray(new Instr[0]));
        if (parts.group("quoted") != null) {
            instr.with(attribute(op, unquote(parts.group("quoted"))));
        }
        String number = parts.group("number");
        if (number != null) {
            instr.withNumber(
                    op == Op.CONST_DOUBLE
                            ? Double.doubleToRawLongBits(Double.parseDouble(number))
                            : Long.decode(number));
        }
        if (parts.group("likely") != null) {
            instr.expecting(constant(Likelihood.class, parts.group("likely")));
        }
        return instr;
    }

    private void orderPredecessors(Line label) {
        Matcher parts = visit(label);
        if (parts.group("from") != null) {
            List<Block> actual = find(blocks, "b" + parts.group("id")).predecessors();
            List<Block> stated = findAll(blocks, parts.group("from"));
            require(
                    stated.size() == actual.size() && new HashSet<>(stated).equals(new HashSet<>(actual)),
                    "the predecessors are " + actual);
            actual.clear();
            actual.addAll(stated);
        }
    }

    private static Attribute attribute(Op op, String text) {
        return switch (op) {
            case LOAD, STORE, ADDRESS -> {
                String[] parts = text.split("\\*", 2);
                int scale = parts.length == 1 ? 1 : Integer.parseInt(parts[1]);
                yield new Access(constant(Access.Width.class, parts[0]), scale);
            }
            case BRANCH, SELECT -> constant(Condition.class, text);
            case CALL -> new Callee(text.replaceFirst("^preserving ", ""), text.startsWith("preserving "));
            case IS_CLASS -> classSet(text);
            default -> new Attribute.Name(text);
        };
    }

    private static ClassSet classSet(String text) {
        require(text.matches("(not )?\\{.*}"), "'" + text + "' is not a set of classes");
        ClassSet listed = ClassSet.of(items(text.substring(text.indexOf('{') + 1, text.length() - 1)).stream()
                .mapToInt(IrParser::classId)
                .toArray());
        return text.startsWith("not") ? listed.complement() : listed;
    }

    private static int classId(String name) {
        for (KernelClass known : KernelClass.values()) {
            if (known.className().equals(name)) {
                return known.number();
            }
        }
        return Integer.parseInt(name);
    }

    private Matcher visit(Line line) {
        lineNumber = line.number();
        return line.parts();
    }

    private static <T> List<T> findAll(Map<Integer, T> table, @Nullable String names) {
        return items(names).stream().map(name -> find(table, name)).toList();
    }

    private static <T> T find(Map<Integer, T> table, String name) {
        T found = table.get(Integer.parseInt(name.substring(1)));
        if (found == null) {
            throw new IllegalArgumentException(name + " is not defined");
        }
        return found;
    }

    private static List<String> items(@Nullable String list) {
        return list == null || list.isEmpty() ? List.of() : Arrays.asList(list.split("[, ]+", -1));
    }

    private static <E extends Enum<E>> E constant(Class<E> type, String name) {
        return Enum.valueOf(type, name.toUpperCase(Locale.ROOT));
    }

    private static String unquote(String text) {
        return Pattern.compile("\\\\(.)")
                .matcher(text)
                .replaceAll(escape -> escape.group(1).equals("n") ? "\n" : "$1");
    }

    private static void require(boolean condition, String fault) {
        if (!condition) {
            throw new IllegalArgumentException(fault);
        }
    }
}
