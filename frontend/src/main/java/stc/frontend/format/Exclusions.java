package stc.frontend.format;

import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.PatternSyntaxException;
import stc.frontend.source.Diagnostics;

/** The globs of {@code --exclude}. One matches the end of a path, with or without its suffix. */
final class Exclusions {
    private static final List<String> SUFFIXES =
            List.of(".package", ".class.st", ".trait.st", ".extension.st", ".pck.st", ".st", ".cs", ".class");

    private final List<PathMatcher> matchers = new ArrayList<>();

    Exclusions(List<String> globs, Diagnostics diagnostics) {
        for (String glob : globs) {
            try {
                matchers.add(FileSystems.getDefault().getPathMatcher("glob:" + glob.replaceAll("^\\./|/$", "")));
            } catch (PatternSyntaxException fault) {
                diagnostics.error(null, "--exclude '" + glob + "' is not a glob: " + fault.getDescription());
            }
        }
    }

    boolean covers(Path path) {
        if (matchers.isEmpty()) {
            return false;
        }
        for (String suffix : SUFFIXES) {
            String name = path.toString();
            if (name.endsWith(suffix) && matchesEnd(Path.of(name.substring(0, name.length() - suffix.length())))) {
                return true;
            }
        }
        return matchesEnd(path);
    }

    private boolean matchesEnd(Path path) {
        for (PathMatcher matcher : matchers) {
            if (matcher.matches(path)) {
                return true;
            }
            for (int first = 0; first < path.getNameCount(); first++) {
                if (matcher.matches(path.subpath(first, path.getNameCount()))) {
                    return true;
                }
            }
        }
        return false;
    }
}
