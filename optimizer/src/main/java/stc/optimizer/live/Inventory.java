package stc.optimizer.live;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Facts about what a running program holds, such as a class's variables or the digest of a method. The program carries
 * them as text, and adds that of each patch, so that any server can take it on. A line has a subject, a tab and a value;
 * a later line overrules an earlier one, and a line with only a subject withdraws it.
 */
public final class Inventory {
    private final Map<String, String> facts = new LinkedHashMap<>();

    public void add(String text) {
        text.lines().forEach(line -> {
            int tab = line.indexOf('\t');
            if (tab < 0) {
                facts.remove(line);
            } else {
                facts.put(line.substring(0, tab), line.substring(tab + 1));
            }
        });
    }

    public String text() {
        StringBuilder text = new StringBuilder();
        facts.forEach((subject, value) ->
                text.append(subject).append('\t').append(value).append('\n'));
        return text.toString();
    }

    @Nullable
    String get(String subject) {
        return facts.get(subject);
    }

    void put(String subject, String value) {
        facts.put(subject, value);
    }
}
