/* Uses world.st and other.st as a C programmer would. It is also valid C++. Each failed check prints a line. */
#include "other.h"
#include "world.h"
#include <limits.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <ucontext.h>

#define CHECK(condition) check((condition), #condition, __LINE__)
#define KEEPS(function, least, most) CHECK(function(least) == (least) && function(most) == (most) && succeeded())

static stc_state *world;

static void check(bool holds, const char *text, int line) {
    if (!holds) {
        const char *error = stc_last_error(world);
        printf("line %d: %s (%s)\n", line, text, error ? error : "no error");
    }
}

static bool succeeded(void) { return !stc_last_error(world) && !stc_last_backtrace(world); }
static bool failed(const char *words) { return stc_last_error(world) && strstr(stc_last_error(world), words); }

static bool is_text(char *given, const char *wanted) {
    bool is_equal = given && strcmp(given, wanted) == 0;
    free(given);
    return is_equal;
}

static bool prints_as(stc_handle object, const char *wanted) {
    return succeeded() && is_text(stc_to_string(world, stc_send(world, object, "printString")), wanted);
}

static void in_threads(int count, size_t stack_size, void *(*body)(void *)) {
    pthread_t threads[8];
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack_size);
    for (int i = 0; i < count; i++) {
        CHECK(pthread_create(&threads[i], &attributes, body, NULL) == 0);
    }
    for (int i = 0; i < count; i++) {
        pthread_join(threads[i], NULL);
    }
    pthread_attr_destroy(&attributes);
}

static void *call_first(void *unused) {
    CHECK(starts() == 1 && churn(2000) == 2001000);
    return unused;
}

static void convert_values(void) {
    KEEPS(same_int8, INT8_MIN, INT8_MAX);
    KEEPS(same_uint8, 0, UINT8_MAX);
    KEEPS(same_short, SHRT_MIN, SHRT_MAX);
    KEEPS(same_ushort, 0, USHRT_MAX);
    KEEPS(same_int, INT_MIN, INT_MAX);
    KEEPS(same_unsigned, 0, UINT_MAX);
    KEEPS(same_long, LONG_MIN, LONG_MAX);
    KEEPS(same_size, 0, SIZE_MAX);
    KEEPS(same_int64, LLONG_MIN, LLONG_MAX);
    KEEPS(same_int64, -1, 1);
    KEEPS(same_uint64, 0, UINT64_MAX);
    KEEPS(same_float, -1.5F, 16777216.0F);
    KEEPS(same_double, -0.125, 0x1p1000);
    KEEPS(same_bool, false, true);
    KEEPS(same_char, 'a', (char)200);
    KEEPS(same_pointer, NULL, (void *)UINTPTR_MAX);
    CHECK(widen(3) == 3.0 && wave(0) == 0.25 && wave(-1.5707963267948966) == 2.75);
    CHECK(is_text(
        many(-1, 2.5F, -(1LL << 40), 4, 65535, 6, true, 8, -9, 10, (char *)"k", 12, -13, 14, 15, UINT64_MAX, 17.5F, 18),
        "#(-1 2.5 -1099511627776 4.0 65535 6.0 true 8.0 -9 10.0 'k' 12.0 -13 14.0 15.0 18446744073709551615 "
        "17.5 18.0)"));

    CHECK(characters("naïve €😀") == 8 && is_text(same_text((char *)"naïve €😀"), "naïve €😀"));
    CHECK(same_text(NULL) == NULL && succeeded());
    const char *first = lent_text("first");
    for (int i = 0; i < 15; i++) {
        lent_text("later");
    }
    CHECK(strcmp(first, "first") == 0);

    CHECK(narrow(128) == 0 && failed("128"));
    CHECK(not_negative(-1) == 0 && failed("-1"));
    CHECK(not_text("1") == 0 && !succeeded());
}

static void *survive_faults(void *unused) {
    static const char *const faults[] = {"BlockCannotReturn", "StackOverflow", "again and again",
                                         "Unprintable",       "termination",   "OutOfMemory"};
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < 6; i++) {
            CHECK(fault(i + 1) == 0 && failed(faults[i]));
            CHECK(churn(10) == 55 && succeeded());
        }
    }
    return unused;
}

static void *see_no_error(void *unused) {
    CHECK(succeeded());
    return unused;
}

static void report_errors(void) {
    CHECK(divide(7, 0) == 0 && failed("ZeroDivide") && strstr(stc_last_backtrace(world), "divide:by: ("));
    in_threads(1, 1 << 20, see_no_error);
    CHECK(failed("ZeroDivide") && !stc_last_error(other_state()));
    CHECK(divide(7, 2) == 3 && succeeded() && cleaned() == 2);
    survive_faults(NULL);
    in_threads(2, 1 << 16, survive_faults);
}

static long divisor;
static int comparisons;

static int compare_by_dividing(const void *left, const void *right) {
    stc_handle held = account_new(1);
    CHECK(divide(6, divisor) == (divisor ? 3 : 0) && succeeded() == (divisor != 0));
    CHECK(churn(3000) == (divisor ? 4501500 : 0) && stc_release(world, held));
    comparisons++;
    return left < right ? -1 : 1;
}

/* Each time, qsort must run to its end. */
static void nest_calls(void) {
    void *comparator = (void *)(uintptr_t)compare_by_dividing;
    divisor = 2;
    CHECK(sort_with(comparator, false) == 1 && succeeded() && comparisons >= 3);
    int each_time = comparisons;
    divisor = 0;
    CHECK(sort_with(comparator, true) == 2 && succeeded() && comparisons == 2 * each_time);
    CHECK(sort_with(comparator, false) == 0 && failed("ZeroDivide") && comparisons == 3 * each_time);
    CHECK(strstr(stc_last_backtrace(world), "divide:by:") && strstr(stc_last_backtrace(world), "sortWith:catching:"));
}

