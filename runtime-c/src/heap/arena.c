/* The heap of --gc=none: blocks are handed out in order, and nothing is ever freed.
 *
 * This defines all that the rest of the runtime needs of collector.c, supply.c and barrier.c. It is linked ahead of the
 * archive, so they stay out, and with them everything that only they use. */
#include "heap/barrier.h"
#include "heap/collector.h"
#include "heap/primitives.h"
#include "heap/shape.h"
#include "heap/sizing.h"
#include "heap/supply.h"

bool stc_is_marking;

struct block *stc_supply_block(struct request request) {
    stc_lock_space();
    struct block *block = stc_take_new_block(request, stc_heap_ceiling(request.blocks * BLOCK_SIZE));
    stc_unlock_space();
    return block;
}

void stc_collect_young(void) {}
void stc_stress_collector(void) {}

stc_oop stc_collect_garbage(stc_oop receiver) { return receiver; }

stc_oop stc_has_collector(stc_oop receiver) {
    (void)receiver;
    return STC_FALSE;
}

/* Some objects start out watched. One store ends that. */
void stc_remember(stc_oop object, stc_oop *slot) {
    (void)slot;
    set_state(object, state_of(object) & ~STC_STATE_WATCHED);
}

void stc_remember_range(stc_oop object, stc_oop *first, size_t count) { (void)object, (void)first, (void)count; }
void stc_adopt_written(struct thread *thread) { (void)thread; }
