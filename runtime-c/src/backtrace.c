#include "backtrace.h"
#include "code_map.h"
#include "text/text.h"
#include "thread.h"

enum { VALUES_IN_FRAME = 3, MAX_TEXT_SIZE = 4096 };

const struct stc_code_map *_Atomic stc_moved_code_map;

#ifdef STC_OPEN
#include "open/code_maps.h"
#else
static uintptr_t first_text(void) { return (uintptr_t)stc_follow(&stc_code_map_1.text); }

/* Addresses are kept as distances from there. */
static uint32_t packed(uintptr_t address) { return (uint32_t)(address - first_text()); }
static uintptr_t unpacked(uint32_t address) { return first_text() + address; }

/* The map of the code that `address` is in, or null. */
static const struct stc_code_map *map_at(uintptr_t address) {
    const struct stc_code_map *map =
        address - first_text() > stc_code_map_1.text_size ? stc_moved_code_map : &stc_code_map_1;
    return map && address - (uintptr_t)stc_follow(&map->text) <= map->text_size ? map : NULL;
}
#endif

/* Counts the frames, and stores them unless `addresses` is null. Foreign code may keep anything in the frame pointer's
 * register, so at a link that does not lead up its segment the walk goes on where the next segment called C. */
static size_t walk(const struct stc_machine_frame *frame, const struct stc_segment *segment, uint32_t *addresses,
                   size_t limit) {
    uintptr_t below = (uintptr_t)frame;
    size_t count = 0;
    while (count < limit) {
        if (map_at(frame->return_address)) {
            if (addresses) {
                addresses[count] = packed(frame->return_address);
            }
            count++;
        }
        uintptr_t caller = (uintptr_t)frame->caller;
        if (caller > below && caller <= (uintptr_t)segment->top - sizeof *frame && caller % sizeof caller == 0) {
            frame = frame->caller;
            below = caller;
        } else if (segment->outer && segment->outer->is_calling_c) {
            segment = segment->outer;
            frame = &segment->departure.frame;
            below = (uintptr_t)segment->pointer - 1;
        } else {
            break;
        }
    }
    return count;
}

stc_oop stc_stack_addresses(stc_oop receiver, stc_oop limit) {
    (void)receiver;
    const struct stc_machine_frame *frame = __builtin_frame_address(0);
    bool valid = stc_is_integer(limit) && stc_integer_value(limit) > 0;
    size_t count = walk(frame, stc_current_segment(), NULL, valid ? (size_t)stc_integer_value(limit) : 0);
    stc_oop addresses = stc_instantiate(STC_CLASS_BYTE_ARRAY, count * sizeof(uint32_t));
    walk(frame, stc_current_segment(), stc_elements(addresses), count);
    return addresses;
}

#ifdef STC_OPEN
size_t stc_walk_stopped(struct stc_segment *segment, uint32_t *addresses, size_t limit) {
    /* A walk that cannot leave an inner segment goes on where this one has called C. */
    static const struct stc_machine_frame nowhere;
    struct stc_segment inner = {.outer = segment};
    return segment->is_calling_c ? walk(&nowhere, &inner, addresses, limit)
                                 : walk((const struct stc_machine_frame *)segment->pointer, segment, addresses, limit);
}
#endif

static uint32_t read_number(const uint8_t **cursor) {
    uint32_t number = 0;
    for (unsigned shift = 0;; shift += 7) {
        uint8_t byte = *(*cursor)++;
        number |= (uint32_t)(byte & 0x7F) << shift;
        if (byte < 0x80) {
            return number;
        }
    }
}

static const uint8_t *read_reference(const uint8_t *entry, const uint8_t **cursor) {
    uint32_t distance = read_number(cursor);
    return distance ? entry - distance : NULL;
}

/* The pool's entry for the call that returns to `return_address`, or null. */
static const uint8_t *position_at(uintptr_t return_address) {
    const struct stc_code_map *map = map_at(return_address);
    if (!map) {
        return NULL;
    }
    uint32_t address = (uint32_t)(return_address - (uintptr_t)stc_follow(&map->text));
    uint32_t next_chunk = 0;
    for (uint32_t above = map->chunk_count; next_chunk < above;) {
        uint32_t middle = (next_chunk + above) / 2;
        if (map->chunks[middle].address <= address) {
            next_chunk = middle + 1;
        } else {
            above = middle;
        }
    }
    if (next_chunk == 0) {
        return NULL;
    }
    const uint8_t *sites = (const uint8_t *)&map->chunks[map->chunk_count];
    const uint8_t *end = sites + (next_chunk < map->chunk_count ? map->chunks[next_chunk].offset : map->sites_size);
    uint32_t site = map->chunks[next_chunk - 1].address;
    uint32_t position = 0;
    for (const uint8_t *cursor = sites + map->chunks[next_chunk - 1].offset; cursor < end;) {
        site += read_number(&cursor);
        uint32_t step = read_number(&cursor);
        position += step >> 1 ^ -(step & 1);
        if (site == address) {
            return sites + map->sites_size + position;
        }
    }
    return NULL;
}

/* The text at `cursor`, in the pool's `entry`. It is put together from its end, and loses its start if too long. */
static stc_oop string_of(const uint8_t *entry, const uint8_t *cursor) {
    char buffer[MAX_TEXT_SIZE];
    size_t start = sizeof buffer;
    while (entry) {
        const uint8_t *prefix = read_reference(entry, &cursor);
        for (size_t left = strlen((const char *)cursor); left > 0 && start > 0;) {
            buffer[--start] = (char)cursor[--left];
        }
        entry = cursor = prefix;
    }
    return stc_string_from_utf8(buffer + start, sizeof buffer - start);
}

static void store_frame(stc_oop frames, size_t index, const uint8_t *method, uint32_t line) {
    stc_oop *slots = (stc_oop *)stc_elements(frames) + index * VALUES_IN_FRAME;
    const uint8_t *name = method;
    const uint8_t *file = read_reference(method, &name);
    stc_store(frames, &slots[0], string_of(method, name));
    stc_store(frames, &slots[1], string_of(file, file));
    slots[2] = stc_integer((intptr_t)line);
}

/* Counts the frames, and stores the first `room` of them. */
static size_t decode(const uint32_t *addresses, size_t address_count, stc_oop frames, size_t room) {
    size_t count = 0;
    for (size_t i = 0; i < address_count; i++) {
        for (const uint8_t *position = position_at(unpacked(addresses[i])); position; count++) {
            const uint8_t *cursor = position;
            uint32_t line = read_number(&cursor);
            const uint8_t *method = position - read_number(&cursor);
            if (count < room) {
                store_frame(frames, count, method, line);
            }
            position = read_reference(position, &cursor);
        }
    }
    return count;
}

stc_oop stc_stack_frames(stc_oop receiver, stc_oop addresses) {
    (void)receiver;
    if (stc_class_number(addresses) != STC_CLASS_BYTE_ARRAY) {
        return stc_instantiate(STC_CLASS_ARRAY, 0);
    }
    /* A private copy, so that both passes see the same addresses whatever other processes do. */
    size_t size = stc_length(addresses);
    uint32_t *copy = stc_elements(stc_instantiate(STC_CLASS_BYTE_ARRAY, size));
    memcpy(copy, stc_elements(addresses), size);
    size_t count = decode(copy, size / sizeof *copy, STC_NIL, 0);
    stc_oop frames = stc_instantiate(STC_CLASS_ARRAY, count * VALUES_IN_FRAME);
    decode(copy, size / sizeof *copy, frames, count);
    return frames;
}
