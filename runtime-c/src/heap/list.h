/* A growable stack of words, outside the heap. All zeros is an empty one. */
#pragma once
#include <stddef.h>
#include <stdint.h>

struct list {
    uintptr_t *items;
    size_t count, capacity;
};

/* Makes room for `count` more items. */
void stc_list_reserve(struct list *list, size_t count);

/* Moves the last `count` items of `from` to the end of `to`, in order. */
void stc_list_move(struct list *to, struct list *from, size_t count);

void stc_list_free(struct list *list);

static inline void list_push(struct list *list, uintptr_t item) {
    if (__builtin_expect(list->count == list->capacity, 0)) {
        stc_list_reserve(list, 1);
    }
    list->items[list->count++] = item;
}

static inline uintptr_t list_pop(struct list *list) { return list->items[--list->count]; }
