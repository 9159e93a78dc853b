/* The units of an open program, and the classes that they define.
 *
 * One process at a time loads or unloads, which the class library sees to. That process may read anything here, and
 * changes what lookups see only under stc_registry_lock. Nothing allocates or polls while it holds that lock. Once a
 * unit is registered it stays mapped and listed, since objects, frames and backtraces may refer to it for ever. */
#pragma once
#include "open/unit.h"
#include "text/text.h"
#include <pthread.h>
#include <sys/stat.h>

enum { STC_MAX_CLASSES = 1 << 16 };

struct unit {
    struct unit *_Atomic next;
    const struct stc_unit *tables;
    uint32_t id;
    uint32_t code_start; /* where its code lies in the numbering that backtraces use */
    uint32_t *numbers;   /* of its classes */
    bool is_installed;   /* so its methods and exports are found */

    /* Of a library. */
    void *handle;
    char *path;
    struct stat file;
    uint32_t links_resolved;
    bool has_mirrors;
    bool is_patch;                 /* from an umbilical's server, which knows the methods that it may replace */
    const struct unit **providers; /* the units that it imports from */
    size_t provider_count;
};

/* The methods that one unit gives to one class; or else the removal of one that the rest of the list may have. */
struct methods {
    struct methods *next;
    const struct unit *unit;
    const struct stc_dictionary *dictionary;
    stc_oop removed; /* a Symbol, or zero */
};

/* What the runtime knows of a class beyond its entry in stc_classes. */
struct class_state {
    const char *name, *fields;
    struct methods *methods;
};

extern pthread_mutex_t stc_registry_lock;
extern struct unit stc_program; /* the first in the list */
extern struct class_state stc_class_states[];

/* By class number. Compiled code reads it. */
extern stc_oop stc_class_objects[];

static inline const struct stc_unit_class *class_in(const struct unit *unit, uint32_t index) {
    return (const struct stc_unit_class *)STC_ITEMS(unit->tables->classes) + index;
}

static inline bool is_defined_here(const struct stc_unit_class *class) { return class->origin <= STC_CLASS_FLOATING; }

static inline stc_oop symbol_in(const struct unit *unit, uint32_t index) {
    return (stc_oop)stc_follow((const stc_relative *)STC_ITEMS(unit->tables->symbols) + index);
}

/* A selector as all units know it. */
struct spelling {
    struct stc_text text;
    uint32_t hash;
};

struct spelling stc_spelling_of(stc_oop symbol);

/* The unit's symbol with that spelling, or zero. */
uint32_t stc_find_symbol(const struct unit *unit, const struct spelling *spelling);

/* What an installed unit exports by that name, or null. */
const struct stc_export *stc_find_export(const char *name, const struct unit **provider);

/* Zeroed memory from malloc, without which the program cannot go on. */
void *stc_allocate_table(size_t count, size_t size);

/* Fills the entries for a class that the unit defines. They mean nothing until the unit is registered. */
void stc_describe_class(struct unit *unit, uint32_t index, uint32_t number);

/* Lists the unit, whose classes take the numbers below `class_count`. */
void stc_register_unit(struct unit *unit, uint32_t class_count);

void stc_install_unit(struct unit *unit);
void stc_uninstall_unit(struct unit *unit);

/* From one call to the other, the patches that are loaded are withheld: their classes are not initialised yet. */
void stc_start_withholding(void);
void stc_stop_withholding(void);

/* Only for the holder of stc_registry_lock. */
bool stc_is_withheld(const struct unit *unit);

/* Whether the address is that of a library's object. */
bool stc_is_in_library(uintptr_t address);
