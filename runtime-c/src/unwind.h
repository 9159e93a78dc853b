/* Non-local return, which exceptions are built on. Each thread has a chain of frames on its stack: the homes that a
 * block may return to, and the clean-ups to run on the way. Compiled code leaves a frame by setting
 * stc_mutator.frames to its `outer`. */
#pragma once
#include "thread.h"
#include <setjmp.h>

struct stc_frame {
    struct stc_frame *outer;
    stc_oop subject;               /* the object that stands for the home, or the clean-up block */
    stc_oop (*run)(stc_oop block); /* sends #value; null for a home */
    stc_oop handlers;
    uintptr_t interrupts_deferred;
};

struct stc_home {
    struct stc_frame frame;
    jmp_buf landing;
};

/* The subjects of the homes that entries from C make. Unwinding passes neither: it lands at a barrier, and is left
 * pending in the segment that called C. The base is the entry that has no Smalltalk frames outside it. */
#define STC_BARRIER stc_integer(-1)
#define STC_BASE stc_integer(-2)

static inline void enter_frame(struct stc_frame *frame, stc_oop subject, stc_oop (*run)(stc_oop block)) {
    *frame = (struct stc_frame){
        .outer = stc_mutator.frames,
        .subject = subject,
        .run = run,
        .handlers = stc_mutator.handlers,
        .interrupts_deferred = stc_interrupts_deferred,
    };
    stc_mutator.frames = frame;
}

/* Compiled code calls _setjmp on the landing next. */
void stc_enter_home(struct stc_home *home, stc_oop subject);

void stc_enter_cleanup(struct stc_frame *frame, stc_oop block, stc_oop (*run)(stc_oop block));

/* Leaves each frame up to and including the home, running clean-ups with the handlers that they were entered with,
 * then jumps there with `result` in stc_mutator.result. It returns, having done nothing, if this thread has no such
 * home. */
void stc_return_to_home(stc_oop subject, stc_oop result);

/* Tells a debugger that a non-local return has arrived in the caller. */
void stc_announce_landing(void);
