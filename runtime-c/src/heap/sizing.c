#include "heap/sizing.h"
#include "heap/collector.h"
#include "heap/sweep.h"
#include "settings.h"
#include "threads/world.h"
#include <stdlib.h>
#include <unistd.h>

/* The least young budget fits a core's own cache; the greatest bounds the pause when everything survives. */
#define LEAST_YOUNG (1 * MB)
#define MOST_YOUNG (8 * MB)
#define MOST_PROMOTED (4 * MB)
#define SMALL_HEAP (4 * MB)
#define LEAST_GROWTH (1 * MB)
#define TRIPLING_LIMIT (64 * MB)
#define LARGEST_RESERVE (1 * MB)
#define HANDLER_ALLOWANCE (4 * MB)

struct sizing stc_sizing = {.young_budget = LEAST_YOUNG, .stress_interval = 1};

static size_t limit = SIZE_MAX;
static bool knows_limit, is_reserve_open;

static size_t live;                   /* what the last marking found */
static size_t trigger = LEAST_GROWTH; /* the old bytes at which the next marking is due */
static uint64_t allocated;            /* since the last */
static size_t young_collections;

/* The current marking should be done before the old bytes have grown by `headroom`. */
static size_t old_at_start, headroom, marking_quota;

static size_t min(size_t a, size_t b) { return a < b ? a : b; }
static size_t max(size_t a, size_t b) { return a > b ? a : b; }

void stc_start_sizing(void) {
    stc_sizing.is_stressed = stc_switch_setting("STC_GC_STRESS");
    size_t setting = stc_size_setting("STC_HEAP_MAX");
    if (setting) {
        limit = min(setting, stc_space.size);
        knows_limit = true;
    }
}

/* This reads files, which a small program should not have to wait for. */
static void learn_limit(void) {
    uint64_t memory = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
    size_t available =
        min(memory < SIZE_MAX ? (size_t)memory : SIZE_MAX, stc_container_limit("/proc/self/cgroup", "/sys/fs/cgroup"));
    limit = min(available / 4 * 3, stc_space.size);
    knows_limit = true;
}

static size_t reserve(void) { return min(limit / 8, LARGEST_RESERVE); }

size_t stc_heap_ceiling(size_t wanted_bytes) {
    if (!knows_limit && stc_space.used_bytes + wanted_bytes > SMALL_HEAP) {
        learn_limit();
    }
    if (!knows_limit || stc_thread.locks_held > 0) {
        return SIZE_MAX;
    }
    if (stc_thread.out_of_memory_frame) {
        return limit + HANDLER_ALLOWANCE;
    }
    return is_reserve_open ? limit : limit - reserve();
}

bool stc_heap_is_exhausted(void) {
    stc_lock_space();
    bool is_exhausted = !is_reserve_open && stc_space.old_bytes > stc_heap_ceiling(0) - limit / 64;
    stc_unlock_space();
    return is_exhausted;
}

void stc_open_heap_reserve(void) {
    stc_lock_space();
    is_reserve_open = true;
    stc_unlock_space();
}

/* Keeps the work of a young collection a small part of the allocation between two. */
static size_t next_young_budget(struct young_result result) {
    size_t budget = min(stc_sizing.young_budget, MOST_YOUNG);
    size_t work = result.promoted_bytes + result.written_bytes + result.stack_bytes;
    if (work > budget / 64) {
        budget = min(2 * budget, MOST_YOUNG);
    } else if (work < budget / 512) {
        budget = max(budget / 2, LEAST_YOUNG);
    }
    if (result.running_threads > 1) {
        budget = MOST_YOUNG; /* stopping them costs more than missing the cache */
    }
    if (result.promoted_bytes > 0) {
        double survival = (double)result.promoted_bytes / (double)max(result.handed_bytes, result.promoted_bytes);
        budget = (double)budget * survival > MOST_PROMOTED ? (size_t)(MOST_PROMOTED / survival) : budget;
    }
    return min(max(budget, 2 * result.stack_bytes), limit / 8);
}

/* Short runs are slow to allocate from, so they are left until they waste much, and something may come to stay. */
static bool is_worth_filling_gaps(struct young_result result) {
    size_t gaps = stc_space.used_bytes - stc_space.old_bytes;
    return gaps > max(stc_space.old_bytes / 16, min(2 * MOST_YOUNG, limit / 16)) &&
           result.promoted_bytes > result.handed_bytes / 512;
}

void stc_size_after_young(struct young_result result) {
    allocated += result.handed_bytes;
    young_collections++;
    stc_sizing.young_budget = next_young_budget(result);
    stc_sizing.fills_tight_blocks = is_worth_filling_gaps(result);
    if (stc_is_marking) {
        double progress = (double)(stc_space.old_bytes - old_at_start) / (double)headroom;
        marking_quota = progress < 1 ? (size_t)(progress * (double)old_at_start) : SIZE_MAX;
    }
    /* Stress starts with a collection at every allocation, and eases off so that any program ends in good time. */
    stc_sizing.stress_interval =
        1 + young_collections / 16 * (1 + young_collections / 256) + (stc_space.old_bytes + result.stack_bytes) / 256;
}

bool stc_marking_is_due(void) {
    enum { STRESSED_PERIOD = 8, ALLOCATED_PER_OLD = 256 };
    if (stc_sizing.is_stressed && young_collections % STRESSED_PERIOD == 0) {
        return true;
    }
    /* Old objects die, and wait to be finalised, even in a program that promotes nothing more. */
    bool is_stale = allocated / ALLOCATED_PER_OLD > max(stc_space.old_bytes, MB);
    return !stc_is_sweeping() && (stc_space.old_bytes >= trigger || is_stale);
}

size_t stc_first_marking_step(void) {
    enum { STRESSED_PERIOD = 16 };
    bool tests_concurrency = stc_sizing.is_stressed && young_collections % STRESSED_PERIOD == 0;
    return live <= SMALL_HEAP && !tests_concurrency ? SMALL_HEAP : 0;
}

static size_t room_above(size_t bytes) { return limit > bytes ? limit - bytes : 0; }

void stc_size_for_marking(void) {
    old_at_start = stc_space.old_bytes;
    headroom = max(min(max(old_at_start / 6, 2 * MOST_YOUNG), room_above(old_at_start) / 2), BLOCK_SIZE);
    marking_quota = 0;
    allocated = 0;
}

bool stc_marking_lags(size_t marked_bytes) { return marked_bytes < marking_quota; }

/* A small heap may multiply. Later it grows by two fifths, and by the headroom, which keeps it under twice
 * its live data. */
void stc_size_after_marking(size_t live_bytes) {
    live = live_bytes;
    size_t growth = live < SMALL_HEAP ? min(8 * live, 2 * SMALL_HEAP) : 2 * min(live, TRIPLING_LIMIT / 2);
    growth = max(max(growth, LEAST_GROWTH), live / 5 * 2);
    trigger = live + min(growth, max(room_above(live) / 2, limit / 32));
}

size_t stc_size_after_sweeping(void) {
    if (stc_space.used_bytes + 2 * reserve() < limit - limit / 32) {
        is_reserve_open = false;
    }
    size_t expected = trigger + (live > SMALL_HEAP ? headroom : 0) + stc_sizing.young_budget;
    return max(expected > stc_space.used_bytes ? expected - stc_space.used_bytes : 0, stc_sizing.young_budget);
}
