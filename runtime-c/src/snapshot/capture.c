/* Copies the reachable objects into an image, which leaves the heap as it was. Stacks are not roots. */
#include "heap.h"
#include "lookup.h"
#include "snapshot/executable.h"
#include <errno.h>
#include <stdlib.h>
#include <sys/mman.h>

/* An address that the system's own choices keep away from. */
#define HEAP_BASE ((uintptr_t)(sizeof(void *) == 8 ? UINT64_C(1) << 45 : 0x60000000))

enum answer { NOT_ASKED, UNDERSTANDS, DOES_NOT_UNDERSTAND };

struct capture {
    char *blocks, *static_objects;
    size_t block_count;
    struct block_record *records;                   /* one for each block; those inside a large object are empty */
    struct block_record *open[SIZE_CLASSES];        /* the block of each size that is being filled */
    uint32_t *places;                               /* beside the heap: each copy's offset in granules, plus one */
    struct list unscanned, weak_arrays, ephemerons; /* of copies, which still refer to the originals */
    struct list told;
    stc_oop selector;
    uint8_t *answers; /* for each class */
    uintptr_t executable_shift;
    bool refers_to_library;
};

static uint32_t *place_of(const struct capture *capture, stc_oop original) {
    return &capture->places[space_offset(original) / BYTES_PER_BIT];
}

static bool survives(const struct capture *capture, stc_oop value) {
    return !is_heap_pointer(value) || *place_of(capture, value);
}

/* The offset of room for an object of the same size as those in `home`. */
static size_t make_room(struct capture *capture, const struct block *home) {
    struct block_record *record = capture->open[home->size_class];
    if (!record || home->kind == BLOCK_LARGE || (record->object_count + 1U) * (size_t)home->cell_size > BLOCK_SIZE) {
        record = capture->open[home->size_class] = &capture->records[capture->block_count];
        *record =
            (struct block_record){.span = home->span, .cell_size = home->cell_size, .size_class = home->size_class};
        capture->block_count += home->span;
    }
    return (size_t)(record - capture->records) * BLOCK_SIZE + (size_t)record->object_count++ * record->cell_size;
}

static void admit(struct capture *capture, stc_oop copy, stc_oop address_in_image) {
    uint8_t *answer = &capture->answers[stc_object(copy)->class_number];
    if (*answer == NOT_ASKED) {
        *answer = stc_responds_to(copy, capture->selector) == STC_TRUE ? UNDERSTANDS : DOES_NOT_UNDERSTAND;
    }
    if (*answer == UNDERSTANDS) {
        list_push(&capture->told, address_in_image);
    }
    set_state(copy, (state_of(copy) & ~STATE_ROOT) | STC_STATE_WATCHED);
    list_push(&capture->unscanned, copy);
}

/* The address that a heap object has in the image. It is copied the first time. */
static stc_oop forward(struct capture *capture, stc_oop original) {
    uint32_t *place = place_of(capture, original);
    if (!*place) {
        size_t offset = make_room(capture, block_at(original));
        *place = (uint32_t)(offset / STC_GRANULE + 1);
        memcpy(capture->blocks + offset, stc_object(original), stc_object_size(original));
        admit(capture, stc_pointer(capture->blocks + offset), HEAP_BASE + offset + STC_POINTER_TAG);
    }
    return HEAP_BASE + (size_t)(*place - 1) * STC_GRANULE + STC_POINTER_TAG;
}

static void translate_into_executable(struct capture *capture, stc_oop copy, stc_oop *slot) {
    capture->refers_to_library |= !stc_executable_contains(*slot);
    *slot += capture->executable_shift;
    if (!(state_of(copy) & STC_STATE_STATIC)) {
        capture->records[(copy - (uintptr_t)capture->blocks) / BLOCK_SIZE].refers_to_executable = true;
    }
}

static void translate(struct capture *capture, stc_oop copy, struct slots slots) {
    for (stc_oop *slot = slots.first; slot < slots.end; slot++) {
        if (is_heap_pointer(*slot)) {
            *slot = forward(capture, *slot);
        } else if (stc_is_pointer(*slot)) {
            translate_into_executable(capture, copy, slot);
        }
    }
}

/* An ephemeron that mourns keeps its key, and is mourned after resuming. */
static void scan(struct capture *capture, stc_oop copy) {
    const struct stc_class *class = class_of_object(copy);
    struct slots slots = slots_of(copy);
    if (class->format == STC_FORMAT_EPHEMERON && class->field_count > 0 && !(state_of(copy) & STATE_MOURNS)) {
        list_push(&capture->ephemerons, copy);
        return;
    }
    if (class->format == STC_FORMAT_WEAK) {
        list_push(&capture->weak_arrays, copy);
        slots.end = slots.first + class->field_count;
    } else if (code_of(copy)) {
        translate_into_executable(capture, copy, code_of(copy));
    }
    translate(capture, copy, slots);
}

static void release_ephemerons(struct capture *capture) {
    struct list *waiting = &capture->ephemerons;
    size_t count = waiting->count;
    waiting->count = 0;
    for (size_t i = 0; i < count; i++) {
        stc_oop copy = waiting->items[i];
        if (survives(capture, stc_object(copy)->fields[0])) {
            translate(capture, copy, slots_of(copy));
        } else {
            waiting->items[waiting->count++] = copy;
        }
    }
}

