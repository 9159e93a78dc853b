package stc.driver.size;

import java.io.PrintWriter;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Bytes by name, under a heading. */
final class Table {
    private final String heading;
    private final Map<String, Long> rows = new TreeMap<>();

    Table(String heading) {
        this.heading = heading;
    }

    void add(String name, long bytes) {
        if (bytes > 0) {
            rows.merge(name, bytes, Long::sum);
        }
    }

    long total() {
        return rows.values().stream().mapToLong(Long::longValue).sum();
    }

    /** The largest come first. */
    void printOn(PrintWriter out) {
        out.printf(Locale.ROOT, "%9d  %s%n", total(), heading);
        rows.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .forEach(row -> out.printf(Locale.ROOT, "%9d    %s%n", row.getValue(), row.getKey()));
    }
}
