package stc.driver.link;

import java.nio.ByteBuffer;

/** The checksum by which the runtime finds a library damaged, as {@code runtime-c/src/system/digest.c} defines it. */
final class Digest {
    private static final int LANES = 4;
    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

    private Digest() {}

    /** Of a range of a little-endian buffer. The seed is the digest of whatever comes before, or zero. */
    static long of(long seed, ByteBuffer bytes, int from, int to) {
        long[] lanes = new long[LANES];
        int next = from;
        while (to - next >= LANES * Long.BYTES) {
            for (int i = 0; i < LANES; i++, next += Long.BYTES) {
                lanes[i] = mix(lanes[i], bytes.getLong(next));
            }
        }
        long sum = mix(seed, to - from);
        for (long lane : lanes) {
            sum = mix(sum, lane);
        }
        for (; next < to; next++) {
            sum = mix(sum, Byte.toUnsignedLong(bytes.get(next)));
        }
        return sum;
    }

    private static long mix(long sum, long word) {
        long product = (sum ^ word) * MULTIPLIER;
        return product ^ (product >>> Integer.SIZE);
    }
}
