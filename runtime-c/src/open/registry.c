#include "open/registry.h"
#include "code_map.h"
#include "open/sends.h"
#include "thread.h"
#include <stdio.h>
#include <stdlib.h>

/* The program's own tables. */
extern const struct stc_unit stc_unit;

pthread_mutex_t stc_registry_lock = PTHREAD_MUTEX_INITIALIZER;
struct unit stc_program = {.tables = &stc_unit};

uint32_t stc_class_count;
struct stc_class stc_classes[STC_MAX_CLASSES];
struct class_state stc_class_states[STC_MAX_CLASSES];
stc_oop stc_class_objects[STC_MAX_CLASSES];

static struct unit *last;
static uint32_t first_withheld_id = UINT32_MAX;

/* FNV-1a, over code points. */
struct spelling stc_spelling_of(stc_oop symbol) {
    struct spelling spelling = {.hash = UINT32_C(0x811C9DC5)};
    stc_text_of(symbol, &spelling.text);
    for (size_t i = 0; i < spelling.text.length; i++) {
        spelling.hash = (spelling.hash ^ stc_text_at(&spelling.text, i)) * UINT32_C(0x01000193);
    }
    return spelling;
}

uint32_t stc_find_symbol(const struct unit *unit, const struct spelling *spelling) {
    const uint32_t *table = STC_ITEMS(unit->tables->symbol_table);
    uint32_t mask = unit->tables->symbol_table.count - 1;
    for (uint32_t i = spelling->hash & mask; table[i]; i = (i + 1) & mask) {
        struct stc_text text;
        if (stc_text_of(symbol_in(unit, table[i]), &text) && stc_text_equal(&text, &spelling->text)) {
            return table[i];
        }
    }
    return 0;
}

static int compare_to_export(const void *name, const void *export) {
    return strcmp(name, stc_follow(&((const struct stc_export *)export)->name));
}

const struct stc_export *stc_find_export(const char *name, const struct unit **provider) {
    for (const struct unit *unit = &stc_program; unit; unit = unit->next) {
        const struct stc_list *exports = &unit->tables->exports;
        const struct stc_export *found =
            unit->is_installed ? bsearch(name, STC_ITEMS(*exports), exports->count, sizeof *found, compare_to_export)
                               : NULL;
        if (found) {
            *provider = unit;
            return found;
        }
    }
    return NULL;
}

void *stc_allocate_table(size_t count, size_t size) {
    void *table = calloc(count, size);
    if (!table) {
        stc_fatal("the system has no memory left for the tables of classes and libraries");
    }
    return table;
}

static const char *joined(const char *first, const char *second) {
    size_t size = (size_t)snprintf(NULL, 0, "%s%s", first, second) + 1;
    char *both = stc_allocate_table(size, 1);
    snprintf(both, size, "%s%s", first, second);
    return both;
}

void stc_describe_class(struct unit *unit, uint32_t index, uint32_t number) {
    const struct stc_unit_class *class = class_in(unit, index);
    struct stc_class *entry = &stc_classes[number];
    struct class_state *state = &stc_class_states[number];
    *entry = (struct stc_class){.superclass = unit->numbers[class->superclass],
                                .instance_class = unit->numbers[class->instance_class],
                                .field_count = class->field_count,
                                .format = class->format,
                                .instantiable = class->instantiable};
    *state = (struct class_state){.name = stc_follow(&class->name), .fields = stc_follow(&class->fields)};
    if (class->origin == STC_CLASS_FLOATING) {
        const struct stc_class *superclass = &stc_classes[entry->superclass];
        entry->field_count += superclass->field_count;
        entry->format = class->format == STC_FORMAT_FIXED ? superclass->format : class->format;
        state->fields = joined(stc_class_states[entry->superclass].fields, state->fields);
    }
    stc_class_objects[number] = (stc_oop)stc_follow(&class->object);
}

void stc_register_unit(struct unit *unit, uint32_t class_count) {
    *(struct unit **)stc_follow_out(&unit->tables->state) = unit;
    pthread_mutex_lock(&stc_registry_lock);
    stc_class_count = class_count;
    if (last) {
        const struct stc_code_map *map = stc_follow(&last->tables->code_map);
        unit->code_start = last->code_start + map->text_size + 1;
        unit->id = last->id + 1;
        last->next = unit;
    }
    last = unit;
    pthread_mutex_unlock(&stc_registry_lock);
}

void stc_install_unit(struct unit *unit) {
    struct methods *all = stc_allocate_table(unit->tables->classes.count, sizeof *all);
    bool extends_others = false;
    pthread_mutex_lock(&stc_registry_lock);
    for (uint32_t i = 1; i < unit->tables->classes.count; i++) {
        const struct stc_unit_class *class = class_in(unit, i);
        struct class_state *state = &stc_class_states[unit->numbers[i]];
        if (class->dictionary) {
            all[i] = (struct methods){state->methods, unit, stc_follow(&class->dictionary), 0};
            state->methods = &all[i];
            extends_others |= !is_defined_here(class);
        }
    }
    unit->is_installed = true; /* NOLINT(clang-analyzer-unix.Malloc): a unit's tables are kept. */
    if (extends_others) {
        stc_forget_lookups();
    }
    pthread_mutex_unlock(&stc_registry_lock);
}

void stc_uninstall_unit(struct unit *unit) {
    pthread_mutex_lock(&stc_registry_lock);
    for (uint32_t i = 1; i < unit->tables->classes.count; i++) {
        for (struct methods **each = &stc_class_states[unit->numbers[i]].methods; *each; each = &(*each)->next) {
            if ((*each)->unit == unit) {
                *each = (*each)->next;
                break;
            }
        }
    }
    unit->is_installed = false;
    stc_forget_lookups();
    pthread_mutex_unlock(&stc_registry_lock);
}

static bool holds(const struct stc_objects *objects, uintptr_t address) {
    return address - (uintptr_t)stc_follow(&objects->start) < objects->size;
}

void stc_start_withholding(void) {
    pthread_mutex_lock(&stc_registry_lock);
    first_withheld_id = last->id + 1;
    pthread_mutex_unlock(&stc_registry_lock);
}

void stc_stop_withholding(void) {
    pthread_mutex_lock(&stc_registry_lock);
    first_withheld_id = UINT32_MAX;
    pthread_mutex_unlock(&stc_registry_lock);
}

bool stc_is_withheld(const struct unit *unit) { return unit->is_patch && unit->id >= first_withheld_id; }

bool stc_is_in_library(uintptr_t address) {
    const struct unit *unit = stc_program.next;
    while (unit && !holds(&unit->tables->objects, address) && !holds(&unit->tables->mirrors, address)) {
        unit = unit->next;
    }
    return unit;
}

/* The compiler has numbered the program's classes, in the order of its list. */
__attribute__((constructor)) static void register_program(void) {
    uint32_t count = stc_unit.classes.count;
    stc_program.numbers = stc_allocate_table(count, sizeof *stc_program.numbers);
    for (uint32_t i = 1; i < count; i++) {
        stc_program.numbers[i] = i;
    }
    for (uint32_t i = 1; i < count; i++) {
        stc_describe_class(&stc_program, i, i);
    }
    stc_register_unit(&stc_program, count);
    stc_install_unit(&stc_program);
}
