/* The slow path of the write barrier. A small object is noted whole, and is then unwatched, so that further stores are
 * free. A large one is noted slot by slot, until stores into large objects have cost as much as scanning it would. */
#include "heap/barrier.h"
#include "heap/collector.h"
#include "heap/shape.h"

enum {
    SMALL_OBJECT_SLOTS = 16,
    LARGEST_UNWATCHED_SLOTS = 32 * 1024,
    SLOTS_SCANNED_PER_STORE = 4,
    /* More than this many, from one thread, would make for a long pause. */
    MOST_WRITTEN_SLOTS = 128 * 1024,
    /* Each item is likely to miss the cache, which costs as much as scanning this many slots in a row. */
    SLOTS_PER_ITEM = 8,
};

static struct list orphans;

static void note(uintptr_t item, size_t slot_count) {
    list_push(&stc_thread.written, item);
    stc_thread.written_slots += SLOTS_PER_ITEM + slot_count;
    if (stc_thread.written_slots > MOST_WRITTEN_SLOTS && !stc_thread.wants_collection) {
        stc_thread.wants_collection = true;
        request_poll(&stc_thread);
    }
}

static inline bool note_whole_if_cheaper(stc_oop object, size_t store_count) {
    struct slots slots = slots_of(object);
    size_t slot_count = (size_t)(slots.end - slots.first);
    unsigned state = state_of(object);
    if (slot_count > SMALL_OBJECT_SLOTS && !(state & STC_STATE_STATIC)) {
        if (slot_count > LARGEST_UNWATCHED_SLOTS) {
            return false;
        }
        stc_thread.barrier_credit += store_count * SLOTS_SCANNED_PER_STORE;
        if (stc_thread.barrier_credit < slot_count) {
            return false;
        }
        stc_thread.barrier_credit = 0;
    }
    set_state(object, state & ~STC_STATE_WATCHED);
    note(object, slot_count);
    return true;
}

static inline void note_slot_if_needed(stc_oop *slot) {
    stc_oop value = load_slot(slot);
    if (is_heap_pointer(value) && !(stc_is_marking ? is_marked(value) : is_old(value))) {
        note((uintptr_t)slot, 0);
    }
}

void stc_remember(stc_oop object, stc_oop *slot) {
    if ((state_of(object) & STC_STATE_WATCHED) && !note_whole_if_cheaper(object, 1)) {
        note_slot_if_needed(slot);
    }
}

void stc_remember_range(stc_oop object, stc_oop *first, size_t count) {
    if ((state_of(object) & STC_STATE_WATCHED) && !note_whole_if_cheaper(object, count)) {
        for (size_t i = 0; i < count; i++) {
            note_slot_if_needed(&first[i]);
        }
    }
}

void stc_adopt_written(struct thread *thread) {
    stc_list_move(&orphans, &thread->written, thread->written.count);
    stc_list_free(&thread->written);
}

void stc_gather_written(struct list *all) {
    stc_list_move(all, &orphans, orphans.count);
    for (struct thread *thread = stc_active_threads; thread; thread = thread->next_active) {
        stc_list_move(all, &thread->written, thread->written.count);
        thread->written_slots = 0;
        thread->wants_collection = false;
    }
}
