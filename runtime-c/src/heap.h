/* Allocation and the write barrier. Any allocation may collect, or signal OutOfMemory and not return. */
#pragma once
#include "object.h"

typedef struct stc_mutator stc_mutator_state;

/* All the libraries that a program loads share less than 2 KB of fast thread-local storage. So an embedded runtime
 * keeps only pointers there, which are null until the thread is attached. */
#ifdef STC_EMBEDDED
extern _Thread_local stc_mutator_state *stc_mutator_address;
#define stc_mutator (*stc_mutator_address)
#else
extern _Thread_local stc_mutator_state stc_mutator;
#endif

void stc_start_heap(void);

/* Raw room for an object, untagged. `size` is a multiple of STC_GRANULE, at least STC_MIN_OBJECT_SIZE. The caller
 * writes the whole header, with state and hash zero, and every value in the object before it next allocates or polls;
 * those first stores need no barrier. Compiled code bumps stc_mutator.runs[size / STC_GRANULE] itself, and comes here
 * when the new cursor would be above the limit, or the size above STC_MAX_SMALL_SIZE. */
void *stc_allocate(size_t size);

/* An instance of a fixed or indexed class whose values are nil and whose other elements are zero. */
stc_oop stc_instantiate(uint32_t class_number, size_t length);

/* A String of Latin-1 whose bytes the caller is about to write, all of them. */
stc_oop stc_new_unwritten_string(size_t length);

stc_oop stc_float(double value);

/* One signalling NaN stands for nil in raw fields. With either sign, it is made quiet, as arithmetic would. */
static inline stc_oop stc_float_of_bits(uint64_t bits) {
    double value;
    bits |= (uint64_t)(bits << 1 == STC_NIL_DOUBLE << 1) << 51;
    memcpy(&value, &bits, sizeof value);
    return stc_float(value);
}

/* The identity hash of any value, as a SmallInteger. An object's has 24 bits, is not zero, and never changes. */
stc_oop stc_identity_hash(stc_oop value);

/* The counter that identity hashes come from. A snapshot goes on from where it was. */
extern _Atomic uint32_t stc_hashes_reserved;

/* Keeps alive, for ever after, whatever the static variable `root` holds. Stores into it need no barrier. */
void stc_add_root(stc_oop *root);

/* Tells the collector that `slot`, in `object`, has just been given a pointer. It ignores an object that is not
 * watched, and never collects. */
void stc_remember(stc_oop object, stc_oop *slot);

/* The same for `count` slots that were written in bulk. */
void stc_remember_range(stc_oop object, stc_oop *first, size_t count);

static inline void stc_store(stc_oop object, stc_oop *slot, stc_oop value) {
    __atomic_store_n(slot, value, __ATOMIC_RELEASE);
    if (stc_is_pointer(value) && (stc_object(object)->state_and_hash & STC_STATE_WATCHED)) {
        stc_remember(object, slot);
    }
}

/* `index` counts from zero. */
static inline void stc_store_element(stc_oop array, size_t index, stc_oop value) {
    stc_store(array, (stc_oop *)stc_elements(array) + index, value);
}

static inline stc_oop stc_array_of(const stc_oop *values, size_t count) {
    stc_oop array = stc_instantiate(STC_CLASS_ARRAY, count);
    for (size_t i = 0; i < count; i++) {
        stc_store_element(array, i, values[i]);
    }
    return array;
}
