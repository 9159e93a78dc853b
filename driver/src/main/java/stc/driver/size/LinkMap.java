package stc.driver.size;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the map that GNU ld writes with {@code -Map}. */
final class LinkMap {
    /** What one object gave to the executable. {@code file} is a path, or {@code archive(member)}. */
    record Piece(String section, long size, String file) {
        boolean isCode() {
            return section.startsWith(".text");
        }
    }

    /** An input section's name, address, size and file. A long name has a line to itself. */
    private static final Pattern PIECE = Pattern.compile(
            "^ (\\.(?:text|rodata|data)\\S*)\\s+0x\\p{XDigit}+ +0x(\\p{XDigit}+) (.+)$", Pattern.MULTILINE);

    private LinkMap() {}

    /** The code and data that take room in the file. What the linker dropped is listed before the first LOAD. */
    static List<Piece> piecesIn(String map) {
        List<Piece> pieces = new ArrayList<>();
        Matcher matcher = PIECE.matcher(map.substring(Math.max(0, map.indexOf("\nLOAD "))));
        while (matcher.find()) {
            pieces.add(new Piece(matcher.group(1), Long.parseLong(matcher.group(2), 16), matcher.group(3)));
        }
        return pieces;
    }
}
