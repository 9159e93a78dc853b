#include "embed/texts.h"
#include "foreign/convert.h"
#include "text/text.h"
#include "threads/world.h"
#include <stdlib.h>

_Thread_local struct stc_host_texts *stc_host_texts;

static pthread_key_t exit_key;

static void free_error(struct stc_error *error) {
    free(error->description);
    free(error->backtrace);
    *error = (struct stc_error){0};
}

static void free_texts(void *argument) {
    struct stc_host_texts *texts = argument;
    free_error(&texts->error);
    for (int i = 0; i < STC_LENT_STRINGS; i++) {
        free(texts->lent[i]);
    }
    free(texts);
    stc_host_texts = NULL;
}

static void create_exit_key(void) { exit_key = stc_create_thread_key(free_texts); }

static struct stc_host_texts *own_texts(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (!stc_host_texts) {
        stc_host_texts = stc_allocate_for_thread(sizeof *stc_host_texts);
        pthread_once(&once, create_exit_key);
        pthread_setspecific(exit_key, stc_host_texts);
    }
    return stc_host_texts;
}

static const char *if_failed(const char *text, const char *by_default) {
    return !stc_host_texts->has_failed ? NULL : text ? text : by_default;
}

const char *stc_host_last_error(void) {
    static const char *const unwound = "the call was unwound, by a handler or a ^ outside it, or by termination";
    return stc_host_texts ? if_failed(stc_host_texts->error.description, unwound) : NULL;
}

const char *stc_host_last_backtrace(void) {
    return stc_host_texts ? if_failed(stc_host_texts->error.backtrace, "") : NULL;
}

static char *copy(const char *text) { return text ? strdup(text) : NULL; }

struct stc_error stc_copy_error(struct stc_error error) {
    return (struct stc_error){copy(error.description), copy(error.backtrace)};
}

void stc_set_error(struct stc_error error) {
    struct stc_host_texts *texts = own_texts();
    free_error(&texts->error);
    texts->error = error;
    texts->is_failing = true;
}

void stc_note_failed_call(void) {
    struct stc_host_texts *texts = own_texts();
    if (!texts->is_failing) {
        free_error(&texts->error);
    }
    texts->has_failed = true;
    texts->is_failing &= thread_is_attached() && stc_thread.segment->is_calling_c;
}

void stc_forget_error(void) {
    stc_host_texts->has_failed = false;
    stc_host_texts->is_failing &= stc_thread.segment->is_calling_c; /* an ensure: block may call C meanwhile */
}

stc_oop stc_record_error(stc_oop receiver, stc_oop description, stc_oop backtrace) {
    struct stc_text unused;
    if (!stc_text_of(description, &unused) || !stc_text_of(backtrace, &unused)) {
        return STC_FAILED;
    }
    stc_set_error((struct stc_error){stc_string_to_c(description), stc_string_to_c(backtrace)});
    return receiver;
}

static stc_oop address_of(const char *text) { return text ? stc_integer_from_pointer(text) : STC_FAILED; }

stc_oop stc_give_string(stc_oop receiver, stc_oop string) {
    (void)receiver;
    return address_of(stc_string_to_c(string));
}

stc_oop stc_lend_string(stc_oop receiver, stc_oop string) {
    (void)receiver;
    struct stc_host_texts *texts = own_texts();
    char **place = &texts->lent[texts->lent_count++ % STC_LENT_STRINGS];
    free(*place);
    *place = stc_string_to_c(string);
    return address_of(*place);
}
