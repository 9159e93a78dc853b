/* Writes a snapshot: the other processes stand still while the objects are copied, and go on while the file is written.
 * It is written beside its destination, and renamed once all of it is on the disk. */
#include "profile/moved.h"
#include "snapshot/executable.h"
#include "snapshot/resume.h"
#include "system/library_lock.h"
#include "system/support.h"
#include "text/text.h"
#include "threads/world.h"
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_TRIES = 500, MICROSECONDS_BETWEEN_TRIES = 100 };

struct job {
    stc_oop root, selector;
    const char *path;
    struct captured_image image;
    unsigned tries;
    bool is_captured;
    int error;
};

static bool is_another_uninterruptible(void) {
    const struct thread *thread = stc_threads;
    while (thread && (thread == &stc_thread || *thread->interrupts_deferred == 0)) {
        thread = thread->next;
    }
    return thread != NULL;
}

/* For the snapshot, the other processes end here. So, like termination, it waits for a moment when they allow that. */
static void try_to_capture(void *argument) {
    struct job *job = argument;
    job->is_captured = ++job->tries == MOST_TRIES || !is_another_uninterruptible();
    if (job->is_captured) {
        job->error = stc_capture_image(&job->image, job->root, job->selector);
    }
}

static void let_others_run(void *unused) {
    (void)unused;
    usleep(MICROSECONDS_BETWEEN_TRIES);
}

/* Under the library's lock, no process is halfway through changing one of the library's tables. */
static void capture(struct job *job) {
    while (!job->is_captured) {
        if (job->tries > 0) {
            stc_blocking(let_others_run, NULL);
        }
        stc_library_lock(job->root);
        stc_pause_for(try_to_capture, job);
        stc_library_unlock(job->root);
    }
}

/* Creates a file in the folder of `path`, and answers its descriptor, or -1. */
static int create_beside(const char *path, char name[static PATH_MAX]) {
    const char *slash = strrchr(path, '/');
    int folder_length = slash ? (int)(slash + 1 - path) : 0;
    for (unsigned attempt = 0;; attempt++) {
        if (snprintf(name, PATH_MAX, "%.*s.snapshot-%d-%u", folder_length, path, getpid(), attempt) >= PATH_MAX) {
            errno = ENAMETOOLONG;
            return -1;
        }
        int descriptor = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, ACCESSPERMS);
        if (descriptor >= 0 || errno != EEXIST) {
            return descriptor;
        }
    }
}

static int replace_file(const char *path, const struct captured_image *image) {
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        return S_ISDIR(status.st_mode) ? EISDIR : ENODEV;
    }
    char temporary[PATH_MAX];
    int descriptor = create_beside(path, temporary);
    if (descriptor < 0) {
        return errno;
    }
    int error = stc_write_executable(descriptor, image);
    if (!error && fsync(descriptor) != 0) {
        error = errno;
    }
    if (close(descriptor) != 0 && !error) {
        error = errno;
    }
    if (!error && rename(temporary, path) != 0) {
        error = errno;
    }
    if (error) {
        unlink(temporary);
    }
    return error;
}

/* A symbolic link stays, and its target is replaced. */
static void save(void *argument) {
    struct job *job = argument;
    char *target = realpath(job->path, NULL);
    job->error = replace_file(target ? target : job->path, &job->image);
    free(target);
}

static stc_oop reason_for(int error) {
    switch (error) {
    case EXDEV:
        return stc_string_from_c("its objects would refer to a loaded library");
    case ENOEXEC:
        return stc_string_from_c("the running executable cannot be read through /proc/self/exe");
    case ENODEV:
        return stc_string_from_c("it is not a regular file");
    default:
        return stc_error_text(error);
    }
}

/* Answers nil, or why it failed. */
stc_oop stc_snapshot_write(stc_oop root, stc_oop name, stc_oop selector) {
    if (!stc_can_resume) {
        return stc_string_from_c("this is a C program, which the runtime does not start");
    }
    if (stc_moved) {
        return stc_string_from_c("part of this program is in a library, as it was built with --shrink");
    }
    char *path = stc_string_to_c(name);
    if (!path) {
        return reason_for(EINVAL);
    }
    struct job job = {.root = root, .selector = selector, .path = path};
    capture(&job);
    if (!job.error) {
        stc_blocking(save, &job);
    }
    stc_discard_image(&job.image);
    free(path);
    return reason_for(job.error);
}
