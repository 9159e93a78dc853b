package stc.frontend.format;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import stc.frontend.source.Diagnostics;
import stc.frontend.source.SourceFile;

/** Reads files as text. A byte order mark overrides the encoding that was asked for. */
final class SourceDecoder {
    private static final int MOST_MEGABYTES = 64;
    private static final int MOST_BYTES = MOST_MEGABYTES << 20;

    private final Charset encoding;
    private final Diagnostics diagnostics;
    private final List<SourceFile> sources = new ArrayList<>();

    SourceDecoder(Charset encoding, Diagnostics diagnostics) {
        this.encoding = encoding;
        this.diagnostics = diagnostics;
    }

    /** The file's text under the given name, or null after reporting why not. */
    @Nullable
    SourceFile read(Path path, String name) {
        byte[] bytes;
        try (InputStream in = new FileInputStream(path.toFile())) {
            bytes = in.readNBytes(MOST_BYTES + 1);
        } catch (IOException fault) {
            diagnostics.error(null, "cannot read " + fault.getMessage());
            return null;
        }
        if (bytes.length > MOST_BYTES) {
            diagnostics.error(null, name + " is larger than the limit of " + MOST_MEGABYTES + " MB for a source file");
            return null;
        }
        Charset charset = charsetOf(bytes);
        String text = new String(bytes, charset);
        int bad = text.indexOf('\uFFFD') < 0 ? -1 : firstBadByte(bytes, charset);
        if (bad >= 0) {
            reportBadByte(withoutMark(name, new String(bytes, 0, bad, charset)), bytes[bad], charset);
            return null;
        }
        return accept(name, text);
    }

    /** Takes text that needs no decoding. */
    SourceFile accept(String name, String text) {
        SourceFile source = withoutMark(name, text);
        sources.add(source);
        return source;
    }

    /** All that has been read or accepted. */
    List<SourceFile> sources() {
        return List.copyOf(sources);
    }

    private Charset charsetOf(byte[] bytes) {
        int mark = bytes.length < 2 ? 0 : Byte.toUnsignedInt(bytes[0]) << Byte.SIZE | Byte.toUnsignedInt(bytes[1]);
        return switch (mark) {
            case 0xEFBB -> StandardCharsets.UTF_8;
            case 0xFEFF, 0xFFFE -> StandardCharsets.UTF_16;
            default -> encoding;
        };
    }

    /** Or -1. */
    private static int firstBadByte(byte[] bytes, Charset charset) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharsetDecoder decoder = charset.newDecoder();
        CharBuffer out = CharBuffer.allocate((int) (bytes.length * decoder.maxCharsPerByte()));
        return decoder.decode(in, out, true).isError() ? in.position() : -1;
    }

    private void reportBadByte(SourceFile before, byte bad, Charset charset) {
        diagnostics.error(
                before.at(before.text().length()),
                String.format(
                        "the byte 0x%02X is not %s; name the file's encoding, as in --encoding=ISO-8859-1",
                        bad, charset.name()));
    }

    private static SourceFile withoutMark(String name, String text) {
        return new SourceFile(name, text.startsWith("\uFEFF") ? text.substring(1) : text);
    }
}
