/* The stacks of all processes at one moment, which takes a pause. So it shows even those that are blocked in C. */
#include "backtrace.h"
#include "open/registry.h"
#include "threads/world.h"

enum { MAX_PROCESSES = 2048, MAX_FRAMES = 64 };

struct stack {
    size_t depth;
    uint32_t addresses[MAX_FRAMES];
};

/* It lies on the caller's stack, where the collector finds the processes. */
struct survey {
    size_t count;
    stc_oop processes[MAX_PROCESSES];
    struct stack *stacks;
};

static void take_survey(void *argument) {
    struct survey *survey = argument;
    for (struct thread *each = stc_threads; each && survey->count < MAX_PROCESSES; each = each->next) {
        struct stack *stack = &survey->stacks[survey->count];
        stack->depth = stc_walk_stopped(each->segment, stack->addresses, MAX_FRAMES);
        survey->processes[survey->count++] = each->mutator->process;
    }
}

/* An Array with each thread's Process or nil, newest first, and after each a ByteArray as from stc_stack_addresses. */
stc_oop stc_all_stacks(stc_oop receiver) {
    (void)receiver;
    stc_oop room = stc_instantiate(STC_CLASS_BYTE_ARRAY, MAX_PROCESSES * sizeof(struct stack));
    struct survey survey = {.stacks = stc_elements(room)};
    stc_pause_for(take_survey, &survey);
    stc_oop all = stc_instantiate(STC_CLASS_ARRAY, 2 * survey.count);
    for (size_t i = 0; i < survey.count; i++) {
        size_t size = survey.stacks[i].depth * sizeof(uint32_t);
        stc_oop addresses = stc_instantiate(STC_CLASS_BYTE_ARRAY, size);
        memcpy(stc_elements(addresses), survey.stacks[i].addresses, size);
        stc_store_element(all, 2 * i, survey.processes[i]);
        stc_store_element(all, 2 * i + 1, addresses);
    }
    return all;
}
