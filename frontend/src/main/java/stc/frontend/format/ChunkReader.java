package stc.frontend.format;

import java.util.Iterator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import stc.frontend.Dialect;
import stc.frontend.ast.Node;
import stc.frontend.ast.Value;
import stc.frontend.declaration.ClassDeclaration;
import stc.frontend.declaration.ClassDeclaration.Kind;
import stc.frontend.declaration.FileBuilder;
import stc.frontend.declaration.Name;
import stc.frontend.format.Chunks.Chunk;
import stc.frontend.model.Side;
import stc.frontend.source.SourceFile;
import stc.frontend.syntax.Skimmer;
import stc.frontend.syntax.Syntax;

/**
 * Reads a file-out from Pharo, Squeak or Cuis. A chunk is statements, unless it follows an empty one: then it names a
 * reader, such as {@code Foo methodsFor: 'printing'}, for the chunks after it.
 */
final class ChunkReader {
    private static final String STYLE = "]style[";
    private static final String LANGUAGE = "]lang[";
    private static final Pattern SELECTOR = Pattern.compile(" \\w+(:(?= ?')|(?= ?!))");

    private final FileBuilder file;
    private final Chunks chunks;
    private final Iterator<Chunk> rest;

    ChunkReader(FileBuilder file, Chunks chunks) {
        this.file = file;
        this.chunks = chunks;
        this.rest = chunks.all().iterator();
    }

    /**
     * GNU's bang syntax looks alike, but does not double the bangs in strings and comments. A file-out shows itself by
     * its header or stamps, or by having only doubled bangs there.
     */
    static boolean recognizes(SourceFile source, Dialect dialect) {
        String text = source.text();
        if (source.name().endsWith(".cs") || source.name().endsWith(".pck.st") || hasHeader(text.stripLeading())) {
            return true;
        }
        boolean hasMethods = false;
        for (int bang = text.indexOf('!'); bang >= 0; bang = text.indexOf('!', bang + 1)) {
            if (bang == 0 || text.charAt(bang - 1) == '\n') {
                int end = text.indexOf('\n', bang);
                String line = text.substring(bang, end < 0 ? text.length() : end);
                hasMethods |= SELECTOR.matcher(line)
                        .results()
                        .anyMatch(each -> Syntax.opensMethods(each.group().strip()));
                if (line.startsWith("!classDefinition: ")
                        || line.contains(" commentStamp: '")
                        || (hasMethods && line.contains("' stamp: '"))) {
                    return true;
                }
            }
        }
        return hasMethods && dialect == Dialect.PHARO && text.contains("!!") && doublesItsBangs(text);
    }

    private static boolean hasHeader(String text) {
        int end = text.startsWith("'From ") ? text.indexOf('\'', 1) : -1;
        return end > 0 && text.startsWith("!", end + 1);
    }

    /** Whether every bang that is not doubled is outside strings and comments. */
    private static boolean doublesItsBangs(String text) {
        String single = text.replace("!!", "??");
        int from = 0;
        for (int bang = single.indexOf('!'); bang >= 0; bang = single.indexOf('!', from)) {
            if (Skimmer.nextBang(single, from) != bang) {
                return false;
            }
            from = bang + 1;
        }
        return true;
    }

    void read() {
        boolean followsEmpty = false;
        while (rest.hasNext()) {
            Chunk chunk = rest.next();
            String text = chunks.textOf(chunk).strip();
            if (text.isEmpty() || isTrailer(text)) {
                followsEmpty = text.isEmpty();
            } else if (followsEmpty || (text.contains(" methodsFor: '") && text.indexOf('\n') < 0)) {
                readSection(chunk, text);
                followsEmpty = false;
            } else if (!isRemark(text)) {
                Syntax.readItems(file, chunk.start(), chunk.end());
                file.endChunk();
            }
        }
    }

    private void readSection(Chunk header, String text) {
        if (text.startsWith("classDefinition:")) {
            return; // The definition itself is the next chunk.
        } else if (text.startsWith("methodRemoval:") || text.startsWith("classRemoval:")) {
            skipChunk();
            return;
        } else if (text.startsWith("provides:") || text.startsWith("requires:")) {
            return;
        }
        Node expression = Syntax.readExpression(file.unit(), header.start(), header.end(), file.diagnostics());
        if (!(expression instanceof Node.Send send)) {
            return;
        }
        Name name = classNameIn(send.receiver());
        Side side = send.receiver() instanceof Node.Send ? Side.CLASS : Side.INSTANCE;
        if (name != null && Syntax.opensMethods(send.selector())) {
            readMethods(file.open(Kind.EXTENSION, name), side, protocolOf(send));
        } else if (name != null && send.selector().startsWith("commentStamp:") && rest.hasNext()) {
            String comment = chunks.textOf(rest.next()).strip();
            file.open(Kind.EXTENSION, name).setComment(side == Side.INSTANCE ? comment : "");
        } else if (send.selector().equals("reorganize")) {
            skipChunk();
        } else {
            file.addStatement(send);
        }
    }

    private void readMethods(ClassDeclaration declared, Side side, String protocol) {
        while (rest.hasNext()) {
            Chunk chunk = rest.next();
            String text = chunks.textOf(chunk).strip();
            if (text.isEmpty()) {
                return;
            } else if (!isTrailer(text)) {
                Syntax.readMethod(
                        file.unit(), declared, side, protocol, chunk.start(), chunk.end(), file.diagnostics());
            }
        }
    }

    private void skipChunk() {
        if (rest.hasNext()) {
            rest.next();
        }
    }

    private static boolean isTrailer(String text) {
        return text.startsWith(STYLE) || text.startsWith(LANGUAGE);
    }

    /** Whether the chunk is one string, such as the header. */
    private static boolean isRemark(String text) {
        return text.startsWith("'")
                && text.replace("''", "").indexOf('\'', 1)
                        == text.replace("''", "").length() - 1;
    }

    private static String protocolOf(Node.Send header) {
        return !header.arguments().isEmpty()
                        && header.arguments().get(0) instanceof Node.Literal literal
                        && literal.value() instanceof Value.Text protocol
                ? protocol.value()
                : "";
    }

    private static @Nullable Name classNameIn(Node subject) {
        Node named = subject instanceof Node.Send classSide ? classSide.receiver() : subject;
        return named instanceof Node.Variable variable
                ? new Name(variable.binding().identifier(), named.position())
                : null;
    }
}
