#include "system/digest.h"
#include <string.h>

enum { LANES = 4, ROW_SIZE = LANES * sizeof(uint64_t) };

/* It is one-to-one in each argument, so no change to a single word goes unseen. */
static uint64_t mix(uint64_t sum, uint64_t word) {
    sum = (sum ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    return sum ^ sum >> 32;
}

/* Words are dealt to lanes, whose multiplications overlap. The bytes after the last whole row go in one by one. */
uint64_t stc_digest(uint64_t seed, const void *bytes, size_t size) {
    const unsigned char *next = bytes;
    uint64_t lanes[LANES] = {0};
    for (size_t rows = size / ROW_SIZE; rows > 0; rows--) {
#pragma GCC unroll 4
        for (int i = 0; i < LANES; i++, next += sizeof(uint64_t)) {
            uint64_t word;
            memcpy(&word, next, sizeof word);
            lanes[i] = mix(lanes[i], word);
        }
    }
    uint64_t sum = mix(seed, size);
#pragma GCC unroll 4
    for (int i = 0; i < LANES; i++) {
        sum = mix(sum, lanes[i]);
    }
    for (size_t i = 0; i < size % ROW_SIZE; i++) {
        sum = mix(sum, next[i]);
    }
    return sum;
}
