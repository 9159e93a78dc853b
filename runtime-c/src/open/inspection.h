/* Checks a library's file before the system's loader, which trusts its input, sees it. */
#pragma once
#include "open/fault.h"
#include <sys/stat.h>

/* Whether it is a whole, undamaged library for this program. `file` is what open() has just answered. */
bool stc_inspect_library(int file, struct stat *status, struct fault *fault);
