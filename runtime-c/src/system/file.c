#include "system/file.h"
#include "system/console.h"
#include "system/support.h"
#include "text/text.h"
#include "thread.h"
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

_Static_assert(ENOENT == 2 && EEXIST == 17, "FileException knows these numbers");

/* The arguments and result of a system call that may block. */
struct call {
    int descriptor, flags;
    char *bytes;
    size_t size;
    intptr_t result;
};

/* A signal that breaks into the call may be one that ends this process. */
static stc_oop run_blocking(void (*action)(void *), struct call call) {
    for (stc_blocking(action, &call); call.result == -EINTR; stc_blocking(action, &call)) {
        stc_poll();
    }
    return stc_integer(call.result);
}

static stc_oop result_of(bool succeeded) { return stc_integer(succeeded ? 0 : -errno); }

/* The system refuses -1 with EBADF. */
static int descriptor_of(stc_oop value) {
    return stc_is_integer(value) && (uintptr_t)stc_integer_value(value) <= INT_MAX ? (int)stc_integer_value(value) : -1;
}

static bool is_count_within(stc_oop count, stc_oop bytes) {
    return stc_class_number(bytes) == STC_CLASS_BYTE_ARRAY && stc_is_integer(count) &&
           (size_t)stc_integer_value(count) <= stc_length(bytes);
}

static void open_file(void *argument) {
    struct call *call = argument;
    int descriptor = open(call->bytes, call->flags | O_CLOEXEC, DEFFILEMODE);
    call->result = descriptor < 0 ? -errno : descriptor;
    struct stat status;
    if (descriptor >= 0 && fstat(descriptor, &status) == 0 && S_ISDIR(status.st_mode)) {
        close(descriptor);
        call->result = -EISDIR;
    }
}

stc_oop stc_file_open(stc_oop receiver, stc_oop path, stc_oop writable) {
    (void)receiver;
    char *name = stc_string_to_c(path);
    int flags = writable == STC_TRUE ? O_WRONLY | O_CREAT : O_RDONLY;
    stc_oop result =
        name ? run_blocking(open_file, (struct call){.bytes = name, .flags = flags}) : stc_integer(-EINVAL);
    free(name);
    return result;
}

static void read_file(void *argument) {
    struct call *call = argument;
    ssize_t count;
    do {
        count = read(call->descriptor, call->bytes, call->size);
    } while (count < 0 && stc_await_descriptor(call->descriptor, POLLIN));
    call->result = count < 0 ? -errno : count;
}

stc_oop stc_file_read(stc_oop receiver, stc_oop descriptor, stc_oop bytes, stc_oop offset) {
    (void)receiver;
    if (!is_count_within(offset, bytes)) {
        return stc_integer(-EINVAL);
    }
    if (descriptor_of(descriptor) == STDIN_FILENO) {
        stc_console_show_prompt();
    }
    size_t skipped = (size_t)stc_integer_value(offset);
    return run_blocking(read_file, (struct call){.descriptor = descriptor_of(descriptor),
                                                 .bytes = (char *)stc_elements(bytes) + skipped,
                                                 .size = stc_length(bytes) - skipped});
}

static void write_file(void *argument) {
    struct call *call = argument;
    ssize_t count;
    do {
        count = write(call->descriptor, call->bytes, call->size);
    } while (count < 0 && stc_await_descriptor(call->descriptor, POLLOUT));
    call->result = count < 0 ? -errno : count;
}

stc_oop stc_file_write(stc_oop receiver, stc_oop descriptor, stc_oop bytes, stc_oop count) {
    (void)receiver;
    if (!is_count_within(count, bytes)) {
        return stc_integer(-EINVAL);
    }
    struct call call = {.descriptor = descriptor_of(descriptor),
                        .bytes = stc_elements(bytes),
                        .size = (size_t)stc_integer_value(count)};
    stc_blocking(write_file, &call);
    return stc_integer(call.result == -EINTR ? 0 : call.result);
}

stc_oop stc_file_seek(stc_oop receiver, stc_oop descriptor, stc_oop position) {
    (void)receiver;
    double offset = stc_class_number(position) == STC_CLASS_FLOAT ? stc_float_value(position) : -1;
    if (!(offset >= 0 && offset <= 0x1p53)) {
        return stc_integer(-EINVAL);
    }
    return result_of(lseek(descriptor_of(descriptor), (off_t)offset, SEEK_SET) >= 0);
}

stc_oop stc_file_size(stc_oop receiver, stc_oop descriptor) {
    (void)receiver;
    struct stat status;
    return fstat(descriptor_of(descriptor), &status) == 0 ? stc_float((double)status.st_size) : result_of(false);
}

static void truncate_file(void *argument) {
    struct call *call = argument;
    struct stat status;
    bool done = fstat(call->descriptor, &status) == 0 &&
                (!S_ISREG(status.st_mode) || ftruncate(call->descriptor, lseek(call->descriptor, 0, SEEK_CUR)) == 0);
    call->result = done ? 0 : -errno;
}

stc_oop stc_file_truncate(stc_oop receiver, stc_oop descriptor) {
    (void)receiver;
    return run_blocking(truncate_file, (struct call){.descriptor = descriptor_of(descriptor)});
}

static void close_file(void *argument) {
    struct call *call = argument;
    call->result = close(call->descriptor) == 0 || errno == EINTR ? 0 : -errno;
}

stc_oop stc_file_close(stc_oop receiver, stc_oop descriptor) {
    (void)receiver;
    return run_blocking(close_file, (struct call){.descriptor = descriptor_of(descriptor)});
}

stc_oop stc_file_error_text(stc_oop receiver, stc_oop result) {
    (void)receiver;
    return stc_error_text(stc_is_integer(result) ? (int)-stc_integer_value(result) : EINVAL);
}
