/* The runtime's environment variables, and its last words. */
#include "system/console.h"
#include "threads/world.h"
#include <ctype.h>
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

size_t stc_size_setting(const char *name) {
    static const char units[] = "kmgt";
    const char *text = getenv(name);
    if (!text || !*text) {
        return 0;
    }
    char *rest;
    double size = strtod(text, &rest);
    const char *unit = *rest ? strchr(units, tolower((unsigned char)*rest)) : NULL;
    if (unit) {
        size *= (double)(UINT64_C(1) << 10 * (unit - units + 1));
        rest += 1 + (tolower((unsigned char)rest[1]) == 'b');
    }
    if (*rest || !isdigit((unsigned char)*text) || size < 1) {
        dprintf(STDERR_FILENO, "%s=%s is not a size such as 512m or 2g\n", name, text);
        exit(2);
    }
    return size < (double)SIZE_MAX ? (size_t)size : SIZE_MAX;
}
