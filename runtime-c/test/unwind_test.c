#include "fixture.h"
#include "unwind.h"

static const stc_oop OUTER_HOME = 8, INNER_HOME = 16;

/* The digits of the clean-ups that have run, in order. */
static intptr_t trail;

static stc_oop note(stc_oop digit) {
    CHECK(stc_mutator.handlers == digit);
    CHECK(stc_interrupts_deferred == 1);
    trail = trail * 10 + stc_integer_value(digit);
    return STC_NIL;
}

static stc_oop note_and_leave(stc_oop digit) {
    note(digit);
    stc_return_to_home(OUTER_HOME, stc_integer(99));
    return STC_NIL;
}

static void enter(struct stc_frame *frame, int digit, stc_oop (*run)(stc_oop)) {
    stc_mutator.handlers = stc_integer(digit);
    stc_enter_cleanup(frame, stc_integer(digit), run);
}

/* Clean-up 1, the inner home, then clean-ups 2 and 3. Answers what came to the inner home. */
static stc_oop return_from_nest(stc_oop target, stc_oop (*innermost)(stc_oop)) {
    struct stc_frame first, second, third;
    struct stc_home home;
    enter(&first, 1, note);
    stc_enter_home(&home, INNER_HOME);
    if (_setjmp(home.landing)) {
        CHECK(stc_mutator.frames == &first && stc_mutator.handlers == stc_integer(1) && stc_interrupts_deferred == 0);
        stc_mutator.frames = first.outer;
        return stc_mutator.result;
    }
    enter(&second, 2, note);
    enter(&third, 3, innermost);
    stc_return_to_home(target, stc_integer(42));
    CHECK(stc_mutator.frames == &third);
    stc_mutator.frames = first.outer;
    return STC_FAILED;
}

TEST(unwinding_runs_clean_ups_up_to_the_home) {
    CHECK(return_from_nest(INNER_HOME, note) == stc_integer(42));
    CHECK(trail == 32);
}

TEST(unwinding_to_a_missing_home_does_nothing) {
    CHECK(return_from_nest(stc_integer(3), note) == STC_FAILED); /* A clean-up's block is not a home. */
    CHECK(trail == 0);
}

TEST(unwinding_from_a_clean_up_replaces_the_first_and_runs_each_once) {
    struct stc_home home;
    stc_enter_home(&home, OUTER_HOME);
    if (!_setjmp(home.landing)) {
        return_from_nest(INNER_HOME, note_and_leave);
    }
    CHECK(stc_mutator.result == stc_integer(99) && trail == 321 && stc_mutator.frames == NULL);
}
