#include "support.h"
#include "../heap.h"
#include "../text/text.h"
#include <errno.h>
#include <poll.h>
#include <unistd.h>

bool stc_should_retry(int descriptor, short events) {
    if (errno == EAGAIN) { /* Whoever shares the descriptor with us has made it non-blocking. */
        poll(&(struct pollfd){.fd = descriptor, .events = events}, 1, -1);
        return true;
    }
    return errno == EINTR;
}

int stc_write_fully(int descriptor, const char *bytes, size_t size) {
    while (size > 0) {
        ssize_t written = write(descriptor, bytes, size);
        if (written >= 0) {
            bytes += written;
            size -= (size_t)written;
        } else if (!stc_should_retry(descriptor, POLLOUT)) {
            return errno;
        }
    }
    return 0;
}

stc_oop stc_error_text(int error) {
    if (!error) {
        return STC_NIL;
    }
    const char *text = strerror(error);
    return stc_string_from_latin1(text, strlen(text));
}

stc_oop stc_array_of_strings(char *const *strings, size_t count) {
    stc_oop array = stc_instantiate(STC_CLASS_ARRAY, count);
    for (size_t i = 0; i < count; i++) {
        stc_store(array, (stc_oop *)stc_elements(array) + i, stc_string_from_utf8(strings[i], strlen(strings[i])));
    }
    return array;
}
