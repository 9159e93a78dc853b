package stc.frontend.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import stc.frontend.declaration.Name;
import stc.frontend.source.Diagnostics;
import stc.frontend.source.SourceFile;

/**
 * A map in Tonel's STON or FileTree's JSON. Each value is read as the list of the strings, symbols and words in it,
 * which is all that either format needs.
 */
final class Metadata {
    private final SourceFile source;
    private final String text;
    private final Map<String, List<Name>> values = new HashMap<>();
    private int position;

    private Metadata(SourceFile source, int from) {
        this.source = source;
        this.text = source.text();
        this.position = from;
    }

    /** Reads the map that starts at {@code from}, or reports why not and answers null. */
    static @Nullable Metadata read(SourceFile source, int from, Diagnostics diagnostics) {
        Metadata metadata = new Metadata(source, from);
        if (metadata.readMap()) {
            return metadata;
        }
        diagnostics.error(
                source.at(Math.min(metadata.position, metadata.text.length())),
                "expected a description of the form { key : value, ... }");
        return null;
    }

    /** The offset after the closing brace. */
    int end() {
        return position;
    }

    List<Name> all(String key) {
        return values.getOrDefault(key, List.of());
    }

    /** The value of a key, which is placed after its opening quote, or null. */
    @Nullable
    Name first(String key) {
        return all(key).isEmpty() ? null : all(key).get(0);
    }

    String text(String key) {
        Name value = first(key);
        return value == null ? "" : value.text();
    }

    private boolean readMap() {
        if (!accept('{')) {
            return false;
        }
        while (!accept('}')) {
            Name key = atom();
            List<Name> value = new ArrayList<>();
            if (key == null || !accept(':') || !readValue(value) || !(accept(',') || peek() == '}')) {
                return false;
            }
            values.put(key.text(), value);
        }
        return true;
    }

    private boolean readValue(List<Name> atoms) {
        int depth = 0;
        do {
            if (accept('[') || accept('{')) {
                depth++;
            } else if (depth > 0 && (accept(']') || accept('}'))) {
                depth--;
            } else if (depth == 0 || !(accept(',') || accept(':'))) {
                Name atom = atom();
                if (atom == null) {
                    return false;
                }
                atoms.add(atom);
            }
        } while (depth > 0);
        return true;
    }

    private @Nullable Name atom() {
        accept('#');
        char quote = peek();
        if (quote == '\'' || quote == '"') {
            return quoted(quote);
        }
        int start = position;
        while (position < text.length() && isWordCharacter(text.charAt(position))) {
            position++;
        }
        return position > start ? new Name(text.substring(start, position), source.at(start)) : null;
    }

    private @Nullable Name quoted(char quote) {
        int start = ++position;
        StringBuilder contents = new StringBuilder();
        while (position < text.length()) {
            char c = text.charAt(position++);
            if (c == quote) {
                return new Name(contents.toString(), source.at(start));
            }
            contents.append(c == '\\' && position < text.length() ? escaped() : c);
        }
        position = start - 1;
        return null;
    }

    /** The character that the escape after a backslash stands for. Both formats write all beyond ASCII so. */
    private char escaped() {
        char letter = text.charAt(position++);
        String digits = text.substring(position, Math.min(position + 4, text.length()));
        if (letter == 'u' && digits.matches("\\p{XDigit}{4}")) {
            position += digits.length();
            return (char) Integer.parseInt(digits, 16);
        }
        int control = "bfnrt".indexOf(letter);
        return control < 0 ? letter : "\b\f\n\r\t".charAt(control);
    }

    private static boolean isWordCharacter(char c) {
        return Character.isLetterOrDigit(c) || "_-./".indexOf(c) >= 0;
    }

    private boolean accept(char expected) {
        boolean found = peek() == expected;
        position += found ? 1 : 0;
        return found;
    }

    /** The next character after any white space. */
    private char peek() {
        while (position < text.length() && text.charAt(position) <= ' ') {
            position++;
        }
        return position < text.length() ? text.charAt(position) : '\0';
    }
}
