package stc.frontend.model;

/** Facts that follow from a selector's spelling. */
public final class Selectors {
    private Selectors() {}

    public static boolean isBinary(String selector) {
        return !selector.isEmpty() && !Character.isLetter(selector.charAt(0)) && selector.charAt(0) != '_';
    }

    public static int argumentCount(String selector) {
        if (isBinary(selector)) {
            return 1;
        }
        int count = 0;
        for (int colon = selector.indexOf(':'); colon >= 0; colon = selector.indexOf(':', colon + 1)) {
            count++;
        }
        return count;
    }
}
