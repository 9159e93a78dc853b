#include "fixture.h"
#include "heap/collector.h"
#include "threads/stack.h"
#include <stdlib.h>

enum { RUNNING = 1, WAITING = 2 };

static void await_waiting(stc_oop process) {
    while (stc_process_activity(process) != stc_integer(WAITING)) {
        stc_yield(STC_NIL);
    }
}

static intptr_t count_of(stc_oop semaphore) { return stc_integer_value(stc_semaphore_count(STC_NIL, semaphore)); }

static int counter;

static void count_under(stc_oop lock) {
    for (int i = 0; i < 2000; i++) {
        wait_for(lock);
        counter++;
        churn(KB);
        signal_semaphore(lock);
    }
}

TEST(a_semaphore_excludes_while_the_heap_is_collected) {
    stc_oop lock = new_semaphore(), processes[4];
    for (int i = 0; i < 4; i++) {
        processes[i] = fork_process(count_under, lock);
    }
    signal_semaphore(lock);
    for (int i = 0; i < 4; i++) {
        CHECK(!join_process(processes[i]));
    }
    CHECK(counter == 8000 && count_of(lock) == 1);
}

static void count_under_lock(stc_oop lock) {
    for (int i = 0; i < 2000; i++) {
        CHECK(stc_semaphore_acquire(STC_NIL, lock) == STC_TRUE);
        counter++;
        churn(KB);
        signal_semaphore(lock);
    }
}

TEST(contenders_and_waiters_share_a_lock) {
    stc_oop lock = new_semaphore(), processes[6];
    counter = 0;
    for (int i = 0; i < 6; i++) {
        processes[i] = fork_process(i == 0 ? count_under : count_under_lock, lock);
    }
    signal_semaphore(lock);
    for (int i = 0; i < 6; i++) {
        CHECK(!join_process(processes[i]));
    }
    CHECK(counter == 12000 && count_of(lock) == 1);
}

static void acquire(stc_oop lock) { CHECK(stc_semaphore_acquire(STC_NIL, lock) == STC_TRUE); }

TEST(each_signal_lets_in_a_contender) {
    stc_oop lock = new_semaphore(), processes[3];
    for (int i = 0; i < 3; i++) {
        processes[i] = fork_process(acquire, lock);
    }
    while (count_of(lock) != -3) {
        stc_yield(STC_NIL);
    }
    for (int i = 0; i < 3; i++) {
        signal_semaphore(lock);
    }
    for (int i = 0; i < 3; i++) {
        CHECK(!join_process(processes[i]));
    }
    CHECK(count_of(lock) == 0);
}

TEST(a_contender_that_nobody_can_let_in_is_deadlocked) {
    CHECK(stc_semaphore_acquire(STC_NIL, new_semaphore()) == STC_NIL);
}

static void wait_with_witness(stc_oop semaphore) {
    stc_oop witness = new_witness(5);
    wait_for(semaphore);
    CHECK(is_witness(witness, 5));
}

TEST(waiters_keep_their_objects_and_wake_in_order) {
    stc_oop semaphore = new_semaphore(), processes[5];
    for (int i = 0; i < 5; i++) {
        processes[i] = fork_process(wait_with_witness, semaphore);
        await_waiting(processes[i]);
    }
    for (int i = 0; i < 5; i++) {
        stc_collect_all();
        churn(MB);
        CHECK(count_of(semaphore) == i - 5);
        signal_semaphore(semaphore);
        CHECK(!join_process(processes[i]));
    }
}

TEST(a_wait_that_times_out_takes_no_signal) {
    stc_oop semaphore = new_semaphore();
    CHECK(stc_semaphore_wait(STC_NIL, semaphore, stc_float(2.0)) == STC_FALSE);
    signal_semaphore(semaphore);
    CHECK(stc_semaphore_wait(STC_NIL, semaphore, stc_float(1e300)) == STC_TRUE);
    CHECK(stc_semaphore_wait(STC_NIL, semaphore, stc_float(0.0)) == STC_FALSE);
}

