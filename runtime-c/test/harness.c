/* Runs every test, or those whose names contain the argument. */
#include "harness.h"
#include "heap.h"
#include "threads/world.h"
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#define STACK_SIZE (8 * MB)
#define STACK_TAKEN_BY_LIBRARIES (2 * MB)

enum { SECONDS_ALLOWED = 120 };

static struct test *tests, **last = &tests;

/* The collector thread outlives a test, and the sanitizer would wait a second for it. */
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-*): the sanitizer gives the name
__attribute__((visibility("default"))) const char *__tsan_default_options(void) { return "atexit_sleep_ms=0"; }

void add_test(struct test *test) {
    *last = test;
    last = &test->next;
}

void check(bool condition, const char *text, const char *file, int line) {
    if (!condition) {
        fprintf(stderr, "%s:%d: not so: %s\n", file, line, text);
        _exit(EXIT_FAILURE);
    }
}

static void *run_attached(void *test) {
    const char *top = __builtin_frame_address(0);
    stc_start_heap();
    stc_attach_thread(top - (STACK_SIZE - STACK_TAKEN_BY_LIBRARIES), top, STC_NIL);
    ((struct test *)test)->run();
    _exit(EXIT_SUCCESS);
}

_Noreturn static void run_in_child(struct test *test) {
    pthread_t thread;
    pthread_attr_t attributes;
    alarm(SECONDS_ALLOWED);
    if (test->setting) {
        putenv(test->setting);
    }
    if (test->signal) {
        close(STDERR_FILENO);
    }
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    CHECK(pthread_create(&thread, &attributes, run_attached, test) == 0);
    pthread_join(thread, NULL);
    _exit(EXIT_FAILURE);
}

static bool passes(struct test *test) {
    pid_t child = fork();
    if (child == 0) {
        run_in_child(test);
    }
    int status;
    CHECK(child > 0 && waitpid(child, &status, 0) == child);
    return test->signal ? WIFSIGNALED(status) && WTERMSIG(status) == test->signal : status == 0;
}

int main(int argument_count, char **arguments) {
    int run = 0, failed = 0;
    for (struct test *test = tests; test; test = test->next) {
        if (argument_count < 2 || strstr(test->name, arguments[1])) {
            run++;
            if (!passes(test)) {
                failed++;
                fprintf(stderr, "FAILED: %s\n", test->name);
            }
        }
    }
    printf("%s: %d run, %d failed\n", arguments[0], run, failed);
    return failed == 0 && run > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
