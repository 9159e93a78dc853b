package stc.frontend.resolve;

import java.util.function.Supplier;

/** Finds the name that a misspelt one was meant to be. */
final class Suggestions {
    /** Each search looks at every name, and nobody reads more hints than this. */
    private static final int MOST_SEARCHES = 200;

    private static final int LONGEST_NAME = 100;

    private int searches;

    /** {@code ; did you mean 'x'?}, or "" if no candidate is near. Of equally near ones, the first wins. */
    synchronized String hint(String name, Supplier<Iterable<String>> candidates) {
        if (++searches > MOST_SEARCHES || name.length() > LONGEST_NAME) {
            return "";
        }
        String best = "";
        int bound = Math.min((name.length() + 1) / 4, 2) + 1;
        for (String candidate : candidates.get()) {
            if (Math.abs(candidate.length() - name.length()) < bound
                    && !candidate.equals(name)
                    && candidate.endsWith(":") == name.endsWith(":")) {
                int distance = distance(name, candidate);
                if (distance < bound) {
                    best = candidate;
                    bound = distance;
                }
            }
        }
        return best.isEmpty() ? "" : "; did you mean '" + best + "'?";
    }

    /** The fewest insertions, deletions, replacements and swaps of neighbours from one to the other, ignoring case. */
    private static int distance(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replaced = cost[i - 1][j - 1] + (same(a, i, b, j) ? 0 : 1);
                cost[i][j] = Math.min(replaced, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && same(a, i, b, j - 1) && same(a, i - 1, b, j)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }

    private static boolean same(String a, int i, String b, int j) {
        return Character.toLowerCase(a.charAt(i - 1)) == Character.toLowerCase(b.charAt(j - 1));
    }
}
