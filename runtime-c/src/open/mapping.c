#include "open/mapping.h"
#include "open/inspection.h"
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/sendfile.h>
#include <unistd.h>

static bool is_same_file(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static struct unit *installed_from(const struct stat *file) {
    struct unit *unit = stc_program.next;
    while (unit && !(unit->is_installed && is_same_file(&unit->file, file) &&
                     unit->file.st_mtim.tv_sec == file->st_mtim.tv_sec &&
                     unit->file.st_mtim.tv_nsec == file->st_mtim.tv_nsec)) {
        unit = unit->next;
    }
    return unit;
}

/* For a path or a file that it knows, dlopen answers the old mapping, with its used data. It also expands $NAME. */
static bool needs_copy(const char *path, const struct stat *file) {
    const struct unit *unit = stc_program.next;
    while (unit && !is_same_file(&unit->file, file) && strcmp(unit->path, path) != 0) {
        unit = unit->next;
    }
    return unit || strchr(path, '$');
}

/* The copy stays open, so that its name is never used again, and so that a debugger can read it. */
static void *open_copy(int file, off_t size, struct fault *fault) {
    int copy = memfd_create("stlib", MFD_CLOEXEC);
    off_t done = 0;
    while (copy >= 0 && done < size && sendfile(copy, file, &done, (size_t)(size - done)) > 0) {
    }
    char path[PATH_MAX];
    snprintf(path, sizeof path, "/proc/%d/fd/%d", getpid(), copy);
    void *handle = done == size ? dlopen(path, RTLD_NOW) : NULL;
    if (!handle) {
        refuse(fault, "%s", done == size ? dlerror() : strerrordesc_np(errno));
        close(copy);
    }
    return handle;
}

static struct unit *map(const char *path, int file, const struct stat *status, struct fault *fault) {
    bool copies = needs_copy(path, status);
    void *handle = copies ? open_copy(file, status->st_size, fault) : dlopen(path, RTLD_NOW);
    const struct stc_unit *tables = handle ? dlsym(handle, "stc_unit") : NULL;
    if (!tables) {
        if (handle || !copies) {
            refuse(fault, "%s", dlerror());
        }
        if (handle) {
            dlclose(handle);
        }
        return NULL;
    }
    struct unit *unit = stc_allocate_table(1, sizeof *unit);
    unit->tables = tables;
    unit->handle = handle;
    unit->path = memcpy(stc_allocate_table(strlen(path) + 1, 1), path, strlen(path));
    unit->file = *status;
    unit->numbers = stc_allocate_table(tables->classes.count, sizeof *unit->numbers);
    return unit;
}

struct unit *stc_map_library(const char *path, struct fault *fault) {
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    struct stat status = {0};
    struct unit *unit = NULL;
    if (stc_inspect_library(file, &status, fault)) {
        /* Given no slash, dlopen would search the system's folders. The path is short enough, having been opened. */
        char relative[sizeof "./" + PATH_MAX];
        memcpy(mempcpy(relative, "./", 2), path, strlen(path) + 1);
        unit = installed_from(&status);
        unit = unit ? unit : map(strchr(path, '/') ? path : relative, file, &status, fault);
    }
    if (file >= 0) {
        close(file);
    }
    return unit;
}

void stc_unmap_library(struct unit *unit) {
    dlclose(unit->handle);
    free((void *)unit->providers);
    free(unit->numbers);
    free(unit->path);
    free(unit);
}
