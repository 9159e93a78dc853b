package stc.driver.size;

import java.io.PrintWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Program;

/** The bytes of an executable by package, class and part of the runtime. Inlined code counts where it was put. */
public final class SizeReport {
    /** A line of {@code nm --print-size} for a function: a method, one of its blocks, or a numbered copy of either. */
    private static final Pattern FUNCTION =
            Pattern.compile("^\\p{XDigit}+ (\\p{XDigit}+) [tT] (?:\\[] in )?(.+?)(?:\\.\\d+)?$", Pattern.MULTILINE);

    /** An object of the runtime, in the archive or not, with its path below the target's folder. */
    private static final Pattern RUNTIME_PART = Pattern.compile(".*[(/]build/[^/]+/(.+)\\.o\\)?");

    private static final Map<String, String> TABLES = Map.of(
            "stc_static_objects", "literals, classes and globals",
            "stc_code_map_1", "names and lines for backtraces");

    private final Table whole = new Table("Total bytes");
    private final Table packages = new Table("Methods, by package");
    private final Table classes = new Table("Methods, by class");
    private final Table data = new Table("Data");
    private final Table runtime = new Table("Runtime, by part");

    /**
     * What a link leaves to measure.
     *
     * @param object the name of the program's own object
     * @param symbols that object's, as {@code nm --print-size} lists them
     */
    public record Link(long fileSize, String map, String object, String symbols) {}

    public SizeReport(Program program, Link link) {
        addMethods(methodsByName(program), link.symbols());
        long code = 0;
        for (LinkMap.Piece piece : LinkMap.piecesIn(link.map())) {
            Matcher part = RUNTIME_PART.matcher(piece.file());
            if (!piece.file().equals(link.object())) {
                if (part.matches()) {
                    runtime.add(part.group(1), piece.size());
                } else {
                    whole.add("C library", piece.size());
                }
            } else if (piece.isCode()) {
                code += piece.size();
            } else {
                String symbol = piece.section().substring(piece.section().lastIndexOf('.') + 1);
                data.add(TABLES.getOrDefault(symbol, "tables for lookup, and constants"), piece.size());
            }
        }
        whole.add("methods", classes.total());
        whole.add("stubs for sends, and padding", code - classes.total());
        whole.add("data", data.total());
        whole.add("runtime", runtime.total());
        whole.add("headers, relocations and whatever --strip leaves out", link.fileSize() - whole.total());
    }

    public void printOn(PrintWriter out) {
        whole.printOn(out);
        for (Table table : List.of(packages, classes, data, runtime)) {
            out.println();
            table.printOn(out);
        }
    }

    private void addMethods(Map<String, MethodDef> methods, String symbols) {
        for (Matcher function = FUNCTION.matcher(symbols); function.find(); ) {
            MethodDef method = methods.get(function.group(2));
            if (method != null) {
                long size = Long.parseLong(function.group(1), 16);
                packages.add(method.packageName().isEmpty() ? "(no package)" : method.packageName(), size);
                classes.add(method.owner().qualifiedName(), size);
            }
        }
    }

    private static Map<String, MethodDef> methodsByName(Program program) {
        Map<String, MethodDef> methods = new HashMap<>();
        program.methods().forEach(method -> methods.put(method.toString(), method));
        program.startUp().forEach(method -> methods.put(method.toString(), method));
        return methods;
    }
}
