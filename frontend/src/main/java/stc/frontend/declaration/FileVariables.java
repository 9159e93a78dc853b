package stc.frontend.declaration;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import stc.frontend.ast.Local;

/** The top-level variables that a file has declared up to some place. All places share one table. */
public final class FileVariables {
    /** For each name, its variables by the number of the declaration. */
    private final Map<String, NavigableMap<Integer, Local>> table;

    private final int declarationCount;

    FileVariables() {
        this(new HashMap<>(), 0);
    }

    private FileVariables(Map<String, NavigableMap<Integer, Local>> table, int declarationCount) {
        this.table = table;
        this.declarationCount = declarationCount;
    }

    public @Nullable Local named(String name) {
        NavigableMap<Integer, Local> all = table.get(name);
        Map.Entry<Integer, Local> latest = all == null ? null : all.lowerEntry(declarationCount);
        return latest == null ? null : latest.getValue();
    }

    public List<Local> visible() {
        return table.keySet().stream().map(this::named).filter(Objects::nonNull).toList();
    }

    /** Those after the next declaration, which hides earlier variables of the same names. */
    FileVariables after(List<Local> declaration) {
        for (Local variable : declaration) {
            table.computeIfAbsent(variable.identifier(), name -> new TreeMap<>())
                    .put(declarationCount, variable);
        }
        return new FileVariables(table, declarationCount + 1);
    }
}
