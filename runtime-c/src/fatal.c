/* The runtime's last words. */
#include "system/console.h"
#include "thread.h"
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

void stc_fatal(const char *message) {
    stc_console_drain();
    dprintf(STDERR_FILENO, "fatal error: %s\n", message);
    /* exit may be called only once, but threads that run out of memory tend to do so together. */
    static _Atomic bool is_exiting;
    if (atomic_exchange(&is_exiting, true)) {
        _exit(EXIT_FAILURE);
    }
    exit(EXIT_FAILURE);
}

#ifndef STC_EMBEDDED
void stc_give_up(const char *message) { stc_fatal(message); }
#endif
