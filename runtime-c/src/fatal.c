/* The runtime's last words. */
#include "system/console.h"
#include "thread.h"
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

void stc_fatal(const char *message) {
    stc_console_drain();
    dprintf(STDERR_FILENO, "fatal error: %s\n", message);
    exit(EXIT_FAILURE);
}

#ifndef STC_EMBEDDED
void stc_give_up(const char *message) { stc_fatal(message); }
#endif
