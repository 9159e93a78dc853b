#include "open/overrides.h"
#include "open/sends.h"

enum { MAX_SELECTOR_SIZE = 256 };

struct printed {
    char text[MAX_SELECTOR_SIZE];
};

static struct printed printed(const struct spelling *selector) {
    struct printed result = {0};
    size_t index = 0;
    stc_text_to_utf8(&selector->text, &index, result.text, sizeof result.text - 1);
    return result;
}

static const char *name_of(const struct unit *unit) { return unit->path ? unit->path : "the program"; }

struct assumptions {
    const struct stc_assumption *first, *end;
};

static struct assumptions assumptions_about(const struct spelling *selector, const struct unit *unit) {
    const struct stc_assumption *all = STC_ITEMS(unit->tables->assumptions);
    uint32_t count = unit->tables->assumptions.count;
    uint32_t symbol = unit->is_installed ? stc_find_symbol(unit, selector) : 0;
    uint32_t first = 0;
    for (uint32_t above = count; first < above;) {
        uint32_t middle = first + (above - first) / 2;
        if (all[middle].selector < symbol) {
            first = middle + 1;
        } else {
            above = middle;
        }
    }
    uint32_t end = first;
    while (end < count && all[end].selector == symbol) {
        end++;
    }
    return (struct assumptions){all + first, all + end};
}

/* A unit whose code would be wrong if the class had the selector, or null. Class zero stands for all at once. */
static const struct unit *unit_without(uint32_t class_number, const struct spelling *selector) {
    for (const struct unit *unit = &stc_program; unit; unit = unit->next) {
        struct assumptions found = assumptions_about(selector, unit);
        for (const struct stc_assumption *each = found.first; each < found.end; each++) {
            if (!each->alarm && unit->numbers[each->class] == class_number) {
                return unit;
            }
        }
    }
    return NULL;
}

static const struct unit *unit_with_control(const struct spelling *selector) {
    for (const struct unit *unit = &stc_program; unit; unit = unit->next) {
        const uint32_t *controls = STC_ITEMS(unit->tables->controls);
        for (uint32_t i = 0; unit->is_installed && i < unit->tables->controls.count; i++) {
            if (controls[i] == stc_find_symbol(unit, selector)) {
                return unit;
            }
        }
    }
    return NULL;
}

typedef bool extension_action(uint32_t class_number, const struct spelling *selector, struct fault *fault);

/* Stops at the first of the unit's methods for other units' classes at which the action fails. */
static bool for_each_extension(const struct unit *unit, extension_action *action, struct fault *fault) {
    for (uint32_t i = 1; i < unit->tables->classes.count; i++) {
        const struct stc_unit_class *class = class_in(unit, i);
        const struct stc_dictionary *dictionary = is_defined_here(class) ? NULL : stc_follow(&class->dictionary);
        for (uint32_t k = 0; dictionary && k < dictionary->method_count; k++) {
            struct spelling selector = stc_spelling_of(symbol_in(unit, dictionary->methods[k].selector));
            if (!action(unit->numbers[i], &selector, fault)) {
                return false;
            }
        }
    }
    return true;
}

static bool check_is_new(uint32_t class_number, const struct spelling *selector, struct fault *fault) {
    return !stc_has_own_method(class_number, selector) ||
           refuse(fault, "it would replace the method #%s of the %s", printed(selector).text,
                  stc_class_states[class_number].name);
}

static bool check_extension(uint32_t class_number, const struct spelling *selector, struct fault *fault) {
    const char *class = stc_class_states[class_number].name;
    const struct unit *other = unit_without(class_number, selector);
    return !other || refuse(fault, "it would replace the method #%s that the %s inherits, which is compiled into %s",
                            printed(selector).text, class, name_of(other));
}

static bool check_controls(const struct unit *unit, struct fault *fault) {
    const uint32_t *controls = STC_ITEMS(unit->tables->controls);
    for (uint32_t i = 0; i < unit->tables->controls.count; i++) {
        struct spelling selector = stc_spelling_of(symbol_in(unit, controls[i]));
        const struct unit *other = unit_without(0, &selector);
        if (other) {
            return refuse(fault, "it defines #%s, which is open-coded in %s", printed(&selector).text, name_of(other));
        }
    }
    return true;
}

static bool check_assumption(const struct unit *unit, const struct stc_assumption *assumption, struct fault *fault) {
    if (assumption->alarm || (assumption->class && is_defined_here(class_in(unit, assumption->class)))) {
        return true;
    }
    struct spelling selector = stc_spelling_of(symbol_in(unit, assumption->selector));
    uint32_t number = unit->numbers[assumption->class];
    return !(number ? stc_has_own_method(number, &selector) : (bool)unit_with_control(&selector)) ||
           refuse(fault, "it has inlined #%s, which has been overridden here; compile it --against that method",
                  printed(&selector).text);
}

bool stc_check_overrides(const struct unit *unit, struct fault *fault) {
    const struct stc_assumption *assumptions = STC_ITEMS(unit->tables->assumptions);
    for (uint32_t i = 0; i < unit->tables->assumptions.count; i++) {
        if (!check_assumption(unit, &assumptions[i], fault)) {
            return false;
        }
    }
    return check_controls(unit, fault) && (unit->is_patch || for_each_extension(unit, check_is_new, fault)) &&
           for_each_extension(unit, check_extension, fault);
}

static bool raise_alarm(uint32_t class_number, const struct spelling *selector, struct fault *fault) {
    (void)class_number;
    (void)fault;
    for (const struct unit *unit = &stc_program; unit; unit = unit->next) {
        struct assumptions found = assumptions_about(selector, unit);
        for (const struct stc_assumption *each = found.first; each < found.end; each++) {
            if (each->alarm) {
                __atomic_store_n((stc_oop *)stc_follow_out(&each->alarm), STC_TRUE, __ATOMIC_RELEASE);
            }
        }
    }
    return true;
}

void stc_raise_alarms(const struct unit *unit) {
    for_each_extension(unit, raise_alarm, NULL);
    for (const struct unit *each = &stc_program; each; each = each->next) {
        const uint32_t *controls = STC_ITEMS(each->tables->controls);
        for (uint32_t i = 0; each->is_installed && i < each->tables->controls.count; i++) {
            struct spelling selector = stc_spelling_of(symbol_in(each, controls[i]));
            raise_alarm(0, &selector, NULL);
        }
    }
}