TEST(semaphore_primitives_check_their_arguments) {
    CHECK(stc_semaphore_wait(STC_NIL, STC_NIL, STC_NIL) == STC_FAILED);
    CHECK(stc_semaphore_acquire(STC_NIL, STC_NIL) == STC_FAILED);
    CHECK(stc_semaphore_wait(STC_NIL, new_semaphore(), stc_integer(1)) == STC_FAILED);
    CHECK(stc_semaphore_signal(STC_NIL, stc_instantiate(STC_CLASS_BYTE_ARRAY, 1)) == STC_FAILED);
}

static void spin(stc_oop unused) {
    (void)unused;
    for (;;) {
        poll_like_compiled_code();
    }
}

TEST(an_interrupt_reaches_a_spinning_or_a_waiting_process) {
    stc_oop semaphore = new_semaphore();
    stc_oop spinner = fork_process(spin, STC_NIL), waiter = fork_process(wait_for, semaphore);
    await_waiting(waiter);
    stc_collect_all();
    CHECK(stc_process_activity(spinner) == stc_integer(RUNNING));
    stc_interrupt_process(spinner);
    stc_interrupt_process(waiter);
    CHECK(join_process(spinner) && join_process(waiter) && count_of(semaphore) == 0);
}

static void wait_uninterruptibly(stc_oop semaphore) {
    stc_defer_interrupts(STC_NIL);
    wait_for(semaphore);
    poll_like_compiled_code();
    counter++;
    stc_allow_interrupts(STC_NIL);
    poll_like_compiled_code();
    counter++;
}

TEST(a_deferred_interrupt_arrives_when_allowed) {
    stc_oop semaphore = new_semaphore(), process = fork_process(wait_uninterruptibly, semaphore);
    await_waiting(process);
    stc_interrupt_process(process);
    signal_semaphore(semaphore);
    CHECK(join_process(process) && counter == 1);
}

TEST(a_wait_that_nobody_can_end_is_a_deadlock) {
    await_waiting(fork_process(wait_for, new_semaphore()));
    CHECK(stc_semaphore_wait(STC_NIL, new_semaphore(), stc_float(1.0)) == STC_FALSE);
    CHECK(stc_semaphore_wait(STC_NIL, new_semaphore(), STC_NIL) == STC_NIL);
}

static void work_then_wait(stc_oop semaphore) {
    churn(4 * MB);
    counter++;
    stc_semaphore_wait(STC_NIL, semaphore, stc_float(1e6));
}

TEST(the_end_awaits_running_processes_and_abandons_waiting_ones) {
    fork_process(work_then_wait, new_semaphore());
    stc_await_processes(STC_NIL);
    CHECK(counter == 1);
}

TEST_WITH(a_thread_that_cannot_be_created_is_a_failure, "STC_STACK_SIZE=9000000t", 0) {
    CHECK(stc_start_process(new_array(0)) == STC_FAILED);
    stc_await_processes(STC_NIL);
}

TEST_WITH(new_threads_do_not_read_the_environment, "STC_STACK_SIZE=4m", 0) {
    CHECK(stc_stack_size(0) == 4 * MB);
    unsetenv("STC_STACK_SIZE");
    CHECK(stc_stack_size(1) == 4 * MB);
}

static void recurse(stc_oop depth) {
    volatile char frame[512];
    frame[0] = 0;
    poll_like_compiled_code();
    if (depth != stc_integer(0)) {
        recurse(depth - stc_integer(1));
    }
    frame[1] = frame[0];
}

static void overflow_repeatedly(stc_oop unused) {
    (void)unused;
    for (int round = 0; round < 20; round++) {
        CHECK(is_unwound(recurse, stc_integer(-1)));
        CHECK(!is_unwound(recurse, stc_integer(500)));
    }
}

TEST_WITH(stack_overflow_is_caught_again_and_again, "STC_STACK_SIZE=4m", 0) {
    overflow_repeatedly(STC_NIL);
    CHECK(!join_process(fork_process(overflow_repeatedly, STC_NIL)));
}
