/* The runtime's environment variables. */
#pragma once
#include <stdbool.h>
#include <stddef.h>

/* Whether a variable such as STC_GC_STATS is set to anything but 0. */
bool stc_switch_setting(const char *name);

/* The value of a variable such as STC_HEAP_MAX=64m in bytes, or zero if it is not set. */
size_t stc_size_setting(const char *name);