static void trace(struct capture *capture) {
    while (capture->unscanned.count > 0) {
        scan(capture, list_pop(&capture->unscanned));
        if (capture->unscanned.count == 0) {
            release_ephemerons(capture);
        }
    }
}

static void clear_weak_slots(struct capture *capture) {
    while (capture->ephemerons.count > 0) {
        struct slots slots = slots_of(list_pop(&capture->ephemerons));
        for (stc_oop *slot = slots.first; slot < slots.end; slot++) {
            *slot = STC_NIL;
        }
    }
    while (capture->weak_arrays.count > 0) {
        stc_oop copy = list_pop(&capture->weak_arrays);
        struct slots elements = {stc_elements(copy), slots_of(copy).end};
        for (stc_oop *slot = elements.first; slot < elements.end; slot++) {
            *slot = survives(capture, *slot) ? *slot : STC_NIL;
        }
        translate(capture, copy, elements);
    }
}

static void admit_static_objects(struct capture *capture) {
    memcpy(capture->static_objects, stc_static_objects, stc_static_objects_size);
    stc_oop first = stc_pointer(capture->static_objects);
    for (stc_oop copy = first; copy - first < stc_static_objects_size; copy = next_static_object(copy)) {
        admit(capture, copy, stc_pointer(stc_static_objects) + (copy - first) + capture->executable_shift);
    }
}

/* Null if there is no memory. */
static struct image *make_tables(const struct capture *capture, stc_oop root, struct stc_symbol_table symbols) {
    struct image header = {
        .magic = IMAGE_MAGIC,
        .heap_base = HEAP_BASE,
        .executable_base = stc_fixed_executable_base(),
        .record_count = capture->block_count,
        .told_count = capture->told.count,
        .blocks_size = capture->block_count * BLOCK_SIZE,
        .root = root,
        .symbols = symbols,
        .hashes_reserved = stc_hashes_reserved,
    };
    size_t records_size = header.record_count * sizeof(struct block_record);
    header.static_offset = round_up(sizeof header + records_size, STC_GRANULE);
    header.told_offset = header.static_offset + stc_static_objects_size;
    header.blocks_offset = round_up(header.told_offset + header.told_count * sizeof(stc_oop), IMAGE_ALIGNMENT);
    struct image *tables = calloc(1, header.blocks_offset);
    if (tables) {
        *tables = header;
        memcpy(tables->records, capture->records, records_size);
        memcpy((char *)tables + header.static_offset, capture->static_objects, stc_static_objects_size);
        memcpy((char *)tables + header.told_offset, capture->told.items, header.told_count * sizeof(stc_oop));
    }
    return tables;
}

static int fill_image(struct captured_image *image, struct capture *capture, stc_oop root) {
    /* The compiler follows these one by one, so it must know of every place that they reach. */
    capture->answers[STC_CLASS_BLOCK_CLOSURE] = capture->answers[STC_CLASS_CELL] = DOES_NOT_UNDERSTAND;
    capture->answers[STC_CLASS_SYMBOL] = DOES_NOT_UNDERSTAND;
    struct stc_symbol_table symbols = stc_save_symbols();
    symbols.array = symbols.array ? forward(capture, symbols.array) : 0;
    root = is_heap_pointer(root) ? forward(capture, root) : STC_NIL;
    admit_static_objects(capture);
    trace(capture);
    clear_weak_slots(capture);
    if (capture->refers_to_library) {
        return EXDEV;
    }
    size_t referring = 0;
    for (size_t i = 0; i < capture->block_count; i++) {
        referring += capture->records[i].refers_to_executable ? capture->records[i].span : 0;
    }
    image->wants_fixed_executable = referring > FEW_BLOCKS;
    image->tables = make_tables(capture, root, symbols);
    if (!image->tables) {
        return ENOMEM;
    }
    image->tables->digest = stc_digest_of_image(image->tables, image->blocks);
    return 0;
}

/* Objects keep their size classes, so the image needs no more blocks than the heap uses. */
int stc_capture_image(struct captured_image *image, stc_oop root, stc_oop selector) {
    stc_lock_space();
    size_t most = stc_space.used_bytes;
    size_t extent = stc_space.block_count * BLOCK_SIZE;
    stc_unlock_space();
    char *blocks = mmap(NULL, most, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (blocks == MAP_FAILED) {
        return ENOMEM;
    }
    *image = (struct captured_image){.blocks = blocks, .reserved_size = most};
    struct capture capture = {
        .blocks = blocks,
        .static_objects = malloc(stc_static_objects_size),
        .records = calloc(most / BLOCK_SIZE, sizeof *capture.records),
        .places = most / STC_GRANULE < UINT32_MAX ? calloc(extent / BYTES_PER_BIT, sizeof *capture.places) : NULL,
        .selector = selector,
        .answers = calloc(stc_class_count, sizeof *capture.answers),
        .executable_shift = stc_fixed_executable_base() - stc_executable_base(),
    };
    bool has_memory = capture.static_objects && capture.records && capture.places && capture.answers;
    int error = has_memory ? fill_image(image, &capture, root) : ENOMEM;
    free(capture.static_objects);
    free(capture.records);
    free(capture.places);
    free(capture.answers);
    stc_list_free(&capture.unscanned);
    stc_list_free(&capture.weak_arrays);
    stc_list_free(&capture.ephemerons);
    stc_list_free(&capture.told);
    return error;
}

void stc_discard_image(struct captured_image *image) {
    if (image->blocks) {
        munmap(image->blocks, image->reserved_size);
    }
    free(image->tables);
}
