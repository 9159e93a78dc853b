/* The counters of a program built with --record. Each thread has a set to itself, so counting needs no lock and loses
 * nothing; a set outlives its thread, and serves a later one. */
#pragma once
#include "program.h"

/* Its counters are that of its calls, and then one for each statement. */
struct stc_counted_method {
    stc_relative name;
    uint32_t checksum, first_counter, counter_count;
};

struct stc_counted_program {
    uint32_t checksum, counter_count, method_count;
    struct stc_counted_method methods[]; /* by ascending name */
};

/* The compiler writes it (stc.optimizer.profile.Counters). */
extern const struct stc_counted_program stc_counted_program;

/* Compiled code calls this. It neither polls nor allocates an object. */
void stc_count(uintptr_t counter);

/* Adds the counts of all threads so far to `totals`, which has a place for each counter. */
void stc_add_counts(uint64_t *totals);
