#include "settings.h"
#include <ctype.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool stc_switch_setting(const char *name) {
    const char *text = getenv(name);
    return text && *text && strcmp(text, "0") != 0;
}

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
