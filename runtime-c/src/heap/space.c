#include "heap/space.h"
#include "heap/sweep.h"
#include "settings.h"
#include "system/valgrind.h"
#include "threads/spin.h"
#include "threads/world.h"
#include <sys/mman.h>

#define LARGEST_SPACE (sizeof(void *) == 8 ? (size_t)(UINT64_C(256) << 30) : 2040 * MB)
#define SMALLEST_SPACE (8 * MB)
/* A small program is better off without huge pages, each of which the system must clear whole. */
#define SMALL_PAGE_BYTES (2 * MB)
/* In a virtual machine, the first touch of a huge page can take longer than any pause, so a large heap grows without.
 */
#define HUGE_PAGE_END (256 * MB)
#define RELEASED_AT_ONCE (2 * MB / BLOCK_SIZE)

struct space stc_space = {.lock = PTHREAD_MUTEX_INITIALIZER};

/* One bit for each block. A block is touched from when it is taken until its memory goes back to the system. */
static uintptr_t *taken, *touched;
static size_t touched_count;

/* How much of the space a core file gets. It keeps ahead of the blocks in use, so as not to split their huge pages. */
static size_t dumped_bytes = 2 * SMALL_PAGE_BYTES;

/* No run of free blocks starts below this: of one block, and of at least `run_hint_length`. */
static size_t lowest_free, run_hint, run_hint_length;

static bool bit_at(const uintptr_t *map, size_t index) { return map[index / WORD_BITS] >> index % WORD_BITS & 1; }
static void flip_bit(uintptr_t *map, size_t index) { map[index / WORD_BITS] ^= (uintptr_t)1 << index % WORD_BITS; }

