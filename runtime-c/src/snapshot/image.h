/* A snapshot is a copy of the running executable with one more segment, the image:
 *
 *     header | block records | static objects | objects to tell | padding to a page | heap blocks
 *
 * The heap blocks are laid out as the allocator lays them out, so resuming moves their pages to the start of the heap,
 * where they are old objects like any others. The static objects replace the executable's own.
 *
 * Addresses in the image assume that the heap and the executable lie where the header says. If they do, no page of the
 * blocks is touched until the program uses it; if not, the addresses are adjusted first. Only the executable that wrote
 * an image ever reads it, so the format needs no version. */
#pragma once
#include "heap/shape.h"
#include "heap/space.h"
#include "system/digest.h"
#include "text/symbols.h"

#define IMAGE_MAGIC UINT64_C(0x50414E5320435453) /* "STC SNAP" */
#define IMAGE_ALIGNMENT (4 * KB)

/* Adjusting this many blocks takes too little time to be worth giving up a random address. */
enum { FEW_BLOCKS = 64 };

/* A block of cells, filled from its start, or all the blocks of a large object. */
struct block_record {
    uint32_t span;
    uint16_t cell_size, object_count;
    uint8_t size_class;
    bool refers_to_executable;
};

struct image {
    uint64_t magic;
    uint64_t digest; /* see stc_digest_of_image */
    uintptr_t heap_base, executable_base;
    size_t record_count, static_offset, told_offset, told_count, blocks_offset, blocks_size;
    stc_oop root;
    struct stc_symbol_table symbols;
    uint32_t hashes_reserved;
    struct block_record records[];
};

/* An image on its way to a file. Its tables reach up to `blocks_offset`. */
struct captured_image {
    struct image *tables;
    char *blocks;
    size_t reserved_size; /* of the mapping that holds the blocks */
    bool wants_fixed_executable;
};

/* In a pause: copies what the static objects, the Symbols and `root` reach, and lists those objects that understand
 * `selector`. Answers zero, ENOMEM, or EXDEV if one of them refers to a loaded library. */
int stc_capture_image(struct captured_image *image, stc_oop root, stc_oop selector);

/* For use whether or not the capture succeeded. */
void stc_discard_image(struct captured_image *image);

/* Of the tables after `digest`, and of the blocks if they are few: many would take longer to read than all of start-up.
 */
static inline uint64_t stc_digest_of_image(const struct image *image, const char *blocks) {
    size_t start = offsetof(struct image, heap_base);
    uint64_t digest = stc_digest(0, (const char *)image + start, image->blocks_offset - start);
    return image->record_count > FEW_BLOCKS ? digest : stc_digest(digest, blocks, image->blocks_size);
}

static inline size_t round_up(size_t size, size_t unit) { return (size + unit - 1) / unit * unit; }

static inline stc_oop next_static_object(stc_oop object) { return object + allocation_size(stc_object_size(object)); }

/* The field with a block's code, or null for any other object. The code itself is null if the block never runs. */
static inline stc_oop *code_of(stc_oop object) {
    stc_oop *first = stc_object(object)->fields;
    return class_of_object(object)->format == STC_FORMAT_CLOSURE && *first ? first : NULL;
}
