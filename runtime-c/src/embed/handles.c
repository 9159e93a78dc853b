#include "embed/handles.h"
#include "heap.h"
#include "threads/spin.h"

enum { PAGE_BITS = 11, PAGE_ENTRIES = 1 << PAGE_BITS, INDEX_BITS = 2 * PAGE_BITS + (sizeof(void *) == 8 ? 3 : 0) };
enum { INDEX_MASK = (1 << INDEX_BITS) - 1, PAGES = 1 << (INDEX_BITS - PAGE_BITS) };

/* Two elements of a page. All but the holder are SmallIntegers, which need no barrier. */
struct entry {
    stc_oop handle; /* while it is free, the one that it will have next */
    stc_oop holder; /* while it is free, the index of the next free entry */
};

/* Its holder never allocates or polls, so a running thread may wait for it. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

/* An Array of pages, which are Arrays. Index zero is not used. */
static stc_oop directory;
static _Atomic uintptr_t used_count = 1;
static uintptr_t first_free;

static stc_oop *page_slot(uintptr_t index) { return (stc_oop *)stc_elements(directory) + (index >> PAGE_BITS); }

static struct entry *entry_at(uintptr_t index) {
    return (struct entry *)stc_elements(*page_slot(index)) + index % PAGE_ENTRIES;
}

static stc_oop load(const stc_oop *slot) { return __atomic_load_n(slot, __ATOMIC_ACQUIRE); }

static void put(stc_oop *slot, uintptr_t number) {
    __atomic_store_n(slot, stc_integer((intptr_t)(number & STC_INTEGER_MAX)), __ATOMIC_RELEASE);
}

/* Lets go of the lock while it allocates, so the caller must look again at what is missing. */
static stc_oop new_array_unlocked(size_t length) {
    pthread_mutex_unlock(&lock);
    stc_oop array = stc_instantiate(STC_CLASS_ARRAY, length);
    lock_after_spinning(&lock);
    return array;
}

static void make_room(void) {
    if (!directory) {
        stc_oop pages = new_array_unlocked(PAGES);
        if (!directory) {
            directory = pages;
            stc_add_root(&directory);
        }
    }
    while (!first_free && used_count <= INDEX_MASK && *page_slot(used_count) == STC_NIL) {
        stc_oop *slot = page_slot(used_count);
        stc_oop page = new_array_unlocked(PAGE_ENTRIES * sizeof(struct entry) / sizeof(stc_oop));
        if (*slot == STC_NIL) {
            stc_store(directory, slot, page);
        }
    }
}

/* Zero if there is none. Serial numbers start from a number that differs between worlds. */
static uintptr_t take_entry(void) {
    uintptr_t index = first_free;
    if (index) {
        first_free = (uintptr_t)stc_integer_value(entry_at(index)->holder);
    } else if (used_count <= INDEX_MASK) {
        index = used_count;
        uintptr_t serial = (uint32_t)((uintptr_t)&directory * UINT32_C(0x9E3779B1)) >> 16;
        put(&entry_at(index)->handle, serial << INDEX_BITS | index);
        used_count++;
    }
    return index;
}

stc_oop stc_new_handle(stc_oop holder) {
    stc_oop handle = STC_FAILED;
    lock_after_spinning(&lock);
    make_room();
    uintptr_t index = take_entry();
    if (index) {
        stc_store(*page_slot(index), &entry_at(index)->holder, holder);
        handle = entry_at(index)->handle;
    }
    pthread_mutex_unlock(&lock);
    return handle;
}

static stc_oop holder_of(uintptr_t handle) {
    uintptr_t index = handle & INDEX_MASK;
    if (index == 0 || index >= used_count) {
        return STC_FAILED;
    }
    const struct entry *entry = entry_at(index);
    stc_oop holder = load(&entry->holder);
    bool is_live = stc_is_pointer(holder) && (uintptr_t)stc_integer_value(load(&entry->handle)) == handle;
    return is_live ? holder : STC_FAILED;
}

stc_oop stc_holder_of_handle(stc_oop receiver, stc_oop handle) {
    (void)receiver;
    return stc_is_integer(handle) ? holder_of((uintptr_t)stc_integer_value(handle)) : STC_FAILED;
}

bool stc_release_handle(uintptr_t handle) {
    lock_after_spinning(&lock);
    bool is_live = holder_of(handle) != STC_FAILED;
    if (is_live) {
        struct entry *entry = entry_at(handle & INDEX_MASK);
        put(&entry->handle, handle + INDEX_MASK + 1);
        put(&entry->holder, first_free);
        first_free = handle & INDEX_MASK;
    }
    pthread_mutex_unlock(&lock);
    return is_live;
}