static bool try_to_reserve(size_t size) {
    size_t count = size / BLOCK_SIZE;
    size_t map_words = count / WORD_BITS + 1;
    size_t tables =
        count * (sizeof(struct block) + BIT_WORDS_PER_BLOCK * sizeof(struct bits)) + 2 * map_words * sizeof(uintptr_t);
    char *memory = mmap(stc_space.base, BLOCK_SIZE + size + tables, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (memory == MAP_FAILED) {
        return false;
    }
    stc_space.base = memory + (-(uintptr_t)memory & (BLOCK_SIZE - 1));
    stc_space.size = size;
    madvise(stc_space.base + dumped_bytes, size + tables - dumped_bytes, MADV_DONTDUMP);
    stc_space.bits = (struct bits *)(stc_space.base + size);
    taken = (uintptr_t *)(stc_space.bits + count * BIT_WORDS_PER_BLOCK);
    touched = taken + map_words;
    stc_space.blocks = (struct block *)(touched + map_words);
    return true;
}

static size_t capped_space(size_t usual) {
    size_t cap = stc_size_setting("STC_HEAP_MAX");
    return !cap ? usual : cap < LARGEST_SPACE - SMALLEST_SPACE ? (cap + SMALLEST_SPACE) & -MB : LARGEST_SPACE;
}

/* Where address space is short, an embedded world leaves most of it to the host and to other worlds. And valgrind's
 * search for leaks reads all that is reserved. */
static size_t wanted_space(void) {
#ifdef STC_EMBEDDED
    if (sizeof(void *) < 8) {
        return capped_space(256 * MB);
    }
#endif
    return is_under_memcheck() ? capped_space(240 * MB) : LARGEST_SPACE;
}

void stc_reserve_space(void) {
    for (size_t size = wanted_space(); !try_to_reserve(size); size = size / 2 & -MB) {
        if (size < SMALLEST_SPACE) {
            stc_fatal("there is no address space for the heap");
        }
    }
}

void stc_lock_space(void) { lock_after_spinning(&stc_space.lock); }

/* The first block from `index` up to `end` that is taken, or that is free; otherwise `end`. */
static size_t next_block(size_t index, size_t end, bool is_taken) {
    while (index < end) {
        uintptr_t word = (is_taken ? taken[index / WORD_BITS] : ~taken[index / WORD_BITS]) >> index % WORD_BITS;
        if (word) {
            index += (size_t)__builtin_ctzl(word);
            break;
        }
        index += WORD_BITS - index % WORD_BITS;
    }
    return index < end ? index : end;
}

static size_t find_free_run(size_t count, size_t end) {
    size_t start = lowest_free = next_block(lowest_free, end, false);
    if (count == 1) {
        return start;
    }
    if (count >= run_hint_length && run_hint > start) {
        start = run_hint;
    }
    while (count <= end - start) {
        size_t obstacle = next_block(start, start + count, true);
        if (obstacle == start + count) {
            run_hint = start;
            run_hint_length = count;
            return start;
        }
        start = next_block(obstacle, end, false);
    }
    return end;
}

static void extend_to(size_t block_count) {
    if (stc_space.block_count * BLOCK_SIZE <= SMALL_PAGE_BYTES && block_count * BLOCK_SIZE > SMALL_PAGE_BYTES) {
        madvise(stc_space.base + SMALL_PAGE_BYTES,
                (stc_space.size < HUGE_PAGE_END ? stc_space.size : HUGE_PAGE_END) - SMALL_PAGE_BYTES, MADV_HUGEPAGE);
    }
    size_t used = block_count * BLOCK_SIZE;
    if (used + SMALL_PAGE_BYTES > dumped_bytes && dumped_bytes < stc_space.size) {
        dumped_bytes = used < stc_space.size / 2 ? 2 * used : stc_space.size;
        madvise(stc_space.base, dumped_bytes, MADV_DODUMP);
    }
    stc_space.block_count = block_count;
}

struct block *stc_take_blocks(size_t count, size_t ceiling) {
    size_t end = stc_space.size / BLOCK_SIZE;
    if (stc_space.used_bytes > ceiling || count > (ceiling - stc_space.used_bytes) / BLOCK_SIZE) {
        return NULL;
    }
    size_t start = find_free_run(count, end);
    if (start == end) {
        return NULL;
    }
    for (size_t index = start; index < start + count; index++) {
        flip_bit(taken, index);
        if (!bit_at(touched, index)) {
            flip_bit(touched, index);
            touched_count++;
        }
        stc_space.blocks[index] = (struct block){
            .kind = BLOCK_LARGE_REST, .span = (uint32_t)(index - start), .swept_in = stc_space.sweep_number};
    }
    if (start + count > stc_space.block_count) {
        extend_to(start + count);
    }
    stc_space.used_bytes += count * BLOCK_SIZE;
    if (stc_space.used_bytes > stc_space.peak_bytes) {
        stc_space.peak_bytes = stc_space.used_bytes;
    }
    return &stc_space.blocks[start];
}

static void make_available(size_t start, size_t count) {
    for (size_t index = start; index < start + count; index++) {
        flip_bit(taken, index);
    }
    lowest_free = start < lowest_free ? start : lowest_free;
    size_t earliest_run = start > run_hint_length ? start - run_hint_length : 0;
    run_hint = earliest_run < run_hint ? earliest_run : run_hint;
}

void stc_free_blocks(struct block *first, size_t count) {
    for (size_t i = 0; i < count; i++) {
        first[i].kind = BLOCK_FREE;
    }
    make_available(block_index(first), count);
    stc_space.used_bytes -= count * BLOCK_SIZE;
}

static bool is_idle(size_t index) { return bit_at(touched, index) && !bit_at(taken, index); }

void stc_release_memory(size_t spare) {
    size_t index = stc_space.block_count;
    while (index > 0 && touched_count > stc_space.used_bytes / BLOCK_SIZE + spare / BLOCK_SIZE) {
        size_t count = 0;
        for (; index > 0 && count < RELEASED_AT_ONCE && is_idle(index - 1); count++) {
            index--;
            flip_bit(taken, index);
            flip_bit(touched, index);
        }
        if (count == 0) {
            index--;
            continue;
        }
        touched_count -= count;
        stc_unlock_space();
        madvise(stc_space.base + index * BLOCK_SIZE, count * BLOCK_SIZE, MADV_DONTNEED);
        stc_lock_space();
        make_available(index, count);
    }
}

stc_oop stc_object_containing(uintptr_t address) {
    if (space_offset(address) >= stc_space.block_count * BLOCK_SIZE) {
        return 0;
    }
    struct block *block = block_at(address);
    if (block->kind == BLOCK_LARGE_REST) {
        block -= block->span;
    }
    stc_sweep_block(block);
    if (block->kind == BLOCK_FREE) {
        return 0;
    }
    if (block->kind == BLOCK_LARGE) {
        return stc_pointer(block_start(block));
    }
    uint32_t offset = address % BLOCK_SIZE;
    offset -= offset % block->cell_size;
    stc_oop object = stc_pointer(block_start(block) + offset);
    bool is_whole_cell = offset + block->cell_size <= BLOCK_SIZE;
    return is_whole_cell && (offset < block->frontier || is_old(object)) ? object : 0;
}
