package stc.frontend.format;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import stc.frontend.source.Diagnostics;

/** Lists folders in an order that is the same on every machine. */
final class Folders {
    private Folders() {}

    /** What is in {@code folder}, by name, without hidden entries. */
    static List<Path> list(Path folder, Diagnostics diagnostics) {
        String[] names = folder.toFile().list();
        if (names == null) {
            diagnostics.error(null, "cannot read the folder " + folder);
            return List.of();
        }
        Arrays.sort(names);
        List<Path> entries = new ArrayList<>();
        for (String name : names) {
            if (!name.startsWith(".")) {
                entries.add(folder.resolve(name));
            }
        }
        return entries;
    }

    static String nameOf(Path path) {
        return String.valueOf(path.getFileName());
    }
}
