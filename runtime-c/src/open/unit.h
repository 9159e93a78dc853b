/* The tables of a unit: an open program, or a binary library. The compiler writes them (stc.optimizer.unit), and
 * docs/formats.md describes them. They are read-only and hold no addresses, so loading touches only what it needs.
 *
 * A "symbol" or a "class" here is an index into the unit's own list of those, in which entry zero is unused. Names
 * are UTF-8, and end with a NUL. */
#pragma once
#include "object.h"

enum { STC_LIBRARY_VERSION = 1, STC_LIBRARY_NOTE_TYPE = 1 };

struct stc_list {
    stc_relative items;
    uint32_t count;
};

enum stc_class_origin {
    STC_CLASS_DEFINED,  /* by this unit */
    STC_CLASS_FLOATING, /* the same, with fields that follow those of a superclass that the compiler did not see */
    STC_CLASS_LAID_OUT, /* by another unit, which must give it these fields and this format */
    STC_CLASS_NAMED,    /* by another unit, in any way */
};

struct stc_unit_class {
    stc_relative name;       /* as it is exported */
    stc_relative fields;     /* their names, each followed by a space; of a floating class, only those that it adds */
    stc_relative object;     /* with its tag; only if the unit defines it */
    stc_relative dictionary; /* the methods that the unit gives it */
    uint32_t superclass, instance_class;
    uint16_t field_count;
    uint16_t field_limit; /* of a floating metaclass: how many fields its one instance has room for */
    uint8_t format, instantiable, origin, padding;
};

struct stc_export {
    stc_relative name;
    stc_relative address; /* nothing for a class */
    uint32_t class;
};

/* The unit's code takes it that `class` has no method for `selector`, having bound the send to one further up. */
struct stc_assumption {
    uint32_t selector;
    uint32_t class;     /* zero stands for any class */
    stc_relative alarm; /* if there is one, storing true in this slot makes the code stop assuming */
};

enum stc_link_kind {
    STC_LINK_ADDRESS,      /* `target`, which is in the unit */
    STC_LINK_IMPORT,       /* what another unit exports by the name at `target` */
    STC_LINK_SYMBOL,       /* the program's Symbol with the spelling of the symbol `index` */
    STC_LINK_CLASS_NUMBER, /* of the class `index` */
    STC_LINK_CLASS_OBJECT,
    STC_LINK_FIELD, /* the distance from the first field of the class `index` to that named at `target` */
};

/* Says how to find one of the words in `link_values`. */
struct stc_link {
    uint32_t kind, index;
    stc_relative target;
};

/* The value of a link is to be added to the word at `offset`. */
struct stc_fixup {
    uint32_t offset, link;
};

/* Objects as they will be in memory, but for their fixups. */
struct stc_objects {
    stc_relative start;
    uint32_t size;
    uint32_t link_count; /* they need no later links than these */
    stc_relative root;   /* an Array, with its tag */
    struct stc_list fixups;
};

struct stc_unit {
    stc_relative state; /* a word for the loader's own use */
    stc_relative code_map;
    struct stc_list symbols;      /* stc_relative, to a Symbol with its tag; only its spelling counts */
    struct stc_list symbol_table; /* uint32_t symbols, by hash, with linear probing; a power of two of them */
    struct stc_list classes;      /* struct stc_unit_class, each after its superclass */
    struct stc_list exports;      /* struct stc_export, by ascending name */
    struct stc_list assumptions;  /* struct stc_assumption, by ascending selector */
    struct stc_list controls;     /* uint32_t symbols: the unit's methods for selectors that are usually open-coded */

    /* Only a library has these. */
    struct stc_list needs; /* stc_relative, to the file name of another library */
    struct stc_list links; /* struct stc_link */
    stc_relative link_values;
    struct stc_objects objects;
    struct stc_objects mirrors; /* the CompiledMethods, which are linked when first asked for */
    stc_relative start;         /* the function that runs initialisers and top-level statements */
};

/* A dynamic send of one selector by one unit. */
struct stc_send {
    stc_relative unit;
    stc_relative row; /* its cache: null, or a length followed by the code for class numbers from 1 up to that */
    uint32_t selector;
    uint32_t above; /* for a send to super, the class above which lookup starts */
};

/* For what lies outside these tables, and may be written. */
static inline void *stc_follow_out(const stc_relative *field) { return (void *)((uintptr_t)field + (uintptr_t)*field); }

#define STC_ITEMS(list) stc_follow(&(list).items)
