package stc.frontend.source;

/** A place in a source file. Lines and columns count from 1, and are worked out only when asked for. */
public record SourcePosition(SourceFile source, int offset) {
    public String file() {
        return source.name();
    }

    public int line() {
        return source.lineOf(offset);
    }

    public int column() {
        return source.text().codePointCount(source.startOfLine(line()), offset) + 1;
    }

    @Override
    public String toString() {
        return file() + ":" + line() + ":" + column();
    }
}
