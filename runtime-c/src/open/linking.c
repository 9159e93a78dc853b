#include "open/linking.h"
#include "heap.h"
#include "open/overrides.h"
#include "text/primitives.h"
#include <stdlib.h>

static void note_provider(struct unit *unit, const struct unit *provider) {
    for (size_t i = 0; i < unit->provider_count; i++) {
        if (unit->providers[i] == provider) {
            return;
        }
    }
    unit->providers[unit->provider_count++] = provider;
}

static const struct stc_export *import(struct unit *unit, const char *name, const struct unit **provider,
                                       struct fault *fault) {
    const struct stc_export *found = stc_find_export(name, provider);
    if (found) {
        note_provider(unit, *provider);
    } else {
        refuse(fault, "it needs the %s, which is missing", name);
    }
    return found;
}

/* The length of a list of field names, without its last space. */
static int width_of(const char *fields) { return *fields ? (int)strlen(fields) - 1 : 0; }

static bool import_class(struct unit *unit, uint32_t index, struct fault *fault) {
    const struct stc_unit_class *class = class_in(unit, index);
    const char *name = stc_follow(&class->name);
    const struct unit *provider;
    const struct stc_export *found = import(unit, name, &provider, fault);
    if (!found) {
        return false;
    }
    uint32_t number = unit->numbers[index] = provider->numbers[found->class];
    if (class->origin == STC_CLASS_NAMED) {
        return true;
    }
    const char *expected = stc_follow(&class->fields);
    const char *actual = stc_class_states[number].fields;
    if (strcmp(expected, actual) != 0) {
        return refuse(fault, "the layout of the %s has changed: its instance variables were (%.*s), and are (%.*s)",
                      name, width_of(expected), expected, width_of(actual), actual);
    }
    return class->format == stc_classes[number].format ||
           refuse(fault, "the layout of the %s has changed: it has another shape", name);
}

/* The checks that the compiler would have made, had it seen the superclass. */
static bool check_floating_class(const struct stc_unit_class *class, const struct stc_class *entry,
                                 struct fault *fault) {
    const struct stc_class *superclass = &stc_classes[entry->superclass];
    const char *name = stc_follow(&class->name);
    if (class->instance_class) {
        return entry->field_count <= class->field_limit ||
               refuse(fault, "the %s inherits too many instance variables; compile it --against its superclass", name);
    }
    bool fits = superclass->format == STC_FORMAT_FIXED || superclass->format == entry->format ||
                (holds_values(superclass->format) && holds_values(entry->format));
    return (fits && superclass->instantiable) || refuse(fault, "the layout of the %s does not suit its sub%s",
                                                        stc_class_states[entry->superclass].name, name);
}

static bool define_class(struct unit *unit, uint32_t index, uint32_t number, struct fault *fault) {
    const struct stc_unit_class *class = class_in(unit, index);
    const struct unit *provider;
    if (stc_find_export(stc_follow(&class->name), &provider)) {
        return refuse(fault, "the %s is already defined", (const char *)stc_follow(&class->name));
    }
    if (number == STC_MAX_CLASSES) {
        return refuse(fault, "a program can load at most %d classes in one run", STC_MAX_CLASSES / 2);
    }
    unit->numbers[index] = number;
    stc_describe_class(unit, index, number);
    return class->origin != STC_CLASS_FLOATING || check_floating_class(class, &stc_classes[number], fault);
}

/* Of two fields with one name, a method means the later. */
static bool find_field(uint32_t class_number, const char *name, uintptr_t *distance, struct fault *fault) {
    const struct class_state *class = &stc_class_states[class_number];
    size_t length = strlen(name);
    bool found = false;
    size_t index = 0;
    for (const char *each = class->fields; *each; each = strchr(each, ' ') + 1, index++) {
        if (strncmp(each, name, length) == 0 && each[length] == ' ') {
            *distance = index * sizeof(stc_oop);
            found = true;
        }
    }
    return found || refuse(fault, "it needs the instance variable %s, which is missing from the layout of the %s", name,
                           class->name);
}

static bool resolve_link(struct unit *unit, const struct stc_link *link, uintptr_t *value, struct fault *fault) {
    const void *target = stc_follow(&link->target);
    switch ((enum stc_link_kind)link->kind) {
    case STC_LINK_ADDRESS:
        *value = (uintptr_t)target;
        break;
    case STC_LINK_IMPORT: {
        const struct unit *provider;
        const struct stc_export *found = import(unit, target, &provider, fault);
        *value = found ? (uintptr_t)stc_follow(&found->address) : 0;
        return found;
    }
    case STC_LINK_SYMBOL:
        *value = stc_intern(STC_NIL, symbol_in(unit, link->index), STC_TRUE);
        break;
    case STC_LINK_CLASS_NUMBER:
        *value = unit->numbers[link->index];
        break;
    case STC_LINK_CLASS_OBJECT:
        *value = stc_class_objects[unit->numbers[link->index]];
        break;
    case STC_LINK_FIELD:
        return find_field(unit->numbers[link->index], target, value, fault);
    }
    return true;
}

static uintptr_t *link_values(const struct unit *unit) {
    return (uintptr_t *)stc_follow_out(&unit->tables->link_values);
}

static bool resolve_links(struct unit *unit, const struct stc_objects *objects, struct fault *fault) {
    const struct stc_link *links = STC_ITEMS(unit->tables->links);
    for (; unit->links_resolved < objects->link_count; unit->links_resolved++) {
        if (!resolve_link(unit, &links[unit->links_resolved], &link_values(unit)[unit->links_resolved], fault)) {
            return false;
        }
    }
    return true;
}

/* These stores need no barrier: the only values from the heap are Symbols, which their table keeps for ever. */
static void fix_up(const struct unit *unit, const struct stc_objects *objects) {
    char *start = (char *)stc_follow_out(&objects->start);
    const struct stc_fixup *fixups = STC_ITEMS(objects->fixups);
    const uintptr_t *values = link_values(unit);
    for (uint32_t i = 0; i < objects->fixups.count; i++) {
        *(uintptr_t *)(start + fixups[i].offset) += values[fixups[i].link];
    }
}

static size_t count_units(void) {
    size_t count = 1;
    for (const struct unit *unit = stc_program.next; unit; unit = unit->next) {
        count++;
    }
    return count;
}

bool stc_link_unit(struct unit *unit, struct fault *fault) {
    unit->providers = (const struct unit **)stc_allocate_table(count_units(), sizeof(void *));
    uint32_t next_number = stc_class_count;
    for (uint32_t i = 1; i < unit->tables->classes.count; i++) {
        if (!(is_defined_here(class_in(unit, i)) ? define_class(unit, i, next_number++, fault)
                                                 : import_class(unit, i, fault))) {
            return false;
        }
    }
    if (!stc_check_overrides(unit, fault) || !resolve_links(unit, &unit->tables->objects, fault)) {
        return false;
    }
    stc_register_unit(unit, next_number);
    fix_up(unit, &unit->tables->objects);
    return true;
}

void stc_link_mirrors(struct unit *unit) {
    struct fault never; /* They import nothing but classes, which have all been found. */
    if (!unit->has_mirrors && resolve_links(unit, &unit->tables->mirrors, &never)) {
        fix_up(unit, &unit->tables->mirrors);
        unit->has_mirrors = true;
    }
}
