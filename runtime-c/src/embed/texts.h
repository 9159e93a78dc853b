/* The C strings that a world gives its host. Those that it keeps belong to one thread, and go when that exits. */
#pragma once
#include "object.h"

enum { STC_LENT_STRINGS = 16 };

/* Both are from malloc, or null. */
struct stc_error {
    char *description, *backtrace;
};

struct stc_host_texts {
    struct stc_error error;
    bool has_failed; /* its last call, which has left that error */
    bool is_failing; /* the calls in progress, which that error is unwinding */
    char *lent[STC_LENT_STRINGS];
    unsigned lent_count;
};

/* Null until the thread needs any. */
extern _Thread_local struct stc_host_texts *stc_host_texts;

const char *stc_host_last_error(void);
const char *stc_host_last_backtrace(void);

struct stc_error stc_copy_error(struct stc_error error);

/* Takes the error, as the reason why the calls in progress are about to fail. */
void stc_set_error(struct stc_error error);

/* After each call from the host, one of these two. */
void stc_note_failed_call(void);
void stc_forget_error(void);

/* stc_set_error, with Strings. It fails for anything else. */
stc_oop stc_record_error(stc_oop receiver, stc_oop description, stc_oop backtrace);

/* The address of a copy of a String in UTF-8: for the host to free, or that lasts until the thread has been lent
 * STC_LENT_STRINGS more. They fail as stc_string_to_c does. */
stc_oop stc_give_string(stc_oop receiver, stc_oop string);
stc_oop stc_lend_string(stc_oop receiver, stc_oop string);
