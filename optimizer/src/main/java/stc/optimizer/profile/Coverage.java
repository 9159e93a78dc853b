package stc.optimizer.profile;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import stc.frontend.ast.Node;
import stc.frontend.ast.Nodes;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Program;
import stc.frontend.source.SourcePosition;

/** Which methods and lines of the user's files ran. A line counts if a method or a statement starts on it. */
public final class Coverage {
    private record Method(int line, String name, long calls) {}

    private static final class CoveredFile {
        final List<Method> methods = new ArrayList<>();
        final SortedMap<Integer, Long> lines = new TreeMap<>();

        long methodsHit() {
            return methods.stream().filter(method -> method.calls > 0).count();
        }

        long linesHit() {
            return lines.values().stream().filter(count -> count > 0).count();
        }
    }

    private final Map<String, CoveredFile> files = new TreeMap<>();

    public Coverage(Program program, Profile profile) {
        MethodIndex index = new MethodIndex(program);
        Set<MethodDef> topLevel = new HashSet<>(program.startUp());
        for (MethodDef method : index.methods()) {
            // The statements of -e are in no file.
            if (method.isLibrary() || !new File(method.position().file()).isFile()) {
                continue;
            }
            Profile.Entry entry = profile.countsOf(method, index);
            if (!topLevel.contains(method)) {
                long calls = entry == null ? 0 : entry.calls();
                note(method.position(), calls)
                        .methods
                        .add(new Method(method.position().line(), index.nameOf(method), calls));
            }
            List<Node> statements = index.statementsOf(method).all();
            for (int i = 0; i < statements.size(); i++) {
                note(
                        startOf(statements.get(i)),
                        entry == null ? 0 : entry.statements().get(i));
            }
        }
    }

    public String summary() {
        long hit = files.values().stream().mapToLong(CoveredFile::linesHit).sum();
        int all = files.values().stream().mapToInt(file -> file.lines.size()).sum();
        return hit + " of " + all + " lines ran";
    }

    /** A tracefile, as lcov's geninfo(1) describes it. */
    public String asLcov() {
        List<String> records = new ArrayList<>();
        files.forEach((path, file) -> {
            records.addAll(List.of("TN:", "SF:" + path));
            file.methods.sort(Comparator.comparingInt(Method::line));
            file.methods.forEach(method -> records.add("FN:" + method.line + "," + method.name));
            file.methods.forEach(method -> records.add("FNDA:" + method.calls + "," + method.name));
            records.addAll(List.of("FNF:" + file.methods.size(), "FNH:" + file.methodsHit()));
            file.lines.forEach((line, count) -> records.add("DA:" + line + "," + count));
            records.addAll(List.of("LF:" + file.lines.size(), "LH:" + file.linesHit(), "end_of_record"));
        });
        return String.join("\n", records) + "\n";
    }

    /** A line has the count of whatever on it ran most. */
    private CoveredFile note(SourcePosition position, long count) {
        String path = Path.of(position.file()).toAbsolutePath().normalize().toString();
        CoveredFile file = files.computeIfAbsent(path, key -> new CoveredFile());
        file.lines.merge(position.line(), count, Math::max);
        return file;
    }

    /** A send's own position is that of its selector, which follows its receiver. */
    private static SourcePosition startOf(Node node) {
        return node instanceof Node.Send || node instanceof Node.Cascade
                ? startOf(Nodes.children(node).get(0))
                : node.position();
    }
}
