#include "fixture.h"

const struct stc_class stc_classes[CLASS_COUNT] = {
    [STC_CLASS_FLOAT] = {.format = STC_FORMAT_BOXED_FLOAT},
    [STC_CLASS_ARRAY] = {.format = STC_FORMAT_POINTERS, .instantiable = true},
    [STC_CLASS_STRING] = {.format = STC_FORMAT_BYTES, .field_count = 1},
    [STC_CLASS_SYMBOL] = {.format = STC_FORMAT_BYTES, .field_count = 1, .superclass = STC_CLASS_STRING},
    [STC_CLASS_BYTE_ARRAY] = {.format = STC_FORMAT_BYTES, .instantiable = true},
    [STC_CLASS_BLOCK_CLOSURE] = {.format = STC_FORMAT_CLOSURE},
    [CLASS_PAIR] = {.format = STC_FORMAT_FIXED, .field_count = 2, .instantiable = true},
    [CLASS_PAIR_CLASS] = {.instance_class = CLASS_PAIR},
    [CLASS_ARRAY_CLASS] = {.instance_class = STC_CLASS_ARRAY},
    [CLASS_WEAK_ARRAY] = {.format = STC_FORMAT_WEAK},
    [CLASS_EPHEMERON] = {.format = STC_FORMAT_EPHEMERON, .field_count = 2},
};
const uint32_t stc_class_count = CLASS_COUNT;

#define PAIR_SIZE (STC_HEADER_SIZE + 2 * sizeof(stc_oop))

_Alignas(STC_GRANULE) char stc_static_objects[PAIR_SIZE] = {
    [0] = CLASS_PAIR, [STC_STATE_OFFSET] = STC_STATE_WATCHED | STC_STATE_STATIC};
const uint32_t stc_static_objects_size = PAIR_SIZE;

stc_oop static_pair(void) { return stc_pointer(stc_static_objects); }

void poll_like_compiled_code(void) {
    if ((uintptr_t)__builtin_frame_address(0) < atomic_load_explicit(&stc_mutator.stack_limit, memory_order_relaxed)) {
        stc_poll();
    }
}

stc_oop new_pair(stc_oop first, stc_oop second) {
    poll_like_compiled_code();
    struct stc_run *run = &stc_mutator.runs[PAIR_SIZE / STC_GRANULE];
    struct stc_object *pair = (struct stc_object *)run->cursor;
    if ((uintptr_t)run->cursor + PAIR_SIZE <= (uintptr_t)run->limit) {
        run->cursor += PAIR_SIZE;
    } else {
        pair = stc_allocate(PAIR_SIZE);
    }
    pair->class_number = CLASS_PAIR;
    atomic_init(&pair->state_and_hash, 0);
    pair->fields[0] = first;
    pair->fields[1] = second;
    return stc_pointer(pair);
}

stc_oop new_array(size_t length) { return stc_instantiate(STC_CLASS_ARRAY, length); }

stc_oop new_witness(intptr_t number) { return new_pair(stc_integer(number), stc_integer(~number)); }

bool is_witness(stc_oop object, intptr_t number) {
    return stc_class_number(object) == CLASS_PAIR && field(object, 0) == stc_integer(number) &&
           field(object, 1) == stc_integer(~number);
}

void churn(size_t bytes) {
    for (size_t i = 0; i < bytes / PAIR_SIZE; i++) {
        new_pair(STC_NIL, STC_NIL);
    }
}

uint32_t next_random(uint32_t *seed) {
    *seed ^= *seed << 13;
    *seed ^= *seed >> 17;
    return *seed ^= *seed << 5;
}

static _Thread_local jmp_buf *landing;

bool is_unwound(void (*body)(stc_oop), stc_oop argument) {
    jmp_buf here, *outer = landing;
    landing = &here;
    if (setjmp(here)) {
        landing = outer;
        return true;
    }
    body(argument);
    landing = outer;
    return false;
}

static stc_oop unwind(void) {
    CHECK(landing != NULL);
    stc_stack_unwound(landing);
    longjmp(*landing, 1);
}

stc_oop stc_entry_stack_overflow(void) { return unwind(); }
stc_oop stc_entry_out_of_memory(void) { return unwind(); }
stc_oop stc_entry_interrupt(void) { return unwind(); }

stc_oop stc_entry_adopt_thread(void) { return STC_NIL; }
stc_oop stc_entry_is_terminating(void) { return STC_FALSE; }
stc_oop stc_entry_finish_process(void) { return STC_NIL; }

stc_oop new_semaphore(void) { return stc_instantiate(STC_CLASS_BYTE_ARRAY, 3 * sizeof(intptr_t)); }
void signal_semaphore(stc_oop semaphore) { stc_semaphore_signal(STC_NIL, semaphore); }
void wait_for(stc_oop semaphore) { CHECK(stc_semaphore_wait(STC_NIL, semaphore, STC_NIL) == STC_TRUE); }

/* A Process is an Array of these. */
enum { BODY, ARGUMENT, STARTED, ENDED, WAS_UNWOUND, PROCESS_LENGTH };

static void run_body(stc_oop process) {
    void (*body)(stc_oop);
    memcpy(&body, stc_elements(element(process, BODY)), sizeof body);
    signal_semaphore(element(process, STARTED));
    stc_allow_interrupts(process);
    body(element(process, ARGUMENT));
}

stc_oop stc_entry_run_process(void) {
    stc_oop process = stc_adopt_process(stc_mutator.process, STC_FALSE);
    set_element(process, WAS_UNWOUND, stc_boolean(is_unwound(run_body, process)));
    stc_semaphore_open(process, element(process, ENDED));
    return process;
}

stc_oop fork_process(void (*body)(stc_oop), stc_oop argument) {
    stc_oop process = new_array(PROCESS_LENGTH);
    set_element(process, BODY, stc_instantiate(STC_CLASS_BYTE_ARRAY, sizeof body));
    memcpy(stc_elements(element(process, BODY)), &body, sizeof body);
    set_element(process, ARGUMENT, argument);
    set_element(process, STARTED, new_semaphore());
    set_element(process, ENDED, new_semaphore());
    CHECK(stc_start_process(process) == process);
    wait_for(element(process, STARTED));
    return process;
}

bool join_process(stc_oop process) {
    wait_for(element(process, ENDED));
    return element(process, WAS_UNWOUND) == STC_TRUE;
}
