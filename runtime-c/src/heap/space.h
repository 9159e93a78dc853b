/* The heap's address space: one reserved range, cut into blocks. A block holds cells of one size, or part of one large
 * object. Nothing here reads or writes a cell, so dead objects cost nothing.
 *
 * Each object has two bits beside the heap. It is OLD once it has survived a collection, and MARKED once the current
 * marking of the whole heap has reached it. A cell that is not old holds a young object if it lies below its block's
 * frontier, and is free otherwise. */
#pragma once
#include "heap/list.h"
#include "object.h"
#include <pthread.h>
#include <stdatomic.h>

#define ALWAYS_INLINE inline __attribute__((always_inline))

#define KB ((size_t)1 << 10)
#define MB ((size_t)1 << 20)
#define BLOCK_SIZE (16 * KB)
#define MAX_CELL_SIZE (BLOCK_SIZE / 2)
#define WORD_BITS (8 * sizeof(uintptr_t))
#define BYTES_PER_BIT ((size_t)STC_MIN_OBJECT_SIZE)
#define BIT_WORDS_PER_BLOCK (BLOCK_SIZE / BYTES_PER_BIT / WORD_BITS)

/* A small class is its size in granules. The medium classes follow. */
enum { SMALL_CLASSES = STC_MAX_SMALL_SIZE / STC_GRANULE + 1, MEDIUM_CLASSES = 19 };
enum { SIZE_CLASSES = SMALL_CLASSES + MEDIUM_CLASSES };

enum block_kind { BLOCK_FREE, BLOCK_CELLS, BLOCK_LARGE, BLOCK_LARGE_REST };

struct block {
    struct block *next; /* in the young blocks, or in the recyclable ones of its class */
    uint32_t span;      /* LARGE: its number of blocks. LARGE_REST: how many blocks back the object starts */
    uint16_t cell_size, frontier;
    uint16_t old_cells; /* when last counted */
    uint8_t kind, size_class;
    uint8_t swept_in; /* its bits are up to date if this is the space's `sweep_number` */
};

struct bits {
    _Atomic uintptr_t old, marked;
};

struct space {
    /* Constant after start-up. */
    char *base;
    size_t size;
    struct block *blocks;
    struct bits *bits;

    /* The rest, and every struct block, belong to whoever holds `lock`, but for the frontier of a block that a thread
     * has been handed. Nobody polls or blocks while holding it. */
    _Alignas(64) pthread_mutex_t lock;
    size_t block_count; /* those beyond have never been used */
    size_t used_bytes, peak_bytes;
    size_t old_bytes;    /* including the dead that await sweeping */
    size_t handed_bytes; /* to allocators, since the last collection */
    struct block *young; /* those that were handed out since then */
    uint8_t sweep_number;
};

extern struct space stc_space;

static inline size_t space_offset(uintptr_t address) { return address - (uintptr_t)stc_space.base; }
static inline bool is_heap_pointer(stc_oop value) {
    return stc_is_pointer(value) && space_offset(value) < stc_space.size;
}

static inline struct block *block_at(uintptr_t address) {
    return &stc_space.blocks[space_offset(address) / BLOCK_SIZE];
}
static inline size_t block_index(const struct block *block) { return (size_t)(block - stc_space.blocks); }
static inline char *block_start(const struct block *block) { return stc_space.base + block_index(block) * BLOCK_SIZE; }
static inline struct bits *block_bits(const struct block *block) {
    return &stc_space.bits[block_index(block) * BIT_WORDS_PER_BLOCK];
}

/* The room that an object in this block takes. */
static inline size_t block_cell_size(const struct block *block) {
    return block->kind == BLOCK_LARGE ? block->span * BLOCK_SIZE : block->cell_size;
}

static inline struct bits *bits_of(uintptr_t object) {
    return &stc_space.bits[space_offset(object) / BYTES_PER_BIT / WORD_BITS];
}

/* The space is aligned to a block, so an address alone gives the bit. */
static inline uintptr_t bit_of(uintptr_t object) { return (uintptr_t)1 << (object / BYTES_PER_BIT % WORD_BITS); }

static inline bool is_old(uintptr_t object) {
    return atomic_load_explicit(&bits_of(object)->old, memory_order_acquire) & bit_of(object);
}

static inline bool is_marked(uintptr_t object) {
    return atomic_load_explicit(&bits_of(object)->marked, memory_order_relaxed) & bit_of(object);
}

/* True if this call was the one that marked it. */
static inline bool set_marked(uintptr_t object) {
    uintptr_t bit = (uintptr_t)1 << (object / BYTES_PER_BIT % WORD_BITS);
    return !(atomic_fetch_or_explicit(&bits_of(object)->marked, bit, memory_order_relaxed) & bit);
}

/* Needs the lock. A marker that sees this bit also sees the object's contents, and any mark set before. */
static inline void set_old(uintptr_t object) {
    _Atomic uintptr_t *word = &bits_of(object)->old;
    atomic_store_explicit(word, atomic_load_explicit(word, memory_order_relaxed) | bit_of(object),
                          memory_order_release);
}

/* If `base` has been set, it is where the space should lie if it can. */
void stc_reserve_space(void);
void stc_lock_space(void);
static inline void stc_unlock_space(void) { pthread_mutex_unlock(&stc_space.lock); }

/* All that follows needs the lock. */

/* The lowest `count` free blocks in a row, or null if used_bytes would pass `ceiling`. */
struct block *stc_take_blocks(size_t count, size_t ceiling);
void stc_free_blocks(struct block *first, size_t count);

/* Gives free blocks back to the system, highest first, until only `spare` bytes of them are left. It lets go of the
 * lock meanwhile. */
void stc_release_memory(size_t spare);

/* The object that `address` points into, or zero. Only in a pause, after the threads' runs have been retired. */
stc_oop stc_object_containing(uintptr_t address);
