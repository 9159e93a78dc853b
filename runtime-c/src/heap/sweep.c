#include "heap/sweep.h"

enum { BLOCKS_AT_ONCE = 64 };

/* Roomy blocks are at most a quarter full, and tight ones at most seven eighths. */
static struct block *roomy[SIZE_CLASSES], *tight[SIZE_CLASSES];

static size_t next_to_sweep, sweep_end;

static void push_block(struct block **list, struct block *block) {
    block->next = *list;
    *list = block;
}

static unsigned count_old_cells(const struct block *block) {
    const struct bits *bits = block_bits(block);
    unsigned count = 0;
    for (size_t i = 0; i < BIT_WORDS_PER_BLOCK; i++) {
        uintptr_t word = atomic_load_explicit(&bits[i].old, memory_order_relaxed);
        count += word ? (unsigned)__builtin_popcountl(word) : 0;
    }
    return count;
}

static void sort_block(struct block *block) {
    size_t cell_size = block_cell_size(block);
    unsigned old_cells = count_old_cells(block);
    size_t old_bytes = old_cells * cell_size;
    stc_space.old_bytes += old_bytes - block->old_cells * cell_size;
    block->old_cells = (uint16_t)old_cells;
    block->frontier = 0;
    if (old_cells == 0) {
        stc_free_blocks(block, block->kind == BLOCK_LARGE ? block->span : 1);
    } else if (old_bytes <= BLOCK_SIZE / 4) {
        push_block(&roomy[block->size_class], block);
    } else if (old_bytes <= BLOCK_SIZE / 8 * 7 && old_bytes + cell_size <= BLOCK_SIZE) {
        push_block(&tight[block->size_class], block);
    }
}

void stc_sweep_young_blocks(void) {
    while (stc_space.young) {
        struct block *block = stc_space.young;
        stc_space.young = block->next;
        sort_block(block);
    }
    stc_space.handed_bytes = 0;
}

void stc_begin_sweeping(void) {
    memset(roomy, 0, sizeof roomy);
    memset(tight, 0, sizeof tight);
    stc_space.sweep_number++;
    next_to_sweep = 0;
    sweep_end = stc_space.block_count;
}

void stc_sweep_block(struct block *block) {
    if (block->swept_in == stc_space.sweep_number || block->kind == BLOCK_FREE || block->kind == BLOCK_LARGE_REST) {
        return;
    }
    block->swept_in = stc_space.sweep_number;
    struct bits *bits = block_bits(block);
    for (size_t i = 0; i < BIT_WORDS_PER_BLOCK; i++) {
        uintptr_t marked = atomic_load_explicit(&bits[i].marked, memory_order_relaxed);
        atomic_store_explicit(&bits[i].old, marked, memory_order_relaxed);
        atomic_store_explicit(&bits[i].marked, 0, memory_order_relaxed);
    }
    sort_block(block);
}

bool stc_is_sweeping(void) { return next_to_sweep < sweep_end; }

bool stc_sweep_some(void) {
    if (!stc_is_sweeping()) {
        return false;
    }
    for (int i = 0; i < BLOCKS_AT_ONCE && stc_is_sweeping(); i++) {
        stc_sweep_block(&stc_space.blocks[next_to_sweep++]);
    }
    return true;
}

struct block *stc_take_recyclable_block(unsigned size_class, bool even_if_tight) {
    struct block **list = even_if_tight && tight[size_class] ? &tight[size_class] : &roomy[size_class];
    struct block *block = *list;
    if (block) {
        *list = block->next;
    }
    return block;
}
