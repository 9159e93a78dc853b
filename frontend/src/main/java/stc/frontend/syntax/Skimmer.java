package stc.frontend.syntax;

/** Finds where a method ends without making tokens, which is most of the work of loading the library. */
public final class Skimmer {
    /** The answer when the text ends first. */
    public static final int NOT_FOUND = -1;

    private Skimmer() {}

    /** The offset of the {@code ]} that closes the bracket before {@code from}. */
    static int closingBracket(String text, int from) {
        int depth = 0;
        int arrayDepth = 0;
        int length = text.length();
        for (int i = from; i < length; i++) {
            char c = text.charAt(i);
            if (c > ']' || c == ' ') {
                continue;
            }
            switch (c) {
                case '\'', '"' -> {
                    i = text.indexOf(c, i + 1);
                    if (i < 0) {
                        return NOT_FOUND;
                    }
                }
                case '$' -> i++;
                case '(' -> arrayDepth += arrayDepth > 0 || opensArray(text, i) ? 1 : 0;
                case ')' -> arrayDepth -= arrayDepth > 0 ? 1 : 0;
                case '[' -> depth += arrayDepth == 0 ? 1 : 0;
                case ']' -> {
                    if (arrayDepth == 0 && depth-- == 0) {
                        return i;
                    }
                }
                default -> {}
            }
        }
        return NOT_FOUND;
    }

    /** The offset of the next {@code !} that is not in a string, comment or character literal. */
    public static int nextBang(String text, int from) {
        for (int i = from; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '!') {
                return i;
            } else if (c == '$') {
                i++;
            } else if (c == '\'' || c == '"') {
                i = text.indexOf(c, i + 1);
                if (i < 0) {
                    break;
                }
            }
        }
        return NOT_FOUND;
    }

    /** Whether the text ends inside a bracket of any kind, a string or a comment. */
    public static boolean isUnfinished(String text) {
        int depth = 0;
        int arrayDepth = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '$') {
                i++;
            } else if (c == '\'' || c == '"') {
                i = text.indexOf(c, i + 1);
                if (i < 0) {
                    return true;
                }
            } else if (c == '(' && (arrayDepth > 0 || opensArray(text, i))) {
                arrayDepth++;
            } else if (arrayDepth > 0) {
                arrayDepth -= c == ')' ? 1 : 0;
            } else if ("([{".indexOf(c) >= 0) {
                depth++;
            } else if (")]}".indexOf(c) >= 0 && --depth < 0) {
                return false;
            }
        }
        return depth > 0 || arrayDepth > 0;
    }

    private static boolean opensArray(String text, int parenthesis) {
        return text.startsWith("#", parenthesis - 1)
                && !text.startsWith("$", parenthesis - 2)
                && !text.startsWith("#", parenthesis - 2);
    }
}
