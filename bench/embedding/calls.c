/* Times calls from C into Smalltalk against empty C calls, in turns, and prints the best of each. */
#include "add.h"
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { CALLS = 20000, ROUNDS = 1000 };

void empty(void);

static void call_empty(void) {
    for (long i = 0; i < CALLS; i++) {
        empty();
    }
}

static void call_add(void) {
    long sum = 0;
    for (long i = 0; i < CALLS; i++) {
        sum = add(sum, 1);
    }
    if (sum != CALLS) {
        abort();
    }
}

static void call_scale(void) {
    for (long i = 0; i < CALLS; i++) {
        if (scale(3) != 1.5) {
            abort();
        }
    }
}

static double nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return 1e9 * (double)now.tv_sec + (double)now.tv_nsec;
}

int main(void) {
    void (*const loops[])(void) = {call_empty, call_add, call_scale};
    double best[] = {1e9, 1e9, 1e9};
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < 3; i++) {
            double start = nanoseconds();
            loops[i]();
            double each = (nanoseconds() - start) / CALLS;
            best[i] = each < best[i] ? each : best[i];
        }
    }
    printf("empty C call %.2f ns; long add(long, long) %.1f ns, %.1f times; double scale(double) %.1f ns, %.1f times\n",
           best[0], best[1], best[1] / best[0], best[2], best[2] / best[0]);
    return 0;
}
