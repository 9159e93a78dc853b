/* Allocation. A thread owns one block of each size class that it uses, and bumps through its runs of free cells. */
#include "heap/allocate.h"
#include "heap/collector.h"
#include "heap/shape.h"
#include "heap/sizing.h"
#include "heap/sweep.h"

/* An Array this large starts out old, so that no pause has to scan the whole of it. */
#define BORN_OLD_SIZE (4 * MB)

stc_oop stc_entry_out_of_memory(void);

/* Each is the largest size of which some whole number of cells fits a block. */
static const uint16_t medium_sizes[MEDIUM_CLASSES] = {288,  336,  384,  448,  528,  624,  744,  856,  1024, 1168,
                                                      1360, 1632, 1816, 2048, 2336, 2728, 4096, 5456, 8192};

struct request {
    unsigned size_class; /* zero for a large object */
    size_t cell_size, blocks;
};

/* For each size class that has been used, the bits that its cells have in a block. */
static uintptr_t cell_starts[SIZE_CLASSES][BIT_WORDS_PER_BLOCK];

static void find_cell_starts(struct request request) {
    uintptr_t *starts = cell_starts[request.size_class];
    if (request.size_class && !starts[0]) {
        for (size_t offset = 0; offset + request.cell_size <= BLOCK_SIZE; offset += request.cell_size) {
            starts[offset / BYTES_PER_BIT / WORD_BITS] |= bit_of(offset);
        }
    }
}

static struct block *take_block(struct request request, bool is_desperate) {
    enum { SWEEPS = 4 };
    struct block *block;
    size_t sweeps = SWEEPS * request.blocks;
    do {
        block = stc_take_recyclable_block(request.size_class, is_desperate || stc_sizing.fills_tight_blocks);
    } while (!block && (is_desperate || sweeps-- > 0) && stc_sweep_some());
    if (!block) {
        block = stc_take_blocks(request.blocks, stc_heap_ceiling(request.blocks * BLOCK_SIZE));
        if (!block) {
            return NULL;
        }
        find_cell_starts(request);
        block->kind = request.size_class ? BLOCK_CELLS : BLOCK_LARGE;
        block->size_class = (uint8_t)request.size_class;
        block->cell_size = (uint16_t)request.cell_size;
        block->span = (uint32_t)request.blocks;
    }
    block->frontier = BLOCK_SIZE;
    block->next = stc_space.young;
    stc_space.young = block;
    stc_space.handed_bytes += request.blocks * BLOCK_SIZE - block->old_cells * request.cell_size;
    return block;
}

_Noreturn static void run_out_of_memory(void) {
    if (stc_thread.locks_held == 0 && !stc_thread.out_of_memory_frame) {
        stc_thread.out_of_memory_frame = __builtin_frame_address(0);
        stc_open_heap_reserve();
        stc_entry_out_of_memory();
    }
    stc_fatal("out of memory, with none left to handle that");
}

/* Unless `is_desperate`, this fails as soon as a young collection is due. */
static struct block *try_to_take_block(struct request request, bool is_desperate, bool has_collected) {
    stc_lock_space();
    bool is_due = !has_collected && stc_space.handed_bytes >= stc_sizing.young_budget;
    struct block *block = is_due ? NULL : take_block(request, is_desperate);
    stc_unlock_space();
    return block;
}

static struct block *obtain_block(struct request request) {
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
    if (!block) {
        run_out_of_memory();
    }
    return block;
}

/* The offset of the first cell from `offset` on that is old, or that is free; otherwise the end of the last cell. */
static uint32_t next_cell(const struct block *block, uint32_t offset, bool wants_old) {
    const struct bits *bits = block_bits(block);
    const uintptr_t *starts = cell_starts[block->size_class];
    for (size_t bit = offset / BYTES_PER_BIT; bit < BLOCK_SIZE / BYTES_PER_BIT; bit += WORD_BITS - bit % WORD_BITS) {
        uintptr_t old = atomic_load_explicit(&bits[bit / WORD_BITS].old, memory_order_relaxed);
        uintptr_t wanted = (wants_old ? old : starts[bit / WORD_BITS] & ~old) >> bit % WORD_BITS;
        if (wanted) {
            /* A bit covers two granules, and the cell starts at one of them. */
            uint32_t second = (uint32_t)((bit + (size_t)__builtin_ctzl(wanted)) * BYTES_PER_BIT + STC_GRANULE);
            return second - second % block->cell_size;
        }
    }
    return (uint32_t)BLOCK_SIZE - (uint32_t)BLOCK_SIZE % block->cell_size;
}

/* Points `run` at the block's next free cells from `from` on, if there are any. */
static bool find_run(struct stc_run *run, const struct block *block, const char *from) {
    char *base = block_start(block);
    uint32_t start = next_cell(block, (uint32_t)(from - base), false);
    if (start + block->cell_size > BLOCK_SIZE) {
        return false;
    }
    run->cursor = base + start;
    run->limit = base + (stc_sizing.is_stressed ? start + block->cell_size : next_cell(block, start, true));
    return true;
}

