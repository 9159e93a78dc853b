/* Smalltalk objects from C or C++. docs/embedding.md is the manual.
 *
 * Every function takes the state of one world, which NAME_state() in that world's own header answers. Any thread may
 * call any of them. One that fails answers zero, and stc_last_error then says why. */
#ifndef STC_H
#define STC_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifndef STC_TYPES
#define STC_TYPES
typedef const struct stc_world stc_state;

/* Keeps an object alive until it is released. NULL stands for nil. Whatever answers a handle answers a new one. */
typedef struct stc_held *stc_handle;
#endif

enum { STC_MAX_ARGUMENTS = 15 };

/* Each world has its own copy of the runtime, so the functions below only call through this table. */
struct stc_world {
    const char *(*last_error)(void);
    const char *(*last_backtrace)(void);
    stc_handle (*find_class)(const char *name);
    stc_handle (*send)(stc_handle receiver, const char *selector, int count, const void *arguments);
    stc_handle (*from_integer)(int64_t value);
    stc_handle (*from_double)(double value);
    stc_handle (*from_bool)(bool value);
    stc_handle (*from_string)(const char *text);
    stc_handle (*from_symbol)(const char *text);
    stc_handle (*from_pointer)(void *address);
    int64_t (*to_integer)(stc_handle object);
    double (*to_double)(stc_handle object);
    bool (*to_bool)(stc_handle object);
    char *(*to_string)(stc_handle object);
    void *(*to_pointer)(stc_handle object);
    stc_handle (*hold)(stc_handle object);
    bool (*release)(stc_handle object);
    void (*collect)(void);
};

/* Why this thread's last call into the world failed, or NULL if it did not. The text lasts until its next call. */
static inline const char *stc_last_error(stc_state *state) { return state->last_error(); }

/* Where that error was signalled: a line for each method, with its file and line. NULL if the call did not fail. */
static inline const char *stc_last_backtrace(stc_state *state) { return state->last_backtrace(); }

static inline stc_handle stc_find_class(stc_state *state, const char *name) { return state->find_class(name); }

static inline stc_handle stc_sendv(stc_state *state, stc_handle receiver, const char *selector, int count,
                                   const stc_handle *arguments) {
    return state->send(receiver, selector, count, arguments);
}

/* A handle follows for each argument that the selector takes. */
static inline stc_handle stc_send(stc_state *state, stc_handle receiver, const char *selector, ...) {
    stc_handle arguments[STC_MAX_ARGUMENTS] = {NULL};
    int count = selector && *selector && strchr("+-*/\\<>=~,@%|&?!", *selector) ? 1 : 0;
    va_list list;
    for (const char *letter = selector; letter && *letter; letter++) {
        count += *letter == ':' && count < STC_MAX_ARGUMENTS;
    }
    va_start(list, selector);
    for (int i = 0; i < count; i++) {
        arguments[i] = va_arg(list, stc_handle);
    }
    va_end(list);
    return stc_sendv(state, receiver, selector, count, arguments);
}

static inline stc_handle stc_from_integer(stc_state *state, int64_t value) { return state->from_integer(value); }
static inline stc_handle stc_from_double(stc_state *state, double value) { return state->from_double(value); }
static inline stc_handle stc_from_bool(stc_state *state, bool value) { return state->from_bool(value); }
static inline stc_handle stc_from_string(stc_state *state, const char *utf8) { return state->from_string(utf8); }
static inline stc_handle stc_from_pointer(stc_state *state, void *address) { return state->from_pointer(address); }
static inline stc_handle stc_from_symbol(stc_state *state, const char *utf8) { return state->from_symbol(utf8); }

static inline int64_t stc_to_integer(stc_state *state, stc_handle object) { return state->to_integer(object); }
static inline double stc_to_double(stc_state *state, stc_handle object) { return state->to_double(object); }
static inline bool stc_to_bool(stc_state *state, stc_handle object) { return state->to_bool(object); }
static inline void *stc_to_pointer(stc_state *state, stc_handle object) { return state->to_pointer(object); }

/* A String or Symbol in UTF-8, which the caller frees. */
static inline char *stc_to_string(stc_state *state, stc_handle object) { return state->to_string(object); }

/* Another handle of the same object. */
static inline stc_handle stc_hold(stc_state *state, stc_handle object) { return state->hold(object); }

/* False if the handle is neither NULL nor a live one of this world. It leaves the last error as it is. */
static inline bool stc_release(stc_state *state, stc_handle object) { return state->release(object); }

/* Collects the whole heap now. */
static inline void stc_collect(stc_state *state) { state->collect(); }

#ifdef __cplusplus
}
#endif
#endif
