#include "open/umbilical.h"
#include "open/sends.h"
#include "text/primitives.h"
#include "threads/scheduler.h"
#include <stdlib.h>

stc_oop stc_entry_supply_method(void) __attribute__((weak));
stc_oop stc_entry_await_initialisers(void) __attribute__((weak));

/* An entry takes no arguments, so it comes back for these. */
static _Thread_local struct {
    uint32_t class_number;
    stc_oop selector;
    bool was_promised;
} wanted;

bool stc_ask_for_method(uint32_t class_number, stc_oop selector, bool was_promised) {
    if (!stc_entry_supply_method || !class_number) {
        return false;
    }
    wanted.selector = stc_intern(STC_NIL, selector, STC_TRUE);
    wanted.class_number = class_number;
    wanted.was_promised = was_promised;
    return stc_entry_supply_method() == STC_TRUE;
}

/* Only a program that has an umbilical has patches. */
void stc_await_initialisers(void) { stc_entry_await_initialisers(); }

stc_oop stc_withhold_patches(stc_oop receiver) {
    stc_start_withholding();
    return receiver;
}

stc_oop stc_release_patches(stc_oop receiver) {
    stc_stop_withholding();
    return receiver;
}

/* An Array of the class, the selector, and whether the method was promised. */
stc_oop stc_wanted_method(stc_oop receiver) {
    (void)receiver;
    if (!wanted.selector) {
        return STC_FAILED;
    }
    stc_oop parts[] = {stc_class_objects[wanted.class_number], wanted.selector, stc_boolean(wanted.was_promised)};
    return stc_array_of(parts, sizeof parts / sizeof *parts);
}

/* The name by which units know a class or metaclass. */
stc_oop stc_exported_name(stc_oop receiver, stc_oop behavior) {
    (void)receiver;
    for (uint32_t each = 1; each < stc_class_count; each++) {
        if (stc_class_objects[each] == behavior) {
            return stc_string_from_c(stc_class_states[each].name);
        }
    }
    return STC_FAILED;
}

/* For a holder of the class library's lock. It answers an Array of the class. */
stc_oop stc_remove_method(stc_oop receiver, stc_oop exported_name, stc_oop selector) {
    (void)receiver;
    char *name = stc_string_to_c(exported_name);
    const struct unit *provider;
    const struct stc_export *found = name ? stc_find_export(name, &provider) : NULL;
    free(name);
    if (!found || !found->class || stc_class_number(selector) != STC_CLASS_SYMBOL) {
        return STC_FAILED;
    }
    uint32_t number = provider->numbers[found->class];
    struct methods *removal = stc_allocate_table(1, sizeof *removal);
    pthread_mutex_lock(&stc_registry_lock);
    *removal = (struct methods){.next = stc_class_states[number].methods, .removed = selector};
    stc_class_states[number].methods = removal;
    stc_forget_lookups();
    pthread_mutex_unlock(&stc_registry_lock);
    return stc_array_of(&stc_class_objects[number], 1);
}

/* From now on the calling process neither keeps the program alive nor hides a deadlock. It must never end, so this
 * fails for any but a daemon. */
stc_oop stc_stand_aside(stc_oop receiver) {
    if (!stc_thread.scheduled.is_reported || stc_thread.is_foreign) {
        return STC_FAILED;
    }
    stc_thread.is_foreign = true;
    stc_uncount_process();
    return receiver;
}

static _Thread_local size_t holds;

/* Between these two, the program counts as running even if all its processes wait. */
stc_oop stc_hold_program(stc_oop receiver) {
    holds++;
    stc_count_new_process();
    return receiver;
}

stc_oop stc_release_program(stc_oop receiver) {
    if (holds == 0) {
        return STC_FAILED;
    }
    holds--;
    stc_uncount_process();
    return receiver;
}
