package stc.optimizer.profile;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import stc.frontend.model.ClassDef;
import stc.frontend.model.MethodDef;
import stc.frontend.model.Program;
import stc.frontend.model.Side;

/** A program's methods and top-level statements, each under the name that it has in a profile. */
public final class MethodIndex {
    private final Map<String, MethodDef> byName = new LinkedHashMap<>();
    private final Map<MethodDef, String> names = new HashMap<>();
    private final Map<String, Integer> namesakes = new HashMap<>();
    private final Map<MethodDef, Statements> statements = new HashMap<>();

    public MethodIndex(Program program) {
        for (ClassDef owner : program.classes()) {
            for (Side side : Side.values()) {
                owner.methods(side).forEach(this::add);
            }
        }
        program.startUp().forEach(this::add);
    }

    public Collection<MethodDef> methods() {
        return byName.values();
    }

    /** As in a backtrace, but the second of a name and those after it have a number too. */
    public String nameOf(MethodDef method) {
        return Objects.requireNonNull(names.get(method));
    }

    public Statements statementsOf(MethodDef method) {
        return statements.computeIfAbsent(method, Statements::new);
    }

    @Nullable
    MethodDef named(String name) {
        return byName.get(name);
    }

    /** It stands for all the user's code, whether or not that runs, in whatever order it was read. */
    int checksum() {
        int sum = 0;
        for (MethodDef method : methods()) {
            if (!method.isLibrary()) {
                sum += (method.toString().hashCode() | 1)
                        * (statementsOf(method).checksum() + 1);
            }
        }
        return sum;
    }

    private void add(MethodDef method) {
        int count = namesakes.merge(method.toString(), 1, Integer::sum);
        String name = count == 1 ? method.toString() : method + " (" + count + ")";
        byName.put(name, method);
        names.put(method, name);
    }
}
