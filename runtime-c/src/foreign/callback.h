/* Function pointers that run Smalltalk blocks.
 *
 * Each is a thunk of a few instructions, which hands its own `struct callback` to common code. That saves the argument
 * registers and calls stc_run_callback. Thunks are made a page at a time, and a page is never writable once it is
 * executable. */
#pragma once
#include "object.h"

/* A form describes a number: its size in bytes, plus these. Zero is void. FFIType has the same. */
enum { FORM_SIZE = 0x0F, FORM_SIGNED = 0x10, FORM_FLOATING = 0x20 };

enum { MAX_CALLBACK_ARGUMENTS = 15 };

struct callback {
    stc_oop owner; /* which the library keeps alive; zero while this is free */
    struct callback *next_free;
    size_t number;
    const void *code;
    uint8_t result_form, argument_count;
    struct {
        uint8_t form;
        uint16_t offset; /* from the saved arguments */
    } arguments[MAX_CALLBACK_ARGUMENTS];
};

/* `forms` is a ByteArray: the result's, then the arguments'. Answers the callback's number, or fails. */
stc_oop stc_callback_new(stc_oop owner, stc_oop forms);

/* These fail unless `owner` has the callback of that number. */
stc_oop stc_callback_code(stc_oop owner, stc_oop number);
stc_oop stc_callback_free(stc_oop owner, stc_oop number);

/* For the entry run_callback, before it runs the block: the owner, and each argument from 1 as an Integer or Float. */
stc_oop stc_callback_owner(stc_oop receiver);
stc_oop stc_callback_argument(stc_oop receiver, stc_oop index);

/* Stores the result as a 64-bit integer, a float or a double, and answers its form. */
int stc_run_callback(const struct callback *callback, const char *arguments, uint64_t *result);

/* The rest depends on the processor. */
enum { THUNK_SIZE = 32 };
void stc_write_thunk(uint8_t *code, const struct callback *callback);
void stc_locate_arguments(struct callback *callback);
