/* The tables that the compiler lays down for each program, and that the runtime only reads. */
#pragma once
#include "layout.h"

/* The distance from this field to what it refers to, or zero for nothing. It needs no relocation at start-up. */
typedef int32_t stc_relative;

static inline const void *stc_follow(const stc_relative *field) { return *field ? (const char *)field + *field : 0; }

/* A method has the C signature stc_oop (stc_oop receiver, stc_oop argument, ...). */
struct stc_method {
    uint32_t selector; /* its index in stc_symbols */
    stc_relative code; /* nothing if the program asks whether the method exists, but never runs it */
};

struct stc_alias {
    uint32_t selector, original;
};

/* The methods of a class, or of a trait as one class uses it. Lookup tries its own, then each trait's in turn. */
struct stc_dictionary {
    uint32_t method_count, trait_count;
    struct stc_method methods[]; /* by ascending selector; trait_count of struct stc_trait_use follow them */
};

/* An alias finds `original` in the dictionary, whatever is excluded; other selectors are looked up unless excluded. */
struct stc_trait_use {
    stc_relative dictionary;
    uint32_t excluded_count, alias_count;
    stc_relative excluded; /* uint32_t selectors */
    stc_relative aliases;  /* struct stc_alias */
};

struct stc_class {
    stc_relative object;     /* the class as Smalltalk sees it, with its tag; nothing if no program could ask */
    stc_relative dictionary; /* nothing if it would be empty */
    uint32_t superclass;     /* zero at the root */
    uint32_t instance_class; /* of a metaclass: the number of the class that it describes; otherwise zero */
    uint16_t field_count;
    uint8_t format;
    uint8_t instantiable : 1; /* whether basicNew and shallowCopy may make one */
    uint8_t raw_count : 7;    /* how many of the first fields hold a raw double, or STC_NIL_DOUBLE, and not a value */
};

/* Indexed by class number. Entry zero is unused. */
#ifdef STC_OPEN
extern struct stc_class stc_classes[]; /* open/registry.c fills it, and leaves `object` and `dictionary` empty */
extern uint32_t stc_class_count;
#else
extern const struct stc_class stc_classes[];
extern const uint32_t stc_class_count;
#endif

/* Every Symbol in the executable, with its tag. Entry zero is unused, and a Symbol's identity hash is its index. */
extern const stc_relative stc_symbols[];
extern const uint32_t stc_symbol_count;

/* The lookup cache: for each of those Symbols, null or a row of stc_class_count code addresses, which are null until
 * looked up. Compiled sends read it. */
extern _Atomic(void *) *_Atomic stc_dispatch_rows[];

/* The objects in the executable, one after another, each as large as it would be in the heap. */
extern char stc_static_objects[];
extern const uint32_t stc_static_objects_size;
