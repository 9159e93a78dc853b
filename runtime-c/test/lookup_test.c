/* C cannot write relative addresses into constant tables, so these tests include the lookup with the program's tables
 * renamed to pointers, and fill them as they start. */
#define stc_classes (*classes)
#define stc_class_count class_count
#define stc_symbols (*symbols)
#include "lookup.c" /* NOLINT(bugprone-suspicious-include) */

#include "harness.h"

enum { PARENT = STC_CLASS_CELL + 1, CHILD, PARENT_CLASS, CLASSES };
enum { OWN = 1, SHARED, EXCLUDED, ALIAS, CODELESS, ABSENT, SYMBOLS };

static const char *const names[SYMBOLS] = {"", "own", "at:put:", "+", "-", "codeless", "absent"};

const uint32_t class_count = CLASSES, stc_symbol_count = SYMBOLS;
_Atomic(void *) *_Atomic stc_dispatch_rows[SYMBOLS];

static struct stc_class class_table[CLASSES];
static stc_relative symbol_table[SYMBOLS];
const struct stc_class (*classes)[] = (const void *)&class_table;
const stc_relative (*symbols)[] = (const void *)&symbol_table;

static _Alignas(STC_GRANULE) char memory[1024];
static size_t used;

/* Addresses that stand for the code of each method. */
static char in_parent[SYMBOLS], in_trait[SYMBOLS], in_child[SYMBOLS];

static void *reserve(size_t size) {
    used += size;
    return memory + used - size;
}

static void point(stc_relative *field, const void *target) {
    *field = target ? (stc_relative)((intptr_t)target - (intptr_t)field) : 0;
}

static stc_oop new_object(uint32_t class_number, uint32_t hash) {
    struct stc_object *object = reserve(32);
    object->class_number = class_number;
    object->state_and_hash = hash << STC_HASH_SHIFT;
    return stc_pointer(object);
}

static stc_oop symbol(uint32_t index) { return (stc_oop)stc_follow(&symbol_table[index]); }

/* Methods for the selectors from `first` to `last`, and room for a trait. */
static struct stc_dictionary *new_dictionary(uint32_t first, uint32_t last, const char *code) {
    struct stc_dictionary *dictionary = reserve(128);
    for (uint32_t each = first; each <= last; each++) {
        struct stc_method *method = &dictionary->methods[dictionary->method_count++];
        method->selector = each;
        point(&method->code, each == CODELESS ? NULL : code + each);
    }
    return dictionary;
}

/* Answers an instance of Child, a subclass of Parent that uses a trait without EXCLUDED, but with ALIAS for it. */
static stc_oop build_program(void) {
    static const uint32_t excluded = EXCLUDED;
    static const struct stc_alias alias = {ALIAS, EXCLUDED};
    for (uint32_t i = 1; i < SYMBOLS; i++) {
        struct stc_object *each = stc_object(new_object(STC_CLASS_SYMBOL, i));
        each->fields[0] = STC_NIL;
        each->fields[1] = stc_integer((intptr_t)strlen(names[i]));
        memcpy(&each->fields[2], names[i], strlen(names[i]));
        point(&symbol_table[i], (void *)stc_pointer(each));
    }
    struct stc_dictionary *child = new_dictionary(OWN, OWN, in_child);
    struct stc_trait_use *use = (void *)&child->methods[child->method_count];
    child->trait_count = use->excluded_count = use->alias_count = 1;
    point(&use->dictionary, new_dictionary(OWN, EXCLUDED, in_trait));
    point(&use->excluded, &excluded);
    point(&use->aliases, &alias);
    point(&class_table[CHILD].dictionary, child);
    point(&class_table[PARENT].dictionary, new_dictionary(OWN, CODELESS, in_parent));
    point(&class_table[PARENT].object, (void *)new_object(PARENT, 0));
    class_table[CHILD].superclass = class_table[PARENT_CLASS].instance_class = PARENT;
    return new_object(CHILD, 0);
}

TEST(lookup_tries_the_class_then_its_traits_then_the_superclass) {
    stc_oop child = build_program();
    CHECK(stc_lookup(child, symbol(OWN)) == in_child + OWN);
    CHECK(stc_lookup(child, symbol(SHARED)) == in_trait + SHARED);
    CHECK(stc_lookup(child, symbol(EXCLUDED)) == in_parent + EXCLUDED);
    CHECK(stc_lookup(child, symbol(ALIAS)) == in_trait + EXCLUDED);
    CHECK(stc_lookup(child, symbol(ABSENT)) == NULL);
    CHECK(stc_dispatch_rows[SHARED][CHILD] == in_trait + SHARED && stc_dispatch_rows[SHARED][PARENT] == NULL);
    CHECK(stc_dispatch_rows[ABSENT] == NULL);
}

TEST(lookup_to_perform_checks_the_selector_and_its_argument_count) {
    stc_oop child = build_program();
    CHECK(stc_lookup_to_perform(child, symbol(OWN), 0) && !stc_lookup_to_perform(child, symbol(OWN), 1));
    CHECK(stc_lookup_to_perform(child, symbol(SHARED), 2) && !stc_lookup_to_perform(child, symbol(SHARED), 1));
    CHECK(stc_lookup_to_perform(child, symbol(ALIAS), 1) && !stc_lookup_to_perform(child, symbol(ALIAS), 0));
    CHECK(!stc_lookup_to_perform(child, new_object(STC_CLASS_SYMBOL, OWN), 0)); /* only its hash is the same */
    CHECK(!stc_lookup_to_perform(child, stc_integer(OWN), 0));
}

TEST(lookup_answers_questions_about_any_object) {
    stc_oop child = build_program();
    CHECK(stc_responds_to(child, symbol(CODELESS)) == STC_TRUE && !stc_lookup(child, symbol(CODELESS)));
    CHECK(stc_responds_to(child, symbol(ABSENT)) == STC_FALSE && stc_responds_to(child, STC_NIL) == STC_FALSE);
    CHECK(stc_is_kind_of(child, (stc_oop)stc_follow(&class_table[PARENT].object)) == STC_TRUE);
    CHECK(stc_is_kind_of(child, new_object(PARENT_CLASS, 0)) == STC_TRUE);
    CHECK(stc_is_kind_of(child, child) == STC_FALSE && stc_is_kind_of(child, stc_integer(0)) == STC_FALSE);
}
