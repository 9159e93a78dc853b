package stc.driver.link;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Puts into the note of a linked library the digest of all that is loaded from it. docs/formats.md has the format. */
final class LibrarySeal {
    /** Where an ELF class keeps {@code e_phoff}, {@code e_phentsize}, {@code p_offset} and {@code p_filesz}. */
    private record Offsets(int table, int entrySize, int start, int size) {}

    private static final Offsets ELF32 = new Offsets(28, 42, 4, 16);
    private static final Offsets ELF64 = new Offsets(32, 54, 8, 32);
    private static final int EI_CLASS = 4;

    /** The size of the note's contents, its type and its owner. The version and the digest follow. */
    private static final String NOTE = "\14\0\0\0\1\0\0\0stc\0";

    private LibrarySeal() {}

    /** A library is far below 2 GB, so the low half of each field is enough. */
    static Path apply(Path library) throws IOException {
        byte[] bytes = Files.readAllBytes(library);
        ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        Offsets offsets = bytes[EI_CLASS] == 1 ? ELF32 : ELF64;
        int table = file.getInt(offsets.table);
        int count = file.getShort(offsets.entrySize + Short.BYTES);
        int end = 0;
        for (int i = 0; i < count; i++) {
            int segment = table + i * file.getShort(offsets.entrySize);
            end = Math.max(end, file.getInt(segment + offsets.start) + file.getInt(segment + offsets.size));
        }
        int place = new String(bytes, StandardCharsets.ISO_8859_1).indexOf(NOTE) + NOTE.length() + Integer.BYTES;
        file.putLong(place, Digest.of(Digest.of(count, file, table, place), file, place + Long.BYTES, end));
        return Files.write(library, bytes);
    }
}
