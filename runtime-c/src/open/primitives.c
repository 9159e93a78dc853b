/* The primitives of BinaryLibrary. Smalltalk knows a unit by its id, and holds its own lock while it calls these. */
#include "open/linking.h"
#include "open/mapping.h"
#include "open/overrides.h"
#include "system/environment.h"
#include "thread.h"
#include <stdlib.h>

/* Mapped and not linked yet: each waits for the libraries that it needs, so the innermost comes first. */
static struct unit *waiting;

static struct unit *library_with(stc_oop id) {
    struct unit *unit = stc_program.next;
    while (unit && stc_integer((intptr_t)unit->id) != id) {
        unit = unit->next;
    }
    return unit;
}

struct request {
    char *path;
    struct unit *unit;
    struct fault fault;
};

static void map(void *argument) {
    struct request *request = argument;
    request->unit = stc_map_library(request->path, &request->fault);
}

/* Answers a String that says what is wrong; or the id of a library that is installed already; or the names of those
 * that it needs, and then it waits for stc_link_library or stc_discard_library. */
stc_oop stc_open_library(stc_oop receiver, stc_oop path) {
    (void)receiver;
    struct request request = {.path = stc_string_to_c(path)};
    if (!request.path) {
        return stc_string_from_c("that is not the name of a file");
    }
    stc_blocking(map, &request);
    free(request.path);
    struct unit *unit = request.unit;
    if (!unit || unit->is_installed) {
        return unit ? stc_integer((intptr_t)unit->id) : stc_string_from_c(request.fault.text);
    }
    unit->next = waiting;
    waiting = unit;
    const stc_relative *needs = STC_ITEMS(unit->tables->needs);
    stc_oop names = stc_instantiate(STC_CLASS_ARRAY, unit->tables->needs.count);
    for (uint32_t i = 0; i < unit->tables->needs.count; i++) {
        stc_store_element(names, i, stc_string_from_c(stc_follow(&needs[i])));
    }
    return names;
}

static struct unit *take_waiting(void) {
    struct unit *unit = waiting;
    if (unit) {
        waiting = unit->next;
        unit->next = NULL;
    }
    return unit;
}

stc_oop stc_discard_library(stc_oop receiver) {
    struct unit *unit = take_waiting();
    if (unit) {
        stc_unmap_library(unit);
    }
    return receiver;
}

/* Answers the id of the library that was opened last, or a String that says what is wrong. */
stc_oop stc_link_library(stc_oop receiver) {
    (void)receiver;
    struct unit *unit = take_waiting();
    struct fault fault;
    if (!unit) {
        return STC_FAILED;
    }
    if (stc_link_unit(unit, &fault)) {
        return stc_integer((intptr_t)unit->id);
    }
    stc_unmap_library(unit);
    return stc_string_from_c(fault.text);
}

stc_oop stc_link_patch(stc_oop receiver) {
    if (waiting) {
        waiting->is_patch = true;
    }
    return stc_link_library(receiver);
}

stc_oop stc_library_contents(stc_oop receiver, stc_oop id) {
    (void)receiver;
    struct unit *unit = library_with(id);
    return unit ? (stc_oop)stc_follow(&unit->tables->objects.root) : STC_FAILED;
}

stc_oop stc_library_methods(stc_oop receiver, stc_oop id) {
    (void)receiver;
    struct unit *unit = library_with(id);
    if (!unit) {
        return STC_FAILED;
    }
    stc_link_mirrors(unit);
    return (stc_oop)stc_follow(&unit->tables->mirrors.root);
}

stc_oop stc_install_library(stc_oop receiver, stc_oop id) {
    struct unit *unit = library_with(id);
    if (unit && !unit->is_installed) {
        stc_install_unit(unit);
        stc_raise_alarms(unit);
    }
    return receiver;
}

stc_oop stc_uninstall_library(stc_oop receiver, stc_oop id) {
    struct unit *unit = library_with(id);
    if (unit) {
        stc_uninstall_unit(unit);
    }
    return receiver;
}

stc_oop stc_library_imports_from(stc_oop receiver, stc_oop id, stc_oop other) {
    (void)receiver;
    const struct unit *unit = library_with(id);
    for (size_t i = 0; unit && i < unit->provider_count; i++) {
        if (stc_integer((intptr_t)unit->providers[i]->id) == other) {
            return STC_TRUE;
        }
    }
    return STC_FALSE;
}

stc_oop stc_has_linked_library(stc_oop receiver) {
    (void)receiver;
    return stc_boolean(stc_program.next);
}

/* This one runs without the lock. It answers an Array of the start-up code's value. */
stc_oop stc_start_library(stc_oop receiver, stc_oop id) {
    (void)receiver;
    const struct unit *unit = library_with(id);
    if (!unit) {
        return STC_FAILED;
    }
    stc_oop value = ((stc_oop(*)(void))(uintptr_t)stc_follow(&unit->tables->start))();
    return stc_array_of(&value, 1);
}

/* Takes the first of the program's arguments away. */
stc_oop stc_drop_argument(stc_oop receiver) {
    if (stc_argument_count > 1) {
        stc_arguments[1] = stc_arguments[0];
        stc_arguments++;
        stc_argument_count--;
    }
    return receiver;
}
