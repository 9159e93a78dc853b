/* What can be told of any object: its class, size and identity hash. */
#include "heap.h"
#include "heap/shape.h"
#include <stdatomic.h>

enum { HASH_BITS = 32 - STC_HASH_SHIFT, SMALL_INTEGER_HASH_BITS = 30 };

const uint8_t stc_immediate_classes[STC_IMMEDIATE_CLASS_MASK + 1] = STC_IMMEDIATE_CLASSES;

size_t stc_object_size(stc_oop object) {
    enum stc_format format = stc_format_of(object);
    if (format == STC_FORMAT_BOXED_FLOAT) {
        return STC_HEADER_SIZE + sizeof(double);
    }
    const char *end = element_size(format) ? (char *)stc_elements(object) + stc_length(object) * element_size(format)
                                           : (char *)slots_of(object).end;
    return (size_t)(end - (char *)stc_object(object));
}

static uint32_t mix(uint64_t bits, unsigned width) {
    const uint64_t golden_ratio = UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 32) * golden_ratio;
    return (uint32_t)((bits ^ bits >> 29) * golden_ratio >> (64 - width));
}

_Atomic uint32_t stc_hashes_reserved;

/* Hashes come from a counter, not from addresses, so that a program with one process runs the same every time. */
static uint32_t new_hash(void) {
    enum { BATCH = 1024 };
    static _Thread_local uint32_t serial;
    if (serial % BATCH == 0) {
        serial = atomic_fetch_add_explicit(&stc_hashes_reserved, BATCH, memory_order_relaxed);
    }
    uint32_t hash = mix(++serial, HASH_BITS);
    return hash ? hash : 1;
}

stc_oop stc_identity_hash(stc_oop value) {
    if (!stc_is_pointer(value)) {
        return stc_integer((intptr_t)mix(value, SMALL_INTEGER_HASH_BITS));
    }
    _Atomic uint32_t *word = &stc_object(value)->state_and_hash;
    uint32_t seen = atomic_load_explicit(word, memory_order_relaxed);
    while (seen >> STC_HASH_SHIFT == 0) {
        uint32_t hashed = seen | new_hash() << STC_HASH_SHIFT;
        if (atomic_compare_exchange_strong(word, &seen, hashed)) {
            seen = hashed;
        }
    }
    return stc_integer((intptr_t)(seen >> STC_HASH_SHIFT));
}