static void send_messages(void) {
    stc_handle account = stc_send(world, stc_find_class(world, "Account"), "new");
    CHECK(prints_as(stc_send(world, account, "deposit:", stc_from_double(world, 1.25)), "an Account"));
    CHECK(account_doubled(account) == 2.5);
    stc_handle large = stc_from_integer(world, INT64_MAX);
    CHECK(prints_as(stc_send(world, large, "+", large), "18446744073709551614"));
    CHECK(stc_to_integer(world, stc_send(world, large, "+", large)) == 0 && !succeeded());
    CHECK(stc_to_double(world, stc_send(world, stc_send(world, account, "adder"), "value:", large)) == 0x1p63);
    CHECK(stc_to_bool(world, stc_send(world, account, "isOfKind:", stc_from_symbol(world, "savings"))));
    CHECK(prints_as(stc_send(world, stc_from_integer(world, 16), "sqrt"), "4"));
    CHECK(stc_to_pointer(world, stc_from_pointer(world, &world)) == &world);

    stc_handle table = stc_send(world, stc_find_class(world, "Dictionary"), "new");
    stc_handle pair[] = {stc_from_string(world, "clé"), stc_from_bool(world, true)};
    stc_sendv(world, table, "at:put:", 2, pair);
    CHECK(prints_as(stc_send(world, table, "at:", stc_from_string(world, "clé")), "true"));
    CHECK(prints_as(NULL, "nil"));

    CHECK(!stc_find_class(world, "Nothing") && failed("Nothing"));
    CHECK(!stc_find_class(world, NULL) && !succeeded());
    CHECK(prints_as(stc_send(world, account, "nothing"), "7"));
    CHECK(!stc_send(world, table, "balance") && failed("#balance"));
    CHECK(!stc_send(world, account, NULL) && !succeeded());
    CHECK(!stc_sendv(world, table, "at:put:", 1, pair) && failed("rgument"));
    CHECK(!stc_sendv(world, table, "at:put:", 2, NULL) && failed("rgument"));
    CHECK(!stc_sendv(world, table, "at:put:", -2, pair) && !succeeded());
    CHECK(!stc_to_string(world, account) && failed("Account"));
}

static void hold_objects(void) {
    enum { MANY = 5000 };
    static stc_handle accounts[MANY];
    for (int i = 0; i < MANY; i++) {
        accounts[i] = account_new(i);
    }
    stc_handle kept = stc_hold(world, accounts[7]);
    stc_collect(world);
    CHECK(survivors() == 100);
    for (int i = 0; i < MANY; i++) {
        CHECK(account_doubled(accounts[i]) == 2 * i && stc_release(world, accounts[i]));
    }
    stc_collect(world);
    CHECK(survivors() < 10 && account_doubled(kept) == 14);

    stc_handle successor = account_new(1);
    CHECK(account_doubled(accounts[MANY - 1]) == 0 && failed("released") && !stc_release(world, accounts[MANY - 1]));
    CHECK(account_doubled(successor) == 2 && stc_release(world, NULL));
    CHECK(account_doubled((stc_handle)(void *)&world) == 0 && failed("handle"));
}

static void *become_caller(void *unused) {
    note_caller();
    CHECK(!has_caller_ended() && in_process(21) == 42);
    return unused;
}

static void *wait_in_smalltalk(void *unused) {
    CHECK(await_signal() == 2);
    return unused;
}

static void run_coroutine(void) { CHECK(churn(20000) == 200010000 && divide(1, 0) == 0); }

static void use_threads_and_stacks(void) {
    for (int i = 0; i < 20; i++) {
        in_threads(8, 1 << 17, call_first);
    }
    in_threads(1, 1 << 20, become_caller);
    CHECK(has_caller_ended());

    pthread_t waiter;
    pthread_create(&waiter, NULL, wait_in_smalltalk, NULL);
    stc_collect(world);
    send_signal();
    pthread_join(waiter, NULL);

    static char stack[1 << 17];
    static ucontext_t caller, coroutine;
    getcontext(&coroutine);
    coroutine.uc_stack.ss_sp = stack;
    coroutine.uc_stack.ss_size = sizeof stack;
    coroutine.uc_link = &caller;
    makecontext(&coroutine, run_coroutine, 0);
    swapcontext(&caller, &coroutine);
    CHECK(fault(2) == 0 && failed("StackOverflow"));
}

static void keep_worlds_apart(void) {
    stc_state *other = other_state();
    CHECK(other_next() == 1 && other_next() == 2 && stc_to_integer(other, stc_from_integer(other, 3)) == 3);
    CHECK(!stc_find_class(other, "Account") && strstr(stc_last_error(other), "--exports-only"));
}

static void leave_signals_alone(void) {
    for (int number = 1; number < 32; number++) {
        struct sigaction action;
        CHECK(sigaction(number, NULL, &action) == 0 && (action.sa_handler == SIG_DFL || action.sa_handler == SIG_IGN));
    }
}

/* The arguments are a file to write, and anything more if the world lets C send by name. */
int main(int count, char **arguments) {
    world = world_state();
    if (count < 2) {
        for (int i = 0; i < 2; i++) {
            int answer = other_next();
            printf("%d %s\n", answer, stc_last_error(other_state()));
        }
        return 0;
    }
    in_threads(4, 1 << 20, call_first);
    convert_values();
    report_errors();
    nest_calls();
    if (count > 2) {
        send_messages();
    }
    hold_objects();
    use_threads_and_stacks();
    keep_worlds_apart();
    leave_signals_alone();
    write_file("closed at exit", arguments[1]);
    printf("one\n");
    say("two");
    printf("three\n");
    return 0;
}
