#include "foreign/callback.h"
#include "foreign/convert.h"
#include "heap/list.h"
#include "system/console.h"
#include "thread.h"
#include "threads/transition.h"
#include <stdlib.h>
#include <sys/mman.h>

enum { THUNKS_SIZE = 4096, THUNKS_AT_ONCE = THUNKS_SIZE / THUNK_SIZE };

stc_oop stc_entry_run_callback(void);

struct invocation {
    const struct callback *callback;
    const char *arguments;
    uint64_t *result;
};

static _Thread_local const struct invocation *latest;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct callback *first_free;

/* Each has the callbacks of one page of thunks. Their numbers count through all of them. */
static struct list groups;

static void add_thunks(void) {
    uint8_t *code = mmap(NULL, THUNKS_SIZE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (code == MAP_FAILED) {
        return;
    }
    struct callback *callbacks = calloc(THUNKS_AT_ONCE, sizeof *callbacks);
    for (size_t i = 0; callbacks && i < THUNKS_AT_ONCE; i++) {
        callbacks[i].number = groups.count * THUNKS_AT_ONCE + i;
        callbacks[i].code = code + i * THUNK_SIZE;
        callbacks[i].next_free = i + 1 < THUNKS_AT_ONCE ? &callbacks[i + 1] : NULL;
        stc_write_thunk(code + i * THUNK_SIZE, &callbacks[i]);
    }
    if (callbacks && mprotect(code, THUNKS_SIZE, PROT_READ | PROT_EXEC) == 0) {
        list_push(&groups, (uintptr_t)callbacks);
        first_free = callbacks;
    } else {
        free(callbacks);
        munmap(code, THUNKS_SIZE);
    }
}

static struct callback *take_callback(void) {
    stc_lock(&lock);
    if (!first_free) {
        add_thunks();
    }
    struct callback *callback = first_free;
    if (callback) {
        first_free = callback->next_free;
    }
    stc_unlock(&lock);
    return callback;
}

/* Null unless `owner` has that callback. Needs the lock. */
static struct callback *callback_of(stc_oop owner, stc_oop number) {
    size_t index = (size_t)stc_integer_value(number);
    if (!stc_is_integer(number) || index / THUNKS_AT_ONCE >= groups.count) {
        return NULL;
    }
    struct callback *callback = (struct callback *)groups.items[index / THUNKS_AT_ONCE] + index % THUNKS_AT_ONCE;
    return callback->owner == owner ? callback : NULL;
}

static bool are_forms(const uint8_t *forms, size_t count) {
    bool are_valid = count - 1 <= MAX_CALLBACK_ARGUMENTS;
    for (size_t i = 0; are_valid && i < count; i++) {
        unsigned size = forms[i] & FORM_SIZE;
        unsigned least = forms[i] & FORM_FLOATING ? sizeof(float) : i > 0;
        are_valid = size >= least && (size & (size - 1)) == 0;
    }
    return are_valid;
}

stc_oop stc_callback_new(stc_oop owner, stc_oop forms) {
    bool fits = stc_class_number(forms) == STC_CLASS_BYTE_ARRAY && are_forms(stc_elements(forms), stc_length(forms));
    struct callback *callback = fits ? take_callback() : NULL;
    if (!callback) {
        return STC_FAILED;
    }
    const uint8_t *form = stc_elements(forms);
    callback->owner = owner;
    callback->result_form = form[0];
    callback->argument_count = (uint8_t)(stc_length(forms) - 1);
    for (size_t i = 0; i < callback->argument_count; i++) {
        callback->arguments[i].form = form[i + 1];
    }
    stc_locate_arguments(callback);
    return stc_integer((intptr_t)callback->number);
}

stc_oop stc_callback_code(stc_oop owner, stc_oop number) {
    stc_lock(&lock);
    const struct callback *callback = callback_of(owner, number);
    stc_unlock(&lock);
    return callback ? stc_integer_from_pointer(callback->code) : STC_FAILED;
}

stc_oop stc_callback_free(stc_oop owner, stc_oop number) {
    stc_lock(&lock);
    struct callback *callback = callback_of(owner, number);
    if (callback) {
        callback->owner = 0;
        callback->next_free = first_free;
        first_free = callback;
    }
    stc_unlock(&lock);
    return callback ? owner : STC_FAILED;
}

stc_oop stc_callback_owner(stc_oop receiver) {
    (void)receiver;
    stc_oop owner = latest ? latest->callback->owner : 0;
    return owner ? owner : STC_FAILED;
}

stc_oop stc_callback_argument(stc_oop receiver, stc_oop index) {
    (void)receiver;
    size_t position = (size_t)stc_integer_value(index) - 1;
    if (!latest || !stc_is_integer(index) || position >= latest->callback->argument_count) {
        return STC_FAILED;
    }
    unsigned form = latest->callback->arguments[position].form;
    const char *place = latest->arguments + latest->callback->arguments[position].offset;
    return form & FORM_FLOATING ? stc_load_floating(place, form & FORM_SIZE)
                                : stc_load_integer(place, form & FORM_SIZE, form & FORM_SIGNED);
}

static void run(void *argument) {
    const struct invocation *invocation = argument;
    unsigned form = invocation->callback->result_form; /* the block may free its own callback */
    latest = invocation;
    stc_oop result = stc_entry_run_callback();
    if (form & FORM_FLOATING) {
        stc_store_floating(invocation->result, form & FORM_SIZE, result);
    } else {
        *invocation->result = stc_bits_of_integer(result);
    }
    if (stc_console_has_output) {
        stc_console_show_prompt();
    }
}

int stc_run_callback(const struct callback *callback, const char *arguments, uint64_t *result) {
    int form = callback->result_form;
    *result = 0;
    stc_enter_smalltalk(run, &(struct invocation){callback, arguments, result});
    latest = NULL;
    return form;
}
