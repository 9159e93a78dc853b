#include "system/console.h"
#include "system/signals.h"
#include "system/support.h"
#include "text/text.h"
#include "thread.h"
#include <errno.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { BUFFER_SIZE = 32768 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static char buffer[BUFFER_SIZE];
static size_t buffered;
static int destination = STDOUT_FILENO;
static int failure; /* the errno of a write that has not been reported yet */

/* That of standard output, met on the way to standard error. It waits for an explicit flush or the end, so that it cuts
 * short neither the report of an error nor the ensure: blocks that follow. */
static int postponed_failure;

_Atomic bool stc_console_has_output;

#ifdef STC_EMBEDDED
/* Everything goes at once into the host's own streams, so that its output and Smalltalk's stay in order. */
enum { KEEPS_OUTPUT = false };

static int pass_on(void) {
    FILE *stream = destination == STDERR_FILENO ? stderr : stdout;
    return fwrite(buffer, 1, buffered, stream) == buffered ? 0 : errno;
}

static void flush_host(void *unused) {
    (void)unused;
    failure = fflush(stdout) == 0 ? failure : errno;
}
#else
enum { KEEPS_OUTPUT = true };

static int pass_on(void) {
    fflush(stdout); /* what C has printed is older, since this buffer is emptied before each call to C */
    return stc_write_fully(destination, buffer, buffered);
}
#endif

static void write_buffer(void *unused) {
    (void)unused;
    atomic_store_explicit(&stc_console_has_output, false, memory_order_relaxed);
    int error = pass_on();
    /* The signal says enough, and an Error would cut short the ensure: block that is writing. */
    failure = error && !stc_ending_signal ? error : failure;
    buffered = 0;
}

static void flush(void) {
    if (buffered) {
        stc_blocking(write_buffer, NULL);
    }
}

static void flush_fully(void) {
    flush();
#ifdef STC_EMBEDDED
    stc_blocking(flush_host, NULL);
#endif
}

static void make_room_for_a_character(void) {
    if (BUFFER_SIZE - buffered < STC_MAX_UTF8_SIZE) {
        flush();
    }
}

static void append_bytes(const char *bytes, size_t size) {
    while (size > 0) {
        make_room_for_a_character();
        size_t part = size < BUFFER_SIZE - buffered ? size : BUFFER_SIZE - buffered;
        memcpy(buffer + buffered, bytes, part);
        buffered += part;
        bytes += part;
        size -= part;
    }
}

enum treatment { AS_IT_IS, AS_LINES, AS_ENDED_LINES };

/* Replaces each carriage return that no line feed follows, in the buffer from `start`. `next` comes after the buffer.
 */
static void replace_lone_returns(size_t start, uint32_t next) {
    char *end = buffer + buffered;
    for (char *at = buffer + start; (at = memchr(at, '\r', (size_t)(end - at))); at++) {
        if (at + 1 < end ? at[1] != '\n' : next != '\n') {
            *at = '\n';
        }
    }
}

static void append(stc_oop contents, enum treatment treatment) {
    struct stc_text text;
    if (stc_is_character(contents)) {
        make_room_for_a_character();
        buffered += stc_utf8_encode(stc_code_point(contents), buffer + buffered);
    } else if (stc_text_of(contents, &text)) {
        for (size_t index = 0; index < text.length;) {
            make_room_for_a_character();
            size_t start = buffered;
            buffered += stc_text_to_utf8(&text, &index, buffer + buffered, BUFFER_SIZE - buffered);
            if (treatment != AS_IT_IS) {
                replace_lone_returns(start, index < text.length ? stc_text_at(&text, index) : 0);
            }
        }
    } else if (stc_class_number(contents) == STC_CLASS_BYTE_ARRAY) {
        append_bytes(stc_elements(contents), stc_length(contents));
    } else if (stc_is_integer(contents) && (uintptr_t)stc_integer_value(contents) <= UINT8_MAX) {
        append_bytes(&(char){(char)stc_integer_value(contents)}, 1);
    } else {
        failure = EINVAL;
    }
}

static bool output_is_a_terminal(void) {
    static int answer = -1;
    if (answer < 0) {
        answer = isatty(STDOUT_FILENO);
    }
    return answer;
}

static void flush_and_gather_failures(void) {
    flush_fully();
    failure = failure ? failure : postponed_failure;
    postponed_failure = 0;
}

static stc_oop unlock_and_answer_failure(void) {
    int error = failure;
    failure = 0;
    stc_unlock(&lock);
    return stc_error_text(error);
}

static stc_oop write_contents(stc_oop descriptor, stc_oop contents, enum treatment treatment) {
    bool is_error = descriptor == stc_integer(STDERR_FILENO);
    stc_lock(&lock);
    if (is_error) {
        flush_fully();
        postponed_failure = failure ? failure : postponed_failure;
        failure = 0;
        destination = STDERR_FILENO;
    }
    append(contents, treatment);
    if (treatment == AS_ENDED_LINES) {
        append(stc_character('\n'), AS_IT_IS);
    }
    if (!KEEPS_OUTPUT || is_error || (output_is_a_terminal() && memchr(buffer, '\n', buffered))) {
        flush();
    }
    destination = STDOUT_FILENO;
    atomic_store_explicit(&stc_console_has_output, buffered > 0, memory_order_relaxed);
    return unlock_and_answer_failure();
}

stc_oop stc_console_write(stc_oop receiver, stc_oop descriptor, stc_oop contents) {
    (void)receiver;
    return write_contents(descriptor, contents, AS_IT_IS);
}

stc_oop stc_console_show(stc_oop receiver, stc_oop descriptor, stc_oop contents) {
    (void)receiver;
    return write_contents(descriptor, contents, AS_LINES);
}

stc_oop stc_console_write_line(stc_oop receiver, stc_oop descriptor, stc_oop contents) {
    (void)receiver;
    return write_contents(descriptor, contents, AS_ENDED_LINES);
}

stc_oop stc_console_flush(stc_oop receiver) {
    (void)receiver;
    stc_lock(&lock);
    flush_and_gather_failures();
    return unlock_and_answer_failure();
}

void stc_console_show_prompt(void) {
    stc_lock(&lock);
    flush_fully();
    stc_unlock(&lock);
}

__attribute__((destructor)) void stc_console_drain(void) {
    if (pthread_mutex_trylock(&lock) == 0) {
        write_buffer(NULL);
        pthread_mutex_unlock(&lock);
    }
}

void stc_console_salvage(void) {
    if (atomic_exchange(&stc_console_has_output, false)) {
        stc_write_fully(STDOUT_FILENO, buffer, buffered);
    }
}

stc_oop stc_exit(stc_oop receiver, stc_oop status) {
    (void)receiver;
    if (!stc_is_integer(status)) {
        return STC_FAILED;
    }
    stc_lock(&lock); /* and keep it, so that no other process writes or exits meanwhile */
    flush_and_gather_failures();
    if (failure) {
        errno = failure;
        perror("cannot write to standard output");
    }
    int code = (int)stc_integer_value(status);
    exit(failure && !code ? EXIT_FAILURE : code);
}
