#include "fixture.h"
#include "heap/collector.h"
#include "heap/statistics.h"
#include <signal.h>

/* The stacks are scanned conservatively, so a few dead objects may be kept. */
static bool is_most(size_t part, size_t whole) { return part * 10 >= whole * 9; }

static uint64_t cycles(void) {
    stc_lock_space();
    uint64_t count = stc_statistics.cycles;
    stc_unlock_space();
    return count;
}

static void collect_and_overwrite(void) {
    churn(2 * MB);
    stc_collect_all();
    churn(2 * MB);
}

TEST(every_kind_of_root_keeps_its_object) {
    static stc_oop variable;
    stc_add_root(&variable);
    variable = new_witness(1);
    set_field(static_pair(), 0, new_witness(2));
    stc_mutator.handlers = new_witness(3);
    collect_and_overwrite();
    collect_and_overwrite();
    CHECK(is_witness(variable, 1) && is_witness(field(static_pair(), 0), 2) && is_witness(stc_mutator.handlers, 3));
}

__attribute__((noinline)) static stc_oop *last_slot_of_new_array(size_t length) {
    stc_oop array = new_array(length);
    set_element(array, length - 1, new_witness((intptr_t)length));
    return (stc_oop *)stc_elements(array) + length - 1;
}

TEST(an_interior_pointer_keeps_its_object) {
    for (size_t length = 1; length < 100000; length *= 5) {
        stc_oop *volatile slot = last_slot_of_new_array(length);
        collect_and_overwrite();
        CHECK(is_witness(*slot, (intptr_t)length));
    }
}

TEST(a_closure_keeps_what_it_captured) {
    stc_oop captured = new_witness(7);
    struct stc_object *closure = stc_allocate((STC_HEADER_SIZE + 3 * sizeof(stc_oop) + 7) / 8 * 8);
    closure->class_number = STC_CLASS_BLOCK_CLOSURE;
    atomic_init(&closure->state_and_hash, 0);
    closure->fields[0] = stc_pointer(stc_space.base + 8); /* a code address, however it looks */
    closure->fields[1] = stc_integer(1 << STC_CLOSURE_ARITY_BITS);
    closure->fields[2] = captured;
    collect_and_overwrite();
    CHECK(is_witness(closure->fields[2], 7));
}

TEST(old_arrays_of_any_size_keep_young_objects) {
    for (size_t length = 2; length < 3000000; length *= 8) {
        stc_oop array = new_array(length);
        stc_oop *slots = stc_elements(array);
        stc_collect_all();
        for (size_t i = 0; i < length; i += length / 50 + 2) {
            set_element(array, i, new_witness((intptr_t)i));
            stc_oop copied = new_witness(-1);
            __atomic_store_n(&slots[i + 1 < length ? i + 1 : 1], copied, __ATOMIC_RELAXED);
            stc_remember_range(array, &slots[i + 1 < length ? i + 1 : 1], 1);
        }
        churn(2 * MB);
        for (size_t i = 0; i + 1 < length; i += length / 50 + 2) {
            CHECK(is_witness(element(array, i), (intptr_t)i) && is_witness(element(array, i + 1), -1));
        }
    }
}

__attribute__((noinline)) static void store_without_barrier(stc_oop pair) {
    for (int i = 0; i < 100; i++, pair = field(pair, 1)) {
        stc_object(pair)->fields[0] = new_witness(i);
    }
}

TEST_WITH(stress_catches_a_missing_barrier, "STC_GC_STRESS=1", SIGABRT) {
    stc_oop list = STC_NIL;
    for (int i = 0; i < 100; i++) {
        list = new_pair(STC_NIL, list);
    }
    stc_collect_all();
    store_without_barrier(list);
    stc_collect_young();
    CHECK(field(list, 0) != STC_NIL);
}

TEST(weak_slots_lose_only_what_nothing_else_holds) {
    enum { COUNT = 4000 };
    stc_oop weak = stc_instantiate(CLASS_WEAK_ARRAY, COUNT), strong = new_array(COUNT);
    for (size_t i = 0; i < COUNT; i++) {
        set_element(weak, i, new_witness((intptr_t)i));
        set_element(strong, i, i % 2 ? element(weak, i) : STC_NIL);
    }
    collect_and_overwrite();
    size_t lost = 0;
    for (size_t i = 0; i < COUNT; i++) {
        lost += element(weak, i) == STC_NIL;
        CHECK(element(weak, i) == STC_NIL ? element(strong, i) == STC_NIL : is_witness(element(weak, i), (intptr_t)i));
    }
    CHECK(is_most(lost, COUNT / 2));
}

