package stc.driver.umbilical;

import java.io.EOFException;
import java.io.IOException;
import java.net.ProtocolException;
import java.nio.ByteBuffer;
import java.nio.channels.ReadableByteChannel;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import stc.driver.system.Failure;

/** A request or a reply, with the serial number that ties the two together. */
record Message(String kind, String serial, List<byte[]> arguments) {
    private static final int MAGIC = 's' << 16 | 't' << 8 | 'c';
    private static final int VERSION = 1;
    private static final int HEADER_SIZE = 2 * Integer.BYTES;
    private static final int SIZE_LIMIT = 64 << 20;
    private static final int FIELD_LIMIT = 1 << 16;

    /** @param onStart is run once the first byte has come */
    static Message readFrom(ReadableByteChannel channel, Runnable onStart) throws IOException {
        ByteBuffer header = ByteBuffer.allocate(HEADER_SIZE);
        fill(header.limit(1), channel);
        onStart.run();
        fill(header.limit(HEADER_SIZE), channel).flip();
        int signature = header.getInt();
        int size = header.getInt();
        if (signature >>> Byte.SIZE != MAGIC) {
            throw new ProtocolException("a message is not in the format of stc");
        } else if ((byte) signature != VERSION) {
            throw new ProtocolException(
                    "a message has version " + Byte.toUnsignedInt((byte) signature) + ", not " + VERSION);
        } else if (size < 0 || size > SIZE_LIMIT) {
            throw new ProtocolException("a message is larger than 64 MB");
        }
        return parse(fill(ByteBuffer.allocate(size), channel).flip());
    }

    static List<byte[]> encode(List<String> texts) {
        return texts.stream().map(text -> text.getBytes(StandardCharsets.UTF_8)).toList();
    }

    ByteBuffer bytes() {
        List<byte[]> fields = new ArrayList<>(encode(List.of(kind, serial)));
        fields.addAll(arguments);
        long size =
                fields.stream().mapToLong(field -> Integer.BYTES + field.length).sum();
        if (size > SIZE_LIMIT || fields.size() > FIELD_LIMIT) {
            throw new Failure("a message may have at most 64 MB and " + FIELD_LIMIT + " fields");
        }
        ByteBuffer bytes = ByteBuffer.allocate(HEADER_SIZE + (int) size);
        bytes.putInt(MAGIC << Byte.SIZE | VERSION).putInt((int) size);
        fields.forEach(field -> bytes.putInt(field.length).put(field));
        return bytes.flip();
    }

    /** The argument at {@code index}, which the other side may have left out. */
    String text(int index) {
        if (index >= arguments.size()) {
            throw new Failure("the message '" + kind + "' has too few arguments");
        }
        return decode(arguments.get(index));
    }

    private static Message parse(ByteBuffer body) throws ProtocolException {
        List<byte[]> fields = new ArrayList<>();
        while (body.hasRemaining()) {
            int size = body.remaining() < Integer.BYTES ? -1 : body.getInt();
            if (size < 0 || size > body.remaining() || fields.size() == FIELD_LIMIT) {
                throw new ProtocolException("a message is malformed");
            }
            byte[] field = new byte[size];
            body.get(field);
            fields.add(field);
        }
        if (fields.size() < 2) {
            throw new ProtocolException("a message is malformed");
        }
        return new Message(decode(fields.get(0)), decode(fields.get(1)), fields.subList(2, fields.size()));
    }

    private static String decode(byte[] bytes) {
        return new String(bytes, StandardCharsets.UTF_8);
    }

    private static ByteBuffer fill(ByteBuffer buffer, ReadableByteChannel channel) throws IOException {
        while (buffer.hasRemaining()) {
            if (channel.read(buffer) < 0) {
                throw new EOFException("the other side has gone");
            }
        }
        return buffer;
    }
}