__attribute__((noinline)) static void refill(struct stc_run *run, unsigned size_class, size_t cell_size) {
    if (stc_sizing.is_stressed) {
        stc_stress_collector();
    }
    if (!run->limit || !find_run(run, block_at((uintptr_t)run->limit - 1), run->limit)) {
        *run = (struct stc_run){0};
        struct block *block = obtain_block((struct request){size_class, cell_size, 1});
        find_run(run, block, block_start(block));
    }
}

static inline void *bump(struct stc_run *run, unsigned size_class, size_t cell_size) {
    if (run->cursor == run->limit) {
        refill(run, size_class, cell_size);
    }
    char *cell = run->cursor;
    run->cursor = cell + cell_size;
    return cell;
}

static void *allocate_large(size_t size) {
    if (size > stc_space.size) {
        run_out_of_memory();
    }
    if (stc_sizing.is_stressed) {
        stc_stress_collector();
    }
    return block_start(obtain_block((struct request){0, 0, (size + BLOCK_SIZE - 1) / BLOCK_SIZE}));
}

void *stc_allocate(size_t size) {
    if (size <= STC_MAX_SMALL_SIZE) {
        return bump(&stc_mutator.runs[size / STC_GRANULE], (unsigned)(size / STC_GRANULE), size);
    }
    if (size > MAX_CELL_SIZE) {
        return allocate_large(size);
    }
    unsigned index = 0;
    while (medium_sizes[index] < size) {
        index++;
    }
    return bump(&stc_thread.medium_runs[index], SMALL_CLASSES + index, medium_sizes[index]);
}

static void retire(struct stc_run *runs, size_t count) {
    for (struct stc_run *run = runs; run < runs + count; run++) {
        if (run->limit) {
            struct block *block = block_at((uintptr_t)run->limit - 1);
            block->frontier = (uint16_t)(run->cursor - block_start(block));
            *run = (struct stc_run){0};
        }
    }
}

void stc_retire_runs(struct thread *thread) {
    retire(thread->mutator->runs, SMALL_CLASSES);
    retire(thread->medium_runs, MEDIUM_CLASSES);
}

/* No other thread can know of the object yet, so this is as safe as in a pause. */
static void make_old(stc_oop object) {
    set_state(object, STC_STATE_WATCHED);
    stc_lock_space();
    if (stc_is_marking) {
        set_marked(object);
    }
    set_old(object);
    stc_unlock_space();
}

static struct stc_object *new_object(uint32_t class_number, size_t size) {
    struct stc_object *object = stc_allocate(allocation_size(size));
    object->class_number = class_number;
    atomic_init(&object->state_and_hash, 0);
    return object;
}

static void fill_with_nil(stc_oop *slots, size_t count) {
    enum { AT_ONCE = 4 };
    static const stc_oop nils[AT_ONCE] = {STC_NIL, STC_NIL, STC_NIL, STC_NIL};
    for (; count >= AT_ONCE; count -= AT_ONCE, slots += AT_ONCE) {
        memcpy(slots, nils, sizeof nils);
    }
    while (count > 0) {
        slots[--count] = STC_NIL;
    }
}

stc_oop stc_instantiate(uint32_t class_number, size_t length) {
    const struct stc_class *class = &stc_classes[class_number];
    size_t width = element_size(class->format);
    size_t fixed_size = STC_HEADER_SIZE + (class->field_count + (width > 0)) * sizeof(stc_oop);
    size_t elements_size;
    if (__builtin_mul_overflow(length, width, &elements_size) || elements_size > stc_space.size ||
        length > (size_t)STC_INTEGER_MAX) {
        run_out_of_memory();
    }
    size_t size = fixed_size + elements_size;
    struct stc_object *object = new_object(class_number, size);
    fill_with_nil(object->fields, class->field_count);
    if (width > 0) {
        stc_oop *length_slot = &object->fields[class->field_count];
        *length_slot = stc_integer((intptr_t)length);
        if (class->format == STC_FORMAT_POINTERS || class->format == STC_FORMAT_WEAK) {
            fill_with_nil(length_slot + 1, length);
        } else {
            memset(length_slot + 1, 0, allocation_size(size) - fixed_size);
        }
    }
    if (size >= BORN_OLD_SIZE && class->format == STC_FORMAT_POINTERS) {
        make_old(stc_pointer(object));
    }
    return stc_pointer(object);
}

stc_oop stc_float(double value) {
#if STC_HAS_IMMEDIATE_FLOATS
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    bits += STC_FLOAT_BIAS;
    bits = bits << STC_FLOAT_ROTATION | bits >> (64 - STC_FLOAT_ROTATION);
    if ((bits & STC_TAG_MASK) == STC_FLOAT_TAG) {
        return bits;
    }
#endif
    struct stc_object *box = new_object(STC_CLASS_FLOAT, STC_HEADER_SIZE + sizeof value);
    memcpy(box->fields, &value, sizeof value);
    return stc_pointer(box);
}
