/* Why a library cannot be loaded, as the rest of a sentence that names it. */
#pragma once
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>

enum { MAX_FAULT_SIZE = 1024 };

struct fault {
    char text[MAX_FAULT_SIZE];
};

/* Answers false, for the check that fails to answer in turn. */
__attribute__((format(printf, 2, 3))) static inline bool refuse(struct fault *fault, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fault->text, sizeof fault->text, format, arguments); /* NOLINT(clang-analyzer-valist.Uninitialized) */
    va_end(arguments);
    return false;
}
