/* For backtrace.c, which keeps addresses in 32 bits: they count through the code of all units, one after another. */
#pragma once
#include "code_map.h"
#include "open/registry.h"

static inline const struct stc_code_map *map_of(const struct unit *unit) { return stc_follow(&unit->tables->code_map); }
static inline uintptr_t text_of(const struct unit *unit) { return (uintptr_t)stc_follow(&map_of(unit)->text); }

static inline const struct unit *unit_at(uintptr_t address) {
    const struct unit *unit = &stc_program;
    while (unit && address - text_of(unit) > map_of(unit)->text_size) {
        unit = unit->next;
    }
    return unit;
}

static inline const struct stc_code_map *map_at(uintptr_t address) {
    const struct unit *unit = unit_at(address);
    return unit ? map_of(unit) : NULL;
}

static inline uint32_t packed(uintptr_t address) {
    const struct unit *unit = unit_at(address);
    return unit ? unit->code_start + (uint32_t)(address - text_of(unit)) : 0;
}

static inline uintptr_t unpacked(uint32_t address) {
    const struct unit *unit = &stc_program;
    while (unit->next && unit->next->code_start <= address) {
        unit = unit->next;
    }
    return text_of(unit) + (address - unit->code_start);
}
