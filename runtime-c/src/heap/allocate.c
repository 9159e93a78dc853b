/* Allocation. A thread owns one block of each size class that it uses, and bumps through its runs of free cells. */
#include "heap/allocate.h"
#include "heap/collector.h"
#include "heap/shape.h"
#include "heap/sizing.h"
#include "heap/statistics.h"
#include "heap/supply.h"
#include "text/text.h"

/* An Array this large starts out old, so that no pause has to scan the whole of it. */
#define BORN_OLD_SIZE (4 * MB)

stc_oop stc_entry_out_of_memory(void);

/* Each is the largest size of which some whole number of cells fits a block. */
static const uint16_t medium_sizes[MEDIUM_CLASSES] = {288,  336,  384,  448,  528,  624,  744,  856,  1024, 1168,
                                                      1360, 1632, 1816, 2048, 2336, 2728, 4096, 5456, 8192};

/* Where the cells of a size class lie in a block. It is worked out when the class is first used. */
static struct geometry {
    uint32_t size, end;
    uint32_t reciprocal; /* of the size, rounded up, in units of 2^-32 */
    uintptr_t starts[BIT_WORDS_PER_BLOCK];
} geometries[SIZE_CLASSES];

void stc_start_heap(void) {
    stc_reserve_space();
    stc_start_sizing();
    stc_start_statistics();
}

static void find_geometry(struct geometry *cells, uint32_t size) {
    cells->size = size;
    cells->reciprocal = UINT32_MAX / size + 1;
    for (; cells->end + size <= BLOCK_SIZE; cells->end += size) {
        cells->starts[cells->end / BYTES_PER_BIT / WORD_BITS] |= bit_of(cells->end);
    }
}

struct block *stc_take_new_block(struct request request, size_t ceiling) {
    struct block *block = stc_take_blocks(request.blocks, ceiling);
    if (block) {
        if (request.size_class && !geometries[request.size_class].size) {
            find_geometry(&geometries[request.size_class], (uint32_t)request.cell_size);
        }
        block->kind = request.size_class ? BLOCK_CELLS : BLOCK_LARGE;
        block->size_class = (uint8_t)request.size_class;
        block->cell_size = (uint16_t)request.cell_size;
        block->span = (uint32_t)request.blocks;
    }
    return block;
}

_Noreturn static void run_out_of_memory(void) {
    if (stc_thread.locks_held == 0 && !stc_thread.out_of_memory_frame) {
        stc_thread.out_of_memory_frame = __builtin_frame_address(0);
        stc_open_heap_reserve();
        stc_entry_out_of_memory();
    }
    stc_give_up("out of memory, with none left to handle that");
}

static struct block *obtain_block(struct request request) {
    struct block *block = stc_supply_block(request);
    if (!block) {
        run_out_of_memory();
    }
    return block;
}

/* The offset of the first cell from `offset` on that is old, or that is free; otherwise the end of the last cell. */
static ALWAYS_INLINE uint32_t next_cell(const struct geometry *cells, const struct bits *bits, uint32_t offset,
                                        bool wants_old) {
    for (size_t bit = offset / BYTES_PER_BIT; bit < BLOCK_SIZE / BYTES_PER_BIT; bit += WORD_BITS - bit % WORD_BITS) {
        uintptr_t old = atomic_load_explicit(&bits[bit / WORD_BITS].old, memory_order_relaxed);
        uintptr_t wanted = (wants_old ? old : cells->starts[bit / WORD_BITS] & ~old) >> bit % WORD_BITS;
        if (wanted) {
            /* A bit covers two granules, and the cell starts at one of them. */
            uint64_t second = (bit + (size_t)__builtin_ctzl(wanted)) * BYTES_PER_BIT + STC_GRANULE;
            return (uint32_t)(second * cells->reciprocal >> 32) * cells->size;
        }
    }
    return cells->end;
}

/* Points `run` at the next free cells from `offset` on in the block at `base`, if there are any. */
static ALWAYS_INLINE bool find_run(struct stc_run *run, const struct geometry *cells, char *base, uint32_t offset) {
    const struct bits *bits = bits_of((uintptr_t)base);
    uint32_t start = next_cell(cells, bits, offset, false);
    if (start == cells->end) {
        return false;
    }
    run->cursor = base + start;
    run->limit = base + (stc_sizing.is_stressed ? start + cells->size : next_cell(cells, bits, start, true));
    return true;
}

__attribute__((noinline)) static void start_block(struct stc_run *run, unsigned size_class, size_t cell_size) {
    *run = (struct stc_run){0};
    struct block *block = obtain_block((struct request){size_class, cell_size, 1});
    find_run(run, &geometries[size_class], block_start(block), 0);
}

__attribute__((noinline)) static void refill(struct stc_run *run, unsigned size_class, size_t cell_size) {
    if (stc_sizing.is_stressed) {
        stc_stress_collector();
    }
    uint32_t offset = (uintptr_t)run->limit % BLOCK_SIZE; /* zero with no block, or at the very end of one */
    if (offset == 0 || !find_run(run, &geometries[size_class], run->limit - offset, offset)) {
        start_block(run, size_class, cell_size);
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

static void *allocate_medium_or_large(size_t size) {
    if (size > MAX_CELL_SIZE) {
        return allocate_large(size);
    }
    unsigned index = 0;
    while (medium_sizes[index] < size) {
        index++;
    }
    return bump(&stc_thread.medium_runs[index], SMALL_CLASSES + index, medium_sizes[index]);
}

static ALWAYS_INLINE void *allocate(size_t size) {
    unsigned size_class = (unsigned)(size / STC_GRANULE);
    return size <= STC_MAX_SMALL_SIZE ? bump(&stc_mutator.runs[size_class], size_class, size)
                                      : allocate_medium_or_large(size);
}

void *stc_allocate(size_t size) { return allocate(size); }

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
    memset(thread->batches, 0, sizeof thread->batches);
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

static ALWAYS_INLINE struct stc_object *new_object(uint32_t class_number, size_t size) {
    struct stc_object *object = allocate(allocation_size(size));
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
    for (size_t i = 0; i < class->raw_count; i++) {
        object->fields[i] = (stc_oop)STC_NIL_DOUBLE;
    }
    if (width > 0) {
        stc_oop *length_slot = &object->fields[class->field_count];
        *length_slot = stc_integer((intptr_t)length);
        if (holds_values(class->format)) {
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

stc_oop stc_new_unwritten_string(size_t length) {
    const size_t fixed_size = STC_HEADER_SIZE + STC_STRING_BYTES * sizeof(stc_oop);
    if (length > STC_MAX_SMALL_SIZE - fixed_size) {
        return stc_instantiate(STC_CLASS_STRING, length);
    }
    struct stc_object *string = new_object(STC_CLASS_STRING, fixed_size + length);
    /* This zeroes the padding. In an empty String it lands on the fields, which come next. */
    memset((char *)string + allocation_size(fixed_size + length) - STC_GRANULE, 0, STC_GRANULE);
    string->fields[STC_STRING_WIDE] = STC_NIL;
    string->fields[STC_STRING_LENGTH] = stc_integer((intptr_t)length);
    return stc_pointer(string);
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
