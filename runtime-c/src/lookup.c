#include "lookup.h"
#include "dictionary.h"
#include <stdatomic.h>
#include <stdlib.h>

/* The index in stc_symbols, or zero for anything else: a Symbol made at run time names no method. */
static inline uint32_t selector_index(stc_oop selector) {
    if (!stc_is_pointer(selector)) {
        return 0;
    }
    uint32_t index =
        atomic_load_explicit(&stc_object(selector)->state_and_hash, memory_order_relaxed) >> STC_HASH_SHIFT;
    return index < stc_symbol_count && (stc_oop)stc_follow(&stc_symbols[index]) == selector ? index : 0;
}

static const struct stc_method *find_in_hierarchy(uint32_t class_number, uint32_t selector) {
    const struct stc_method *method = NULL;
    for (; class_number && !method; class_number = stc_classes[class_number].superclass) {
        method = find_in_dictionary(stc_follow(&stc_classes[class_number].dictionary), selector);
    }
    return method;
}

static void *cached_code(uint32_t class_number, uint32_t selector) {
    _Atomic(void *) *row = atomic_load_explicit(&stc_dispatch_rows[selector], memory_order_acquire);
    return row ? atomic_load_explicit(&row[class_number], memory_order_relaxed) : NULL;
}

/* Racing threads store the same code. Without memory for a row, the next send just looks it up again. */
static void cache_code(uint32_t class_number, uint32_t selector, void *code) {
    _Atomic(void *) *row = atomic_load_explicit(&stc_dispatch_rows[selector], memory_order_acquire);
    if (!row) {
        _Atomic(void *) *fresh = calloc(stc_class_count, sizeof *fresh);
        if (!fresh) {
            return;
        }
        if (atomic_compare_exchange_strong(&stc_dispatch_rows[selector], &row, fresh)) {
            row = fresh;
        } else {
            free((void *)fresh);
        }
    }
    atomic_store_explicit(&row[class_number], code, memory_order_relaxed);
}

void *stc_lookup(stc_oop receiver, stc_oop selector) {
    uint32_t class_number = stc_class_number(receiver);
    uint32_t index = selector_index(selector);
    void *code = cached_code(class_number, index);
    if (!code) {
        const struct stc_method *method = find_in_hierarchy(class_number, index);
        code = method ? (void *)stc_follow(&method->code) : NULL;
        if (code) {
            cache_code(class_number, index, code);
        }
    }
    return code;
}

void *stc_lookup_to_perform(stc_oop receiver, stc_oop selector, size_t argument_count) {
    void *code = stc_lookup(receiver, selector);
    return code && argument_count_of(selector) == argument_count ? code : NULL;
}

stc_oop stc_responds_to(stc_oop receiver, stc_oop selector) {
    return stc_boolean(find_in_hierarchy(stc_class_number(receiver), selector_index(selector)) != NULL);
}

stc_oop stc_is_kind_of(stc_oop value, stc_oop behavior) {
    /* A class's metaclass gives its number. All metaclasses have one class, so they are known only by address. */
    uint32_t wanted = stc_class_of(behavior)->instance_class;
    bool by_address = !wanted && stc_is_pointer(behavior);
    for (uint32_t each = stc_class_number(value); each; each = stc_classes[each].superclass) {
        if (by_address ? (stc_oop)stc_follow(&stc_classes[each].object) == behavior : each == wanted) {
            return STC_TRUE;
        }
    }
    return STC_FALSE;
}
