package stc.optimizer.profile;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import stc.frontend.model.MethodDef;

/** What recorded runs counted, as {@code runtime-c/src/profile/record.c} writes it. docs/formats.md has the format. */
public final class Profile {
    /** The text is not a profile that this compiler reads. */
    public static final class Malformed extends Exception {
        private static final long serialVersionUID = 1;

        private final int line;

        Malformed(int line, String problem) {
            super(problem);
            this.line = line;
        }

        public int line() {
            return line;
        }
    }

    /** The counts of one method. */
    public record Entry(long calls, int checksum, List<Long> statements) {}

    private static final String VERSION = "1";
    private static final Pattern HEADING = Pattern.compile("stc profile (\\d+)");
    private static final Pattern SOURCES = Pattern.compile("sources ([0-9a-f]{8})");
    private static final Pattern CALLS = Pattern.compile("(\\d{1,18}) (.+)");
    private static final Pattern STATEMENTS = Pattern.compile("\t([0-9a-f]{8})((?: \\d{1,18})*+)");

    private final int sources;
    private final Map<String, Entry> entries = new LinkedHashMap<>();

    private Profile(List<String> lines) throws Malformed {
        String version = match(lines, 0, HEADING, "this is not a profile, which starts with 'stc profile'")
                .group(1);
        if (!version.equals(VERSION)) {
            throw new Malformed(1, "the profile has version " + version + ", but this stc reads version " + VERSION);
        }
        sources = checksumIn(match(lines, 1, SOURCES, "expected 'sources' and a checksum"));
        for (int i = 2; i < lines.size(); i += 2) {
            Matcher calls = match(lines, i, CALLS, "expected a count and a method's name");
            Matcher details = match(lines, i + 1, STATEMENTS, "expected a tab, a checksum and the statements' counts");
            List<Long> counts = Pattern.compile("\\d+")
                    .matcher(details.group(2))
                    .results()
                    .map(count -> Long.valueOf(count.group()))
                    .toList();
            Entry entry = new Entry(Long.parseLong(calls.group(1)), checksumIn(details), counts);
            if (entries.put(calls.group(2), entry) != null) {
                throw new Malformed(i + 1, calls.group(2) + " is listed twice");
            }
        }
    }

    public static Profile parse(String text) throws Malformed {
        return new Profile(text.lines().toList());
    }

    /** Null if the method never ran, or has changed since. */
    public @Nullable Entry countsOf(MethodDef method, MethodIndex index) {
        Entry entry = entries.get(index.nameOf(method));
        if (entry == null) {
            return null;
        }
        Statements statements = index.statementsOf(method);
        boolean fits = entry.checksum == statements.checksum()
                && entry.statements.size() == statements.all().size();
        return fits ? entry : null;
    }

    /** How the program differs from the one that was recorded, or null if it does not. */
    public @Nullable String staleness(MethodIndex index) {
        List<String> stale = new ArrayList<>();
        for (String name : entries.keySet()) {
            MethodDef method = index.named(name);
            if (method == null || countsOf(method, index) == null) {
                stale.add(name);
            }
        }
        if (stale.isEmpty()) {
            return sources == index.checksum() ? null : "the program has changed since it was recorded";
        }
        return stale.get(0) + (stale.size() == 1 ? " has" : " and " + (stale.size() - 1) + " more have")
                + " changed or gone since it was recorded";
    }

    /** The text of a profile with the counts in {@code earlier} that still fit, and one call of each other method. */
    public static String textAdding(Set<MethodDef> methods, @Nullable Profile earlier, MethodIndex index) {
        StringBuilder text = new StringBuilder("stc profile " + VERSION + "\n");
        text.append("sources %08x\n".formatted(index.checksum()));
        for (MethodDef method : index.methods()) {
            Entry entry = earlier == null ? null : earlier.countsOf(method, index);
            if (entry == null && methods.contains(method)) {
                Statements statements = index.statementsOf(method);
                entry = new Entry(
                        1,
                        statements.checksum(),
                        Collections.nCopies(statements.all().size(), 0L));
            }
            if (entry != null) {
                text.append(entry.calls + " " + index.nameOf(method) + "\n\t"
                        + HexFormat.of().toHexDigits(entry.checksum));
                entry.statements.forEach(count -> text.append(' ').append(count));
                text.append('\n');
            }
        }
        return text.toString();
    }

    boolean mentions(String name) {
        return entries.containsKey(name);
    }

    private static Matcher match(List<String> lines, int index, Pattern pattern, String problem) throws Malformed {
        Matcher matcher = pattern.matcher(index < lines.size() ? lines.get(index) : "");
        if (!matcher.matches()) {
            throw new Malformed(index + 1, problem);
        }
        return matcher;
    }

    private static int checksumIn(Matcher line) {
        return Integer.parseUnsignedInt(line.group(1), 16);
    }
}
