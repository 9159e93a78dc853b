/* Finds a block by ever dearer means: a recycled or free one, a young collection, a tight block, a full collection. */
#include "heap/supply.h"
#include "heap/collector.h"
#include "heap/sizing.h"
#include "heap/sweep.h"

static struct block *take_block(struct request request, bool is_desperate) {
    enum { SWEEPS = 4 };
    struct block *block;
    size_t sweeps = SWEEPS * request.blocks;
    do {
        block = stc_take_recyclable_block(request.size_class, is_desperate || stc_sizing.fills_tight_blocks);
    } while (!block && (is_desperate || sweeps-- > 0) && stc_sweep_some());
    if (!block) {
        block = stc_take_new_block(request, stc_heap_ceiling(request.blocks * BLOCK_SIZE));
        if (!block) {
            return NULL;
        }
    }
    block->next = stc_space.young;
    stc_space.young = block;
    stc_space.handed_bytes += request.blocks * BLOCK_SIZE - block->old_cells * request.cell_size;
    return block;
}

/* Threads that allocate quickly would queue for the lock, so each takes more blocks at once the more it has used since
 * the last collection. They are chained as the newest of the young blocks. */
static void take_batch(struct request request) {
    enum { USED_PER_EXTRA = 4, MOST_EXTRA = 15 };
    struct batch *batch = &stc_thread.batches[request.size_class];
    while (batch->left < batch->used / USED_PER_EXTRA && batch->left < MOST_EXTRA &&
           stc_space.handed_bytes < stc_sizing.young_budget && take_block(request, false)) {
        batch->left++;
    }
    batch->next = stc_space.young;
}

static struct block *next_of_batch(struct batch *batch) {
    struct block *block = batch->next;
    batch->next = block->next;
    batch->left--;
    return block;
}

/* Unless `is_desperate`, this fails as soon as a young collection is due. */
static struct block *try_to_take_block(struct request request, bool is_desperate, bool has_collected) {
    stc_lock_space();
    bool is_due = !has_collected && stc_space.handed_bytes >= stc_sizing.young_budget;
    struct block *block = is_due ? NULL : take_block(request, is_desperate);
    if (block && request.size_class && !is_desperate) {
        take_batch(request);
    }
    stc_unlock_space();
    return block;
}

static struct block *find_block(struct request request) {
    struct block *block = try_to_take_block(request, false, false);
    if (!block) {
        stc_collect_young();
        block = try_to_take_block(request, false, true);
    }
    if (!block) {
        block = try_to_take_block(request, true, true);
    }
    if (!block) {
        stc_collect_all();
        block = stc_heap_is_exhausted() ? NULL : try_to_take_block(request, true, true);
    }
    return block;
}

struct block *stc_supply_block(struct request request) {
    if (stc_is_marking) {
        stc_help_marking(request.blocks * BLOCK_SIZE);
    }
    struct batch *batch = &stc_thread.batches[request.size_class];
    struct block *block = batch->left > 0 ? next_of_batch(batch) : find_block(request);
    if (block) {
        block->frontier = BLOCK_SIZE;
        batch->used++;
    }
    return block;
}
