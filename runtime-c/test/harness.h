/* Each test runs in a child process with a heap of its own, on a thread that is attached as the main process. */
#pragma once
#include <stdbool.h>

struct test {
    const char *name;
    void (*run)(void);
    char *setting; /* NAME=value for its environment, or null */
    int signal;    /* that it must die of, or zero */
    struct test *next;
};

void add_test(struct test *test);
void check(bool condition, const char *text, const char *file, int line);

#define CHECK(condition) check((condition), #condition, __FILE__, __LINE__)

#define TEST_WITH(function, environment, fatal_signal)                                                                 \
    static void function(void);                                                                                        \
    __attribute__((constructor)) static void add_##function(void) {                                                    \
        static struct test test = {#function, function, (environment), (fatal_signal), 0};                             \
        add_test(&test);                                                                                               \
    }                                                                                                                  \
    static void function(void)

#define TEST(function) TEST_WITH(function, 0, 0)
