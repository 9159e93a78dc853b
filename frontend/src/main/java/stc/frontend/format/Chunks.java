package stc.frontend.format;

import java.util.ArrayList;
import java.util.List;
import stc.frontend.source.SourceFile;

/**
 * A file-out cut at its single bangs.
 *
 * @param source the file with each doubled bang made single, so that a chunk is a plain range of it
 */
record Chunks(SourceFile source, List<Chunk> all) {
    /** A range of the source, without its terminator. */
    record Chunk(int start, int end) {}

    static Chunks of(SourceFile file) {
        String text = file.text();
        StringBuilder plain = new StringBuilder(text.length());
        List<Chunk> chunks = new ArrayList<>();
        int start = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '!' && text.startsWith("!", i + 1)) {
                i++;
            } else if (c == '!') {
                chunks.add(new Chunk(start, plain.length()));
                start = plain.length() + 1;
            }
            plain.append(c);
        }
        chunks.add(new Chunk(start, plain.length()));
        return new Chunks(new SourceFile(file.name(), plain.toString()), chunks);
    }

    String textOf(Chunk chunk) {
        return source.text().substring(chunk.start(), chunk.end());
    }
}
