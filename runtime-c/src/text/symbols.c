/* The table that makes each Symbol unique: an Array with open addressing, filled from stc_symbols on first use.
 *
 * Symbols are never removed, and a larger table is published only when it is complete. So a search needs no lock; one
 * that finds nothing is repeated under the lock before a Symbol is added. */
#include "text/symbols.h"
#include "text/primitives.h"
#include "thread.h"
#ifdef STC_OPEN
#include "open/registry.h"
#endif

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static stc_oop table; /* zero until first used; its length is a power of two, and at most half is taken */
static size_t symbol_count;

enum { MIN_CAPACITY = 256 };

static bool is_spelt(stc_oop symbol, const struct stc_text *spelling) {
    struct stc_text text;
    return stc_text_of(symbol, &text) && stc_text_equal(&text, spelling);
}

/* The Symbol with that spelling, or nil. In either case *place is its slot. */
static stc_oop find(stc_oop array, const struct stc_text *spelling, stc_oop **place) {
    stc_oop *slots = stc_elements(array);
    size_t mask = stc_length(array) - 1;
    for (size_t i = stc_text_hash(spelling) & mask;; i = (i + 1) & mask) {
        stc_oop symbol = __atomic_load_n(&slots[i], __ATOMIC_ACQUIRE);
        if (symbol == STC_NIL || is_spelt(symbol, spelling)) {
            *place = &slots[i];
            return symbol;
        }
    }
}

/* Answers the Symbol that has that spelling from now on. */
static stc_oop add(stc_oop array, stc_oop symbol) {
    struct stc_text spelling;
    if (!stc_text_of(symbol, &spelling)) {
        return symbol;
    }
    stc_oop *place;
    stc_oop earlier = find(array, &spelling, &place);
    if (earlier != STC_NIL) {
        return earlier;
    }
    stc_store(array, place, symbol);
    symbol_count++;
    return symbol;
}

#ifdef STC_OPEN
/* An open program has many Symbols, and comes with a table of them. */
static uint32_t seed_count(void) { return 0; }

static stc_oop compiled_symbol(stc_oop string) {
    struct spelling spelling = stc_spelling_of(string);
    return symbol_in(&stc_program, stc_find_symbol(&stc_program, &spelling));
}
#else
static uint32_t seed_count(void) { return stc_symbol_count; }

static stc_oop compiled_symbol(stc_oop string) {
    (void)string;
    return 0;
}
#endif

static void seed(void) {
    size_t capacity = MIN_CAPACITY;
    while (capacity < 2 * (size_t)seed_count()) {
        capacity *= 2;
    }
    stc_add_root(&table);
    stc_oop array = stc_instantiate(STC_CLASS_ARRAY, capacity);
    for (uint32_t i = 1; i < seed_count(); i++) {
        add(array, (stc_oop)stc_follow(&stc_symbols[i]));
    }
    __atomic_store_n(&table, array, __ATOMIC_RELEASE);
}

static void grow(void) {
    size_t capacity = stc_length(table);
    stc_oop array = stc_instantiate(STC_CLASS_ARRAY, 2 * capacity);
    const stc_oop *symbols = stc_elements(table);
    symbol_count = 0;
    for (size_t i = 0; i < capacity; i++) {
        add(array, symbols[i]);
    }
    __atomic_store_n(&table, array, __ATOMIC_RELEASE);
}

static stc_oop seeded_table(void) {
    if (!__atomic_load_n(&table, __ATOMIC_ACQUIRE)) {
        stc_lock(&lock);
        if (!table) {
            seed();
        }
        stc_unlock(&lock);
    }
    return __atomic_load_n(&table, __ATOMIC_ACQUIRE);
}

stc_oop stc_intern(stc_oop receiver, stc_oop string, stc_oop create) {
    (void)receiver;
    struct stc_text spelling;
    if (!stc_text_of(string, &spelling)) {
        return STC_FAILED;
    }
    stc_oop *place;
    stc_oop symbol = compiled_symbol(string);
    symbol = symbol ? symbol : find(seeded_table(), &spelling, &place);
    if (symbol != STC_NIL || create != STC_TRUE) {
        return symbol;
    }
    symbol = stc_text_duplicate(STC_CLASS_SYMBOL, &spelling);
    stc_lock(&lock);
    if (2 * symbol_count >= stc_length(table)) {
        grow();
    }
    symbol = add(table, symbol);
    stc_unlock(&lock);
    return symbol;
}

struct stc_symbol_table stc_save_symbols(void) {
    return (struct stc_symbol_table){table, symbol_count};
}

void stc_restore_symbols(struct stc_symbol_table saved) {
    table = saved.array;
    symbol_count = saved.count;
    stc_add_root(&table);
}
