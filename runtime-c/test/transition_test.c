#include "fixture.h"
#include "threads/transition.h"
#include "unwind.h"
#include <errno.h>

static const stc_oop HOME = 8;

enum { THREADS = 4, CALLS = 40 };

static void collect_and_churn(void *unused) {
    (void)unused;
    stc_collect_garbage(STC_NIL);
    churn(64 * KB);
}

static void keep_a_witness_while_collecting(void *number) {
    stc_oop witness = new_witness((intptr_t)number);
    collect_and_churn(NULL);
    CHECK(is_witness(witness, (intptr_t)number));
}

static void *call_repeatedly(void *unused) {
    for (intptr_t i = 0; i < CALLS; i++) {
        CHECK(stc_enter_smalltalk(keep_a_witness_while_collecting, (void *)i));
    }
    return unused;
}

TEST(foreign_threads_collect_while_a_process_is_in_c_and_are_forgotten_when_they_exit) {
    pthread_t threads[THREADS];
    stc_oop first = new_witness(-1), second = new_witness(-2), third = new_witness(-3);
    stc_leave_smalltalk();
    for (int i = 0; i < THREADS; i++) {
        pthread_create(&threads[i], NULL, call_repeatedly, NULL);
    }
    for (int i = 0; i < THREADS; i++) {
        pthread_join(threads[i], NULL);
    }
    errno = EDOM;
    stc_return_to_smalltalk();
    CHECK(errno == EDOM);
    CHECK(is_witness(first, -1) && is_witness(second, -2) && is_witness(third, -3));
    CHECK(stc_threads == &stc_thread && !stc_thread.next);
}

static void collect_alone(void *unused) {
    collect_and_churn(unused);
    collect_and_churn(unused);
    CHECK(stc_active_threads == &stc_thread && !stc_thread.next_active);
}

static void *call_to_collect_alone(void *unused) {
    CHECK(stc_enter_smalltalk(collect_alone, NULL));
    return unused;
}

TEST(pauses_drop_a_sleeper_until_it_runs_again) {
    pthread_t thread;
    stc_oop witness = new_witness(1);
    stc_leave_smalltalk();
    pthread_create(&thread, NULL, call_to_collect_alone, NULL);
    pthread_join(thread, NULL);
    stc_return_to_smalltalk();
    CHECK(stc_active_threads == &stc_thread && !stc_thread.next_active);
    CHECK(is_witness(witness, 1));
}

static _Atomic bool has_finished_collecting;

static void keep_a_witness(void *number) {
    stc_oop witness = new_witness((intptr_t)number);
    churn(64);
    CHECK(is_witness(witness, (intptr_t)number));
}

static void *cross_often(void *unused) {
    for (intptr_t i = 0; !has_finished_collecting || i < 2 * STC_FENCED_CROSSINGS; i++) {
        CHECK(stc_enter_smalltalk(keep_a_witness, (void *)(i % 1000)));
    }
    return unused;
}

TEST(pauses_stop_a_thread_that_crosses_without_fences) {
    pthread_t thread;
    pthread_create(&thread, NULL, cross_often, NULL);
    for (int i = 0; i < 200; i++) {
        churn(MB);
    }
    has_finished_collecting = true;
    stc_leave_smalltalk();
    pthread_join(thread, NULL);
    stc_return_to_smalltalk();
}

static int clean_ups, entries;

static stc_oop count_clean_up(stc_oop block) {
    clean_ups++;
    return block;
}

static void return_home(void *unused) {
    (void)unused;
    struct stc_frame frame;
    entries++;
    stc_enter_cleanup(&frame, STC_NIL, count_clean_up);
    stc_return_to_home(HOME, new_witness(7));
}

TEST(unwinding_stops_at_an_entry_and_goes_on_when_c_returns) {
    static bool has_c_finished;
    struct stc_home home;
    struct stc_frame frame;
    stc_enter_home(&home, HOME);
    if (!_setjmp(home.landing)) {
        stc_enter_cleanup(&frame, STC_NIL, count_clean_up);
        stc_leave_smalltalk();
        CHECK(!stc_enter_smalltalk(return_home, NULL) && clean_ups == 1);
        CHECK(!stc_enter_smalltalk(return_home, NULL) && entries == 1);
        pthread_t collecting;
        pthread_create(&collecting, NULL, call_repeatedly, NULL);
        pthread_join(collecting, NULL);
        has_c_finished = true;
        stc_return_to_smalltalk();
        CHECK(false);
    }
    CHECK(has_c_finished && clean_ups == 2 && is_witness(stc_mutator.result, 7));
}

static void abandon(void *unused) {
    (void)unused;
    stc_abandon_call_from_c(STC_NIL);
}

static void abandon_through_c(void *unused) {
    stc_leave_smalltalk();
    CHECK(!stc_enter_smalltalk(abandon, unused));
    entries++;
    stc_return_to_smalltalk();
    CHECK(false);
}

static void *fail_and_call_again(void *unused) {
    CHECK(!stc_enter_smalltalk(abandon_through_c, NULL));
    CHECK(stc_enter_smalltalk(collect_and_churn, NULL));
    return unused;
}

TEST(an_abandoned_call_fails_at_each_entry_and_leaves_the_thread_usable) {
    pthread_t thread;
    stc_leave_smalltalk();
    pthread_create(&thread, NULL, fail_and_call_again, NULL);
    pthread_join(thread, NULL);
    stc_return_to_smalltalk();
    CHECK(entries == 1);
}
