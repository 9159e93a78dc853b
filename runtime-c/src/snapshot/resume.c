/* Makes an image the start of the heap, and hands Smalltalk the objects that are to be told of it. */
#include "snapshot/resume.h"
#include "heap/allocate.h"
#include "heap/roots.h"
#include "heap/sizing.h"
#include "snapshot/executable.h"
#include <sys/mman.h>

stc_oop stc_entry_resume(void);

bool stc_can_resume;

static const struct image *image;
static uintptr_t heap_shift, executable_shift;

static stc_oop untold; /* an Array, until all have been told */
static size_t told_count;

bool stc_find_snapshot(void) {
    stc_can_resume = true;
    image = stc_own_image();
    if (image && image->record_count > FEW_BLOCKS) {
        stc_space.base = (char *)image->heap_base;
    }
    return image != NULL;
}

static stc_oop adjusted(stc_oop value) {
    if (!stc_is_pointer(value)) {
        return value;
    }
    return value + (value - image->heap_base < image->blocks_size ? heap_shift : executable_shift);
}

/* It writes only what changes, so that other pages stay shared with the file. */
static void adjust(stc_oop object) {
    struct slots slots = slots_of(object);
    for (stc_oop *slot = slots.first; slot < slots.end; slot++) {
        if (adjusted(*slot) != *slot) {
            *slot = adjusted(*slot);
        }
    }
    if (executable_shift && code_of(object)) {
        *code_of(object) += executable_shift;
    }
}

static void move_blocks_to_heap(void) {
    if (image->blocks_size > stc_space.size) {
        stc_fatal("there is no address space for the snapshot's objects");
    }
    char *blocks = (char *)image + image->blocks_offset;
    size_t size = image->blocks_size;
    if (mremap(blocks, size, size, MREMAP_MAYMOVE | MREMAP_FIXED, stc_space.base) == MAP_FAILED) {
        memcpy(stc_space.base, blocks, size);
    }
}

/* Most blocks are as full as the last of their size, whose bits then serve again. */
static void make_objects_old(struct block *block, const struct block *earlier) {
    if (block->kind == BLOCK_CELLS && earlier && earlier->old_cells == block->old_cells) {
        memcpy(block_bits(block), block_bits(earlier), BIT_WORDS_PER_BLOCK * sizeof(struct bits));
    } else {
        for (size_t i = 0; i < block->old_cells; i++) {
            set_old((uintptr_t)block_start(block) + i * block->cell_size);
        }
    }
    stc_space.old_bytes += block->old_cells * block_cell_size(block);
}

/* The heap is empty, so it hands its blocks out in the image's order. */
static void adopt_blocks(void) {
    const struct block *latest[SIZE_CLASSES] = {0};
    for (size_t index = 0; index < image->record_count; index += image->records[index].span) {
        struct block_record record = image->records[index];
        struct block *block =
            stc_take_new_block((struct request){record.size_class, record.cell_size, record.span}, SIZE_MAX);
        block->old_cells = record.object_count;
        make_objects_old(block, latest[record.size_class]);
        latest[record.size_class] = block;
        bool has_moved = heap_shift || (executable_shift && record.refers_to_executable);
        for (size_t i = 0; has_moved && i < record.object_count; i++) {
            adjust(stc_pointer(block_start(block) + i * record.cell_size));
        }
    }
}

static bool refers_to_heap(stc_oop object) {
    struct slots slots = slots_of(object);
    while (slots.first < slots.end && !is_heap_pointer(*slots.first)) {
        slots.first++;
    }
    return slots.first < slots.end;
}

static void restore_static_objects(void) {
    memcpy(stc_static_objects, (const char *)image + image->static_offset, stc_static_objects_size);
    stc_oop first = stc_pointer(stc_static_objects);
    for (stc_oop object = first; object - first < stc_static_objects_size; object = next_static_object(object)) {
        adjust(object);
        if (refers_to_heap(object)) {
            stc_add_static_root(object);
        }
    }
}

/* Only this frame keeps the image's root alive while the Array is made. */
static void list_objects_to_tell(void) {
    const stc_oop *told = (const stc_oop *)((const char *)image + image->told_offset);
    volatile stc_oop root = adjusted(image->root);
    stc_add_root(&untold);
    untold = stc_instantiate(STC_CLASS_ARRAY, image->told_count);
    for (size_t i = 0; i < image->told_count; i++) {
        stc_store_element(untold, i, adjusted(told[i]));
    }
    (void)root;
}

void stc_resume_snapshot(void) {
    heap_shift = (uintptr_t)stc_space.base - image->heap_base;
    executable_shift = stc_executable_base() - image->executable_base;
    move_blocks_to_heap();
    stc_lock_space();
    adopt_blocks();
    restore_static_objects();
    stc_size_after_marking(stc_space.old_bytes);
    stc_unlock_space();
    stc_restore_symbols((struct stc_symbol_table){adjusted(image->symbols.array), image->symbols.count});
    stc_hashes_reserved = image->hashes_reserved;
    list_objects_to_tell();
    stc_entry_resume();
}

/* The next object that understands the selector which the snapshot was written with, or nil. */
stc_oop stc_snapshot_next(stc_oop receiver) {
    (void)receiver;
    if (untold && told_count < stc_length(untold)) {
        return ((stc_oop *)stc_elements(untold))[told_count++];
    }
    untold = 0;
    return STC_NIL;
}
