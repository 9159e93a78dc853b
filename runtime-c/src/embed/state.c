/* The table behind stc.h. Most of its functions are exported methods of the class EmbeddingHost. */
#include "embed/handles.h"
#include "embed/texts.h"
#include "stc.h"

stc_handle stc_host_find_class(const char *name);
stc_handle stc_host_send(stc_handle receiver, const char *selector, int count, const void *arguments);
stc_handle stc_host_from_integer(int64_t value);
stc_handle stc_host_from_double(double value);
stc_handle stc_host_from_bool(bool value);
stc_handle stc_host_from_string(const char *text);
stc_handle stc_host_from_symbol(const char *text);
stc_handle stc_host_from_pointer(void *address);
int64_t stc_host_to_integer(stc_handle object);
double stc_host_to_double(stc_handle object);
bool stc_host_to_bool(stc_handle object);
char *stc_host_to_string(stc_handle object);
void *stc_host_to_pointer(stc_handle object);
stc_handle stc_host_hold(stc_handle object);
void stc_host_collect(void);

static bool release(stc_handle object) { return !object || stc_release_handle((uintptr_t)object); }

/* The compiler renames this after the object file, as NAME_state. */
__attribute__((visibility("default"))) stc_state *stc_host_state(void) {
    static stc_state state = {
        .last_error = stc_host_last_error,
        .last_backtrace = stc_host_last_backtrace,
        .find_class = stc_host_find_class,
        .send = stc_host_send,
        .from_integer = stc_host_from_integer,
        .from_double = stc_host_from_double,
        .from_bool = stc_host_from_bool,
        .from_string = stc_host_from_string,
        .from_symbol = stc_host_from_symbol,
        .from_pointer = stc_host_from_pointer,
        .to_integer = stc_host_to_integer,
        .to_double = stc_host_to_double,
        .to_bool = stc_host_to_bool,
        .to_string = stc_host_to_string,
        .to_pointer = stc_host_to_pointer,
        .hold = stc_host_hold,
        .release = release,
        .collect = stc_host_collect,
    };
    return &state;
}