static stc_oop new_ephemeron(stc_oop key, stc_oop value) {
    stc_oop ephemeron = stc_instantiate(CLASS_EPHEMERON, 0);
    set_field(ephemeron, 0, key);
    set_field(ephemeron, 1, value);
    return ephemeron;
}

TEST(a_chain_of_ephemerons_lives_by_its_first_key) {
    enum { COUNT = 100 };
    stc_oop chain = new_array(COUNT), key = new_witness(0);
    set_field(static_pair(), 0, key);
    for (size_t i = 0; i < COUNT; i++) {
        stc_oop value = new_witness((intptr_t)i + 1);
        set_element(chain, i * 37 % COUNT, new_ephemeron(key, value));
        key = value;
    }
    collect_and_overwrite();
    for (size_t i = 0; i < COUNT; i++) {
        CHECK(is_witness(field(element(chain, i * 37 % COUNT), 1), (intptr_t)i + 1));
    }
}

TEST(ephemerons_are_cleared_or_fire_though_their_values_hold_their_keys) {
    enum { COUNT = 1000 };
    stc_oop all = new_array(COUNT), listener = new_semaphore();
    stc_listen_for_ephemerons(STC_NIL, listener);
    for (size_t i = 0; i < COUNT; i++) {
        stc_oop key = new_witness((intptr_t)i);
        set_element(all, i, new_ephemeron(key, new_pair(key, STC_NIL)));
        if (i % 2) {
            stc_mourn_key(element(all, i));
        }
    }
    collect_and_overwrite();
    wait_for(listener);
    size_t cleared = 0, fired = 0;
    for (size_t i = 0; i < COUNT; i++) {
        stc_oop key = field(element(all, i), 0), value = field(element(all, i), 1);
        fired += stc_has_fired(element(all, i)) == STC_TRUE;
        cleared += key == STC_NIL;
        CHECK(key == STC_NIL ? i % 2 == 0 && value == STC_NIL : is_witness(key, (intptr_t)i) && field(value, 0) == key);
    }
    CHECK(is_most(cleared, COUNT / 2) && is_most(fired, COUNT / 2));
}

/* Moves objects between the rows of a table through a local variable, which hides them from a careless marker. */
static void shuffle(size_t rows, uint64_t cycle_count) {
    enum { COLUMNS = 50 };
    uint32_t seed = (uint32_t)rows;
    stc_oop table = new_array(rows), held = new_pair(new_witness(0), STC_NIL);
    intptr_t sum = 0;
    for (size_t i = 0; i < rows; i++) {
        set_element(table, i, new_array(COLUMNS));
        for (size_t j = 0; j < COLUMNS; j++) {
            set_element(element(table, i), j, new_pair(new_witness((intptr_t)j), STC_NIL));
            sum += (intptr_t)j;
        }
    }
    for (uint64_t end = cycles() + cycle_count; cycles() < end;) {
        for (int step = 0; step < 100; step++) {
            stc_oop row = element(table, next_random(&seed) % rows);
            size_t column = next_random(&seed) % COLUMNS;
            stc_oop taken = element(row, column);
            set_element(row, column, step % 2 ? held : new_pair(field(held, 0), new_array(next_random(&seed) % 40)));
            held = taken;
        }
    }
    sum -= stc_integer_value(field(field(held, 0), 0));
    for (size_t i = 0; i < rows * COLUMNS; i++) {
        stc_oop witness = field(element(element(table, i / COLUMNS), i % COLUMNS), 0);
        CHECK(is_witness(witness, stc_integer_value(field(witness, 0))));
        sum -= stc_integer_value(field(witness, 0));
    }
    CHECK(sum == 0);
}

static void shuffle_large(stc_oop rows) { shuffle((size_t)stc_integer_value(rows), 3); }
static void shuffle_small(stc_oop rows) { shuffle((size_t)stc_integer_value(rows), 30); }

TEST(marking_misses_nothing_that_two_processes_move) {
    stc_oop other = fork_process(shuffle_large, stc_integer(1500));
    shuffle_large(stc_integer(1600));
    CHECK(!join_process(other));
}

TEST_WITH(the_heap_verifies_under_stress, "STC_GC_STRESS=1", 0) {
    stc_oop other = fork_process(shuffle_small, stc_integer(20));
    shuffle_small(stc_integer(30));
    CHECK(!join_process(other));
}
