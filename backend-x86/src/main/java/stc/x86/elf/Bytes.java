package stc.x86.elf;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A growing little-endian byte sequence. */
public class Bytes {
    private byte[] bytes = new byte[256];
    private int size;

    public int size() {
        return size;
    }

    public Bytes u8(int value) {
        reserve(1);
        bytes[size++] = (byte) value;
        return this;
    }

    public Bytes u16(int value) {
        return integer(value, 2);
    }

    public Bytes u32(int value) {
        return integer(value, 4);
    }

    /** The low {@code width} bytes of the value. */
    public Bytes integer(long value, int width) {
        reserve(width);
        size += width;
        patch(size - width, value, width);
        return this;
    }

    /** Unsigned LEB128: seven bits a byte, low ones first. */
    public Bytes uleb(int value) {
        for (; value >>> 7 != 0; value >>>= 7) {
            u8(value | 0x80);
        }
        return u8(value);
    }

    /** Signed LEB128. */
    public Bytes sleb(int value) {
        for (; value < -64 || value >= 64; value >>= 7) {
            u8(value | 0x80);
        }
        return u8(value & 0x7f);
    }

    /** The text in UTF-8, and a zero. */
    public Bytes string(String text) {
        return append(ByteBuffer.wrap(text.getBytes(StandardCharsets.UTF_8))).u8(0);
    }

    /** The buffer's bytes from zero to its limit. */
    public Bytes append(ByteBuffer buffer) {
        reserve(buffer.limit());
        buffer.get(0, bytes, size, buffer.limit());
        size += buffer.limit();
        return this;
    }

    public Bytes append(Bytes other) {
        return append(other.contents());
    }

    public Bytes zeros(int count) {
        reserve(count);
        size += count;
        return this;
    }

    public Bytes padTo(int alignment, int filler) {
        while (size % alignment != 0) {
            u8(filler);
        }
        return this;
    }

    /** Overwrites {@code width} bytes that have been written already. */
    public void patch(int offset, long value, int width) {
        for (int i = 0; i < width; i++) {
            bytes[offset + i] = (byte) (value >> (8 * i));
        }
    }

    /** Fills the 32-bit length field at {@code offset} with the number of bytes that follow it. */
    public void patchLength(int offset) {
        patch(offset, size - offset - 4, 4);
    }

    /** A view of what has been written so far. */
    public ByteBuffer contents() {
        return ByteBuffer.wrap(bytes, 0, size);
    }

    private void reserve(int count) {
        if (size + count > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(size + count, 2 * bytes.length));
        }
    }
}
