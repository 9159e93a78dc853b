#include "heap/list.h"
#include "thread.h"
#include <stdlib.h>

enum { FIRST_CAPACITY = 64 };

void stc_list_reserve(struct list *list, size_t count) {
    if (list->capacity - list->count >= count) {
        return;
    }
    list->capacity = 2 * list->capacity + count + FIRST_CAPACITY;
    uintptr_t *items = realloc(list->items, list->capacity * sizeof *items);
    if (!items) {
        stc_fatal("the system has no memory left for the collector");
    }
    list->items = items;
}

void stc_list_move(struct list *to, struct list *from, size_t count) {
    if (count > 0) {
        stc_list_reserve(to, count);
        from->count -= count;
        memcpy(to->items + to->count, from->items + from->count, count * sizeof *to->items);
        to->count += count;
    }
}

void stc_list_free(struct list *list) {
    free(list->items);
    *list = (struct list){0};
}
