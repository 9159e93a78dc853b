#include "open/sends.h"
#include "dictionary.h"
#include "open/umbilical.h"
#include "text/primitives.h"
#include <stdatomic.h>
#include <sys/mman.h>

typedef _Atomic(void *) row_entry;
typedef row_entry *_Atomic row_variable;

/* A sender may be reading a row at any time, so one that is outgrown is kept. */
struct row {
    struct row *next;
    row_entry entries[]; /* the first holds their number */
};

static struct row *rows;

static size_t length_of(row_entry *entries) {
    return entries ? (size_t)atomic_load_explicit(entries, memory_order_relaxed) : 0;
}

/* Most of a row stays null, so it is cut from pages that nothing has touched. Null if there are none left. */
static void *untouched_memory(size_t size) {
    enum { CHUNK_SIZE = 1 << 20 };
    static char *next;
    static size_t left;
    _Static_assert(CHUNK_SIZE >= STC_MAX_CLASSES * sizeof(row_entry) * 2, "any row fits");
    if (size > left) {
        char *chunk = mmap(NULL, CHUNK_SIZE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (chunk == MAP_FAILED) {
            return NULL;
        }
        next = chunk;
        left = CHUNK_SIZE;
    }
    left -= size;
    return next + left;
}

/* Without memory for a row, the next send just looks it up again. */
static void cache(row_variable *variable, uint32_t class_number, void *code) {
    if (class_number >= length_of(*variable)) {
        size_t length = stc_class_count + stc_class_count / 4;
        struct row *row = untouched_memory(sizeof *row + length * sizeof *row->entries);
        if (!row) {
            return;
        }
        atomic_init(row->entries, (void *)length);
        row->next = rows;
        rows = row;
        *variable = row->entries;
    }
    atomic_store_explicit(&(*variable)[class_number], code, memory_order_release);
}

void stc_forget_lookups(void) {
    for (struct row *row = rows; row; row = row->next) {
        for (size_t i = length_of(row->entries) - 1; i > 0; i--) {
            if (atomic_load_explicit(&row->entries[i], memory_order_relaxed)) {
                atomic_store_explicit(&row->entries[i], NULL, memory_order_relaxed);
            }
        }
    }
}

struct provided {
    const struct stc_method *method; /* or null */
    const struct unit *provider;
};

static struct provided provided_method(uint32_t class_number, const struct spelling *selector) {
    struct provided own = {0};
    for (const struct methods *each = stc_class_states[class_number].methods; each && !own.method; each = each->next) {
        struct stc_text removed;
        if (!each->removed) {
            own.method = find_in_dictionary(each->dictionary, stc_find_symbol(each->unit, selector));
            own.provider = each->unit;
        } else if (stc_text_of(each->removed, &removed) && stc_text_equal(&removed, &selector->text)) {
            break;
        }
    }
    return own;
}

bool stc_has_own_method(uint32_t class_number, const struct spelling *selector) {
    return provided_method(class_number, selector).method;
}

struct found {
    void *code;       /* null too for a method that an umbilical has only promised */
    uint32_t holder;  /* zero if there is no method */
    bool is_withheld; /* and so not cached: each process must ask whether it may run it */
};

/* Searches from the class `start` upwards, and caches the answer for `receiver` if there is a row. */
static struct found search(stc_oop receiver, uint32_t start, stc_oop selector, row_variable *row) {
    struct spelling spelling = stc_spelling_of(selector);
    struct found found = {0};
    pthread_mutex_lock(&stc_registry_lock);
    for (uint32_t each = start; each && !found.holder; each = stc_classes[each].superclass) {
        struct provided own = provided_method(each, &spelling);
        if (own.method) {
            found = (struct found){(void *)stc_follow(&own.method->code), each, stc_is_withheld(own.provider)};
        }
    }
    if (found.code && row && !found.is_withheld) {
        cache(row, stc_class_number(receiver), found.code);
    }
    pthread_mutex_unlock(&stc_registry_lock);
    return found;
}

/* The same for a method that is about to run, which an umbilical may supply or hold back. */
static void *look_up(stc_oop receiver, uint32_t start, stc_oop selector, row_variable *row) {
    struct found found;
    do {
        found = search(receiver, start, selector, row);
        if (found.is_withheld) {
            stc_await_initialisers();
        }
    } while (!found.code && stc_ask_for_method(found.holder ? found.holder : start, selector, found.holder));
    return found.code;
}

static const struct unit *sender_of(const struct stc_send *send) {
    const struct stc_unit *tables = stc_follow(&send->unit);
    return *(struct unit *const *)stc_follow(&tables->state);
}

void *stc_lookup_send(stc_oop receiver, const struct stc_send *send) {
    const struct unit *unit = sender_of(send);
    uint32_t start = send->above ? stc_classes[unit->numbers[send->above]].superclass : stc_class_number(receiver);
    return look_up(receiver, start, symbol_in(unit, send->selector), (row_variable *)stc_follow_out(&send->row));
}

stc_oop stc_selector_of_send(const struct stc_send *send) {
    return stc_intern(STC_NIL, symbol_in(sender_of(send), send->selector), STC_TRUE);
}

/* Only the program's own Symbols have a row for perform: and respondsTo:. Their identity hash is their index. */
static row_variable *row_of(stc_oop symbol) {
    uint32_t index = atomic_load_explicit(&stc_object(symbol)->state_and_hash, memory_order_relaxed) >> STC_HASH_SHIFT;
    return index < stc_symbol_count && symbol_in(&stc_program, index) == symbol ? &stc_dispatch_rows[index] : NULL;
}

static void *cached_code(stc_oop receiver, stc_oop symbol) {
    uint32_t class_number = stc_class_number(receiver);
    row_variable *row = row_of(symbol);
    row_entry *entries = row ? *row : NULL;
    return entries && class_number < length_of(entries) ? entries[class_number] : NULL;
}

void *stc_lookup(stc_oop receiver, stc_oop selector) {
    if (stc_class_number(selector) != STC_CLASS_SYMBOL) {
        return NULL;
    }
    void *code = cached_code(receiver, selector);
    return code ? code : look_up(receiver, stc_class_number(receiver), selector, row_of(selector));
}

void *stc_lookup_to_perform(stc_oop receiver, stc_oop selector, size_t argument_count) {
    void *code = stc_lookup(receiver, selector);
    return code && argument_count_of(selector) == argument_count ? code : NULL;
}

stc_oop stc_responds_to(stc_oop receiver, stc_oop selector) {
    return stc_boolean(stc_class_number(selector) == STC_CLASS_SYMBOL &&
                       (cached_code(receiver, selector) ||
                        search(receiver, stc_class_number(receiver), selector, row_of(selector)).holder));
}

stc_oop stc_is_kind_of(stc_oop value, stc_oop behavior) {
    uint32_t each = stc_class_number(value);
    while (each && stc_class_objects[each] != behavior) {
        each = stc_classes[each].superclass;
    }
    return stc_boolean(each);
}
