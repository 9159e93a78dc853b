package stc.conformance.umbilical;

import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;

/** One end of an umbilical's socket, written from docs/formats.md, for tests that play the other side. */
record Wire(SocketChannel channel) implements AutoCloseable {
    static final int HEADER_SIZE = 8;

    static Wire to(Path socket) throws IOException {
        return new Wire(SocketChannel.open(UnixDomainSocketAddress.of(socket)));
    }

    static ServerSocketChannel listenAt(Path socket) throws IOException {
        return ServerSocketChannel.open(StandardProtocolFamily.UNIX).bind(UnixDomainSocketAddress.of(socket));
    }

    /** The fields are ASCII. */
    static byte[] message(String... fields) {
        int size = Arrays.stream(fields)
                .mapToInt(field -> Integer.BYTES + field.length())
                .sum();
        ByteBuffer bytes = ByteBuffer.allocate(HEADER_SIZE + size).put(header(1, size));
        for (String field : fields) {
            bytes.putInt(field.length()).put(field.getBytes(StandardCharsets.US_ASCII));
        }
        return bytes.array();
    }

    static byte[] header(int version, int size) {
        return ByteBuffer.allocate(HEADER_SIZE)
                .put(new byte[] {'s', 't', 'c', (byte) version})
                .putInt(size)
                .array();
    }

    /** With a few bytes changed, or cut short. */
    static byte[] damaged(byte[] message, Random random) {
        byte[] bytes =
                random.nextInt(8) == 0 ? Arrays.copyOf(message, 1 + random.nextInt(message.length)) : message.clone();
        for (int count = random.nextInt(3); count > 0; count--) {
            int index = random.nextInt(bytes.length);
            bytes[index] = (byte) (random.nextBoolean() ? random.nextInt(256) : bytes[index] + random.nextInt(5) - 2);
        }
        return bytes;
    }

    void send(byte[] bytes) throws IOException {
        channel.write(ByteBuffer.wrap(bytes));
    }

    /** The next message with its header, or nothing if the connection has ended. */
    byte[] receive() {
        ByteBuffer header = ByteBuffer.allocate(HEADER_SIZE);
        if (!fill(header)) {
            return new byte[0];
        }
        ByteBuffer message =
                ByteBuffer.allocate(HEADER_SIZE + header.getInt(Integer.BYTES)).put(header.flip());
        return fill(message) ? message.array() : new byte[0];
    }

    String receiveText() {
        return new String(receive(), StandardCharsets.ISO_8859_1);
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }

    private boolean fill(ByteBuffer buffer) {
        try {
            while (buffer.hasRemaining()) {
                if (channel.read(buffer) < 0) {
                    return false;
                }
            }
            return true;
        } catch (IOException reset) {
            return false;
        }
    }
}
