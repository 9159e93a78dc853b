package stc.conformance;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A block of Smalltalk in the manual. A comment that ends a line, two or more spaces after its code, states a result:
 * what the line prints, or else the printString of the statement that it holds.
 *
 * @param place the page and line
 * @param source the code, made to print each result
 */
record Snippet(String place, String source, List<String> results) {
    private static final Pattern FENCED = Pattern.compile("(?ms)^```smalltalk\n(.*?)^```");
    private static final Pattern STATED = Pattern.compile("(.*\\S) {2,}\"([^\"]*)\"");
    private static final Pattern PRINTING = Pattern.compile("printNl|displayNl|showCr:");

    static List<Snippet> in(Path page) throws IOException {
        String text = Commands.read(page);
        return FENCED.matcher(text)
                .results()
                .map(block -> of(page + ":" + lineOf(block, text), block.group(1)))
                .toList();
    }

    private static Snippet of(String place, String code) {
        StringBuilder source = new StringBuilder();
        List<String> results = new ArrayList<>();
        for (String line : code.lines().toList()) {
            Matcher stated = STATED.matcher(line);
            boolean isStated = stated.matches();
            if (isStated) {
                results.add(stated.group(2));
            }
            boolean mustPrint = isStated && !PRINTING.matcher(line).find();
            source.append(mustPrint ? "(" + stated.group(1).replaceFirst("\\.$", "") + ") printNl." : line)
                    .append('\n');
        }
        return new Snippet(place, source.toString(), results);
    }

    private static long lineOf(MatchResult block, String text) {
        return text.substring(0, block.start(1)).lines().count();
    }

    @Override
    public String toString() {
        return place;
    }
}
