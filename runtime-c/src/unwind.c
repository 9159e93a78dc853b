#include "unwind.h"
#include "thread.h"

_Static_assert(sizeof(struct stc_frame) == STC_FRAME_WORDS * sizeof(stc_oop), "compiled code reserves this much");
_Static_assert(sizeof(jmp_buf) <= STC_JUMP_BUFFER_SIZE, "compiled code reserves this much");

void stc_enter_cleanup(struct stc_frame *frame, stc_oop block, stc_oop (*run)(stc_oop block)) {
    enter_frame(frame, block, run);
}

void stc_enter_home(struct stc_home *home, stc_oop subject) { stc_enter_cleanup(&home->frame, subject, NULL); }

static struct stc_home *find_home(stc_oop subject) {
    struct stc_frame *frame = stc_mutator.frames;
    while (frame && (frame->run || frame->subject != subject)) {
        frame = frame->outer;
    }
    return (struct stc_home *)frame;
}

/* Puts the thread back as it was just before the frame was entered. */
static void leave(const struct stc_frame *frame) {
    stc_mutator.frames = frame->outer;
    stc_mutator.handlers = frame->handlers;
    stc_interrupts_deferred = frame->interrupts_deferred;
}

void stc_return_to_home(stc_oop subject, stc_oop result) {
    struct stc_home *home = find_home(subject);
    if (!home) {
        return;
    }
    /* A clean-up is left before it runs, so it runs once even if it starts an unwinding that replaces this one. */
    for (struct stc_frame *frame = stc_mutator.frames; frame != &home->frame; frame = frame->outer) {
        if (frame->run) {
            leave(frame);
            stc_interrupts_deferred++;
            frame->run(frame->subject);
        } else if (frame->subject == STC_BARRIER) {
            struct stc_segment *caller = stc_current_segment()->outer;
            caller->pending_home = subject;
            caller->pending_result = result;
            home = (struct stc_home *)frame;
            break;
        }
    }
    leave(&home->frame);
    stc_mutator.result = result;
    stc_stack_unwound(home);
    _longjmp(home->landing, 1);
}
