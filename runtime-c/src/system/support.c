#include "system/support.h"
#include "heap.h"
#include "system/signals.h"
#include "text/text.h"
#include <errno.h>
#include <poll.h>
#include <unistd.h>

bool stc_await_descriptor(int descriptor, short events) {
    return errno == EAGAIN && poll(&(struct pollfd){.fd = descriptor, .events = events}, 1, -1) >= 0;
}

int stc_write_fully(int descriptor, const char *bytes, size_t size) {
    enum { INTERRUPTIONS_TO_GIVE_UP = 3 };
    for (int interruptions = 0; size > 0;) {
        ssize_t written = write(descriptor, bytes, size);
        if (written >= 0) {
            bytes += written;
            size -= (size_t)written;
            interruptions = 0;
        } else if (!stc_await_descriptor(descriptor, POLLOUT) &&
                   (errno != EINTR || (stc_ending_signal && ++interruptions == INTERRUPTIONS_TO_GIVE_UP))) {
            return errno;
        }
    }
    return 0;
}

stc_oop stc_error_text(int error) {
    if (!error) {
        return STC_NIL;
    }
    const char *text = strerrordesc_np(error);
    return stc_string_from_c(text ? text : "Unknown error");
}

stc_oop stc_array_of_strings(char *const *strings, size_t count) {
    stc_oop array = stc_instantiate(STC_CLASS_ARRAY, count);
    for (size_t i = 0; i < count; i++) {
        stc_store_element(array, i, stc_string_from_c(strings[i]));
    }
    return array;
}
