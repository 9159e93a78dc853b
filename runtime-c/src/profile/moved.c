#include "profile/moved.h"
#include "code_map.h"
#include "system/digest.h"
#include "text/text.h"
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

#define MAGIC "stc moved code 1\n"
#define SUFFIX ".stlib"

stc_oop stc_entry_missing_library(void) __attribute__((weak));

__attribute__((section(".stc_tie"))) struct stc_moved_tie stc_moved_tie;

/* Gates call stc_load_moved while the stack pointer is below this, which is until the library is loaded. */
_Atomic uintptr_t stc_moved_limit = UINTPTR_MAX;

enum { PATH_SIZE = PATH_MAX + sizeof stc_moved_tie.file_name };

/* The library is named after the executable, as that is called now or as it was when it was built. */
static bool find_library(char path[PATH_SIZE]) {
    ssize_t length = readlink("/proc/self/exe", path, PATH_MAX);
    if (length <= 0) {
        memcpy(path, stc_moved_tie.file_name, sizeof stc_moved_tie.file_name);
        return false;
    }
    memcpy(path + length, SUFFIX, sizeof SUFFIX);
    if (access(path, F_OK) != 0) {
        memcpy(strrchr(path, '/') + 1, stc_moved_tie.file_name, sizeof stc_moved_tie.file_name);
    }
    return true;
}

/* Answers how many bytes there were, or -1. */
static ssize_t read_file(const char *path, char *bytes, size_t size) {
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0) {
        return -1;
    }
    size_t done = 0;
    ssize_t count = 1;
    while (done < size && (count > 0 || (count < 0 && errno == EINTR))) {
        count = read(file, bytes + done, size - done);
        done += count > 0 ? (size_t)count : 0;
    }
    int error = errno;
    close(file);
    errno = error;
    return count < 0 ? -1 : (ssize_t)done;
}

/* This and the next answer null, or why they failed. */
static const char *read_and_check(const char *path) {
    const struct stc_moved_header *header = (const void *)stc_moved;
    ssize_t size = read_file(path, stc_moved, (size_t)(stc_moved_end - stc_moved));
    if (size < 0) {
        return strerrordesc_np(errno);
    }
    if ((size_t)size >= sizeof *header && memcmp(header->magic, MAGIC, sizeof MAGIC) != 0) {
        return "it is not a library from --shrink";
    }
    if ((size_t)size >= sizeof *header && header->build_id != stc_moved_tie.build_id) {
        return "it is from another build";
    }
    if (size < stc_moved_end - stc_moved) {
        return "it is truncated";
    }
    const char *rest = (const char *)(&header->build_id + 1);
    return stc_digest(0, rest, (size_t)(stc_moved_end - rest)) == header->build_id ? NULL : "it is damaged";
}

static const char *install(void) {
    const struct stc_moved_header *header = (const void *)stc_moved;
    const uint32_t *pointers = (const void *)(stc_moved + header->pointers);
    for (uint32_t i = 0; i < header->pointer_count; i++) {
        void *place = stc_moved + pointers[i];
        *(const void **)place = stc_follow(place);
    }
    char *text = stc_moved + header->text;
    if (mprotect(text, (size_t)(stc_moved_end - text), PROT_READ | PROT_EXEC) != 0) {
        return strerrordesc_np(errno);
    }
    stc_moved_code_map = (const void *)(stc_moved + header->code_map);
    stc_moved_limit = 0;
    return NULL;
}

/* The holder of the lock neither allocates nor polls, so a collection waits for it only briefly. */
static const char *load(char path[PATH_SIZE]) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    int error = errno;
    const char *failure = NULL;
    pthread_mutex_lock(&lock);
    if (stc_moved_limit) {
        failure = find_library(path) ? read_and_check(path) : "there is no /proc to say where the executable is";
        failure = failure ? failure : install();
    }
    pthread_mutex_unlock(&lock);
    errno = error;
    return failure;
}

void stc_load_moved(void) {
    char path[PATH_SIZE];
    while (stc_moved_limit && load(path)) {
        stc_entry_missing_library();
    }
}

stc_oop stc_try_moved(stc_oop receiver) {
    (void)receiver;
    char text[2 * PATH_SIZE];
    const char *failure = stc_moved ? load(text) : NULL;
    if (!failure) {
        return STC_NIL;
    }
    size_t length = strlen(text);
    (void)snprintf(text + length, sizeof text - length, ": %s", failure);
    return stc_string_from_c(text);
}
