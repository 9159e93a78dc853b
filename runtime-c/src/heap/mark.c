#include "heap/mark.h"
#include "heap/roots.h"
#include "heap/shape.h"
#include "heap/weak.h"
#include "threads/spin.h"

enum { MOST_TAKEN = 256, PREFETCH_DEPTH = 8 };

static pthread_mutex_t pool_lock = PTHREAD_MUTEX_INITIALIZER;
static struct marker pool;
static unsigned busy_markers;
static _Atomic size_t marked_bytes;

static inline void shade_slots(struct marker *marker, stc_oop *first, stc_oop *end) {
    while (end > first) {
        shade(marker, load_slot(--end));
    }
}

/* A large object is scanned a block at a time, so that no step is long. */
static size_t scan_part(struct marker *marker, uintptr_t address) {
    struct block *block = block_at(address);
    struct slots slots = slots_of(stc_pointer(block_start(block - block->span)));
    stc_oop *end = (stc_oop *)(address + BLOCK_SIZE);
    shade_slots(marker, (stc_oop *)address, end < slots.end ? end : slots.end);
    return BLOCK_SIZE;
}

static inline size_t scan(struct marker *marker, stc_oop object) {
    const struct stc_class *class = class_of_object(object);
    struct slots slots = slots_of(object);
    size_t size = class->format == STC_FORMAT_FIXED ? (size_t)((char *)slots.end - (char *)stc_object(object))
                                                    : stc_object_size(object);
    if (class->format == STC_FORMAT_WEAK) {
        list_push(&marker->weak_arrays, object);
        shade_slots(marker, slots.first, slots.first + class->field_count);
        return size;
    }
    if (class->format == STC_FORMAT_EPHEMERON && awaits_key(object)) {
        list_push(&marker->ephemerons, object);
        return size;
    }
    if (size > BLOCK_SIZE) {
        uintptr_t second_block = (uintptr_t)stc_object(object) + BLOCK_SIZE;
        for (uintptr_t part = second_block; part < (uintptr_t)slots.end; part += BLOCK_SIZE) {
            list_push(&marker->grey, part);
        }
        if ((uintptr_t)slots.end > second_block) {
            slots.end = (stc_oop *)second_block;
            size = BLOCK_SIZE;
        }
    }
    shade_slots(marker, slots.first, slots.end);
    return size;
}

/* Items wait in a short queue between the stack and their scan, while the processor fetches them. */
static size_t drain(struct marker *marker, size_t budget) {
    uintptr_t queue[PREFETCH_DEPTH];
    size_t added = 0, removed = 0, bytes = 0;
    for (;;) {
        while (added - removed < PREFETCH_DEPTH && marker->grey.count > 0 && bytes < budget) {
            uintptr_t item = list_pop(&marker->grey);
            __builtin_prefetch((void *)item);
            queue[added++ % PREFETCH_DEPTH] = item;
        }
        if (added == removed) {
            return bytes;
        }
        uintptr_t item = queue[removed++ % PREFETCH_DEPTH];
        bytes += stc_is_pointer(item) ? scan(marker, item) : scan_part(marker, item);
    }
}

static void move_all(struct marker *to, struct marker *from) {
    stc_list_move(&to->grey, &from->grey, from->grey.count);
    stc_list_move(&to->weak_arrays, &from->weak_arrays, from->weak_arrays.count);
    stc_list_move(&to->ephemerons, &from->ephemerons, from->ephemerons.count);
}

void stc_share_marking(struct marker *marker) {
    lock_after_spinning(&pool_lock);
    move_all(&pool, marker);
    pthread_mutex_unlock(&pool_lock);
}

void stc_mark_roots(void) {
    struct list roots = {0};
    stc_find_roots(&roots, true);
    stc_find_static_roots(&roots);
    marked_bytes = 0;
    lock_after_spinning(&pool_lock);
    shade_slots(&pool, roots.items, roots.count ? roots.items + roots.count : roots.items);
    pthread_mutex_unlock(&pool_lock);
    stc_list_free(&roots);
}

bool stc_mark_some(size_t budget) {
    struct marker marker = {0};
    lock_after_spinning(&pool_lock);
    size_t half = (pool.grey.count + 1) / 2;
    stc_list_move(&marker.grey, &pool.grey, half < MOST_TAKEN ? half : MOST_TAKEN);
    busy_markers += half > 0;
    pthread_mutex_unlock(&pool_lock);
    if (half == 0) {
        return false;
    }
    marked_bytes += drain(&marker, budget);
    lock_after_spinning(&pool_lock);
    move_all(&pool, &marker);
    busy_markers--;
    pthread_mutex_unlock(&pool_lock);
    stc_list_free(&marker.grey);
    stc_list_free(&marker.weak_arrays);
    stc_list_free(&marker.ephemerons);
    return true;
}

bool stc_marking_is_idle(void) {
    lock_after_spinning(&pool_lock);
    bool is_idle = pool.grey.count == 0 && busy_markers == 0;
    pthread_mutex_unlock(&pool_lock);
    return is_idle;
}

bool stc_try_to_complete_marking(size_t budget) {
    bool is_complete = false;
    size_t bytes = 0;
    lock_after_spinning(&pool_lock);
    while (busy_markers == 0 && bytes < budget && !is_complete) {
        bytes += drain(&pool, budget - bytes);
        is_complete = pool.grey.count == 0 && !stc_resolve_ephemerons(&pool);
    }
    if (is_complete) {
        stc_clear_weak_slots(&pool);
        stc_list_free(&pool.grey);
    }
    marked_bytes += bytes;
    pthread_mutex_unlock(&pool_lock);
    return is_complete;
}

size_t stc_marked_bytes(void) { return marked_bytes; }
