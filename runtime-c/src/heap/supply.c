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
    block->frontier = BLOCK_SIZE;
    block->next = stc_space.young;
    stc_space.young = block;
    stc_space.handed_bytes += request.blocks * BLOCK_SIZE - block->old_cells * request.cell_size;
    return block;
}

/* Unless `is_desperate`, this fails as soon as a young collection is due. */
static struct block *try_to_take_block(struct request request, bool is_desperate, bool has_collected) {
    stc_lock_space();
    bool is_due = !has_collected && stc_space.handed_bytes >= stc_sizing.young_budget;
    struct block *block = is_due ? NULL : take_block(request, is_desperate);
    stc_unlock_space();
    return block;
}

struct block *stc_supply_block(struct request request) {
    if (stc_is_marking) {
        stc_help_marking(request.blocks * BLOCK_SIZE);
    }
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
