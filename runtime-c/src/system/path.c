#include "system/path.h"
#include "text/text.h"
#include "thread.h"
#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* An operation on a name. It answers a negative number, and sets errno, if it fails. */
typedef int operation(const char *name, void *data);

struct call {
    operation *run;
    const char *name;
    void *data;
    int result;
};

static void make_call(void *argument) {
    struct call *call = argument;
    int result = call->run(call->name, call->data);
    call->result = result < 0 ? -errno : result;
}

/* The operation's result, or a negated errno. */
static int on_path(stc_oop path, operation *run, void *data) {
    char *name = stc_string_to_c(path);
    struct call call = {run, name, data, -EINVAL};
    if (name) {
        stc_blocking(make_call, &call);
    }
    free(name);
    return call.result;
}

static int status_of_target(const char *name, void *status) { return stat(name, status); }
static int status_of_link(const char *name, void *status) { return lstat(name, status); }

stc_oop stc_path_mode(stc_oop receiver, stc_oop path, stc_oop follow_links) {
    (void)receiver;
    struct stat status = {0};
    int result = on_path(path, follow_links == STC_TRUE ? status_of_target : status_of_link, &status);
    return stc_integer(result < 0 ? result : (intptr_t)status.st_mode);
}

static int check_access(const char *name, void *mode) { return access(name, *(int *)mode); }

stc_oop stc_path_access(stc_oop receiver, stc_oop path, stc_oop to_write) {
    (void)receiver;
    return stc_integer(on_path(path, check_access, &(int){to_write == STC_TRUE ? W_OK : R_OK}));
}

stc_oop stc_path_size(stc_oop receiver, stc_oop path) {
    (void)receiver;
    struct stat status = {0};
    int result = on_path(path, status_of_target, &status);
    return result < 0 ? stc_integer(result) : stc_float((double)status.st_size);
}

stc_oop stc_path_modification_time(stc_oop receiver, stc_oop path) {
    (void)receiver;
    struct stat status = {0};
    int result = on_path(path, status_of_target, &status);
    return result < 0 ? stc_integer(result) : stc_float(status.st_mtime < 0 ? 0 : (double)status.st_mtime);
}

static int resolve(const char *name, void *buffer) { return realpath(name, buffer) ? 0 : -1; }

stc_oop stc_path_resolve(stc_oop receiver, stc_oop path) {
    (void)receiver;
    char resolved[PATH_MAX] = "";
    int result = on_path(path, resolve, resolved);
    return result < 0 ? stc_integer(result) : stc_string_from_c(resolved);
}

static int is_child(const struct dirent *entry) {
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

static int list(const char *name, void *entries) { return scandir(name, entries, is_child, NULL); }

stc_oop stc_path_list(stc_oop receiver, stc_oop path) {
    (void)receiver;
    struct dirent **entries = NULL;
    int count = on_path(path, list, (void *)&entries);
    if (count < 0) {
        return stc_integer(count);
    }
    stc_oop names = stc_instantiate(STC_CLASS_ARRAY, (size_t)count);
    for (int i = 0; i < count; i++) {
        stc_store_element(names, i, stc_string_from_c(entries[i]->d_name));
        free(entries[i]);
    }
    free((void *)entries);
    return names;
}

static int create_directory(const char *name, void *unused) {
    (void)unused;
    return mkdir(name, ACCESSPERMS);
}

stc_oop stc_path_create_directory(stc_oop receiver, stc_oop path) {
    (void)receiver;
    return stc_integer(on_path(path, create_directory, NULL));
}

static int remove_entry(const char *name, void *unused) {
    (void)unused;
    return remove(name);
}

stc_oop stc_path_delete(stc_oop receiver, stc_oop path) {
    (void)receiver;
    return stc_integer(on_path(path, remove_entry, NULL));
}

static int rename_entry(const char *name, void *new_name) {
    if (rename(name, new_name) == 0) {
        return 1;
    }
    return errno == EXDEV ? 0 : -1;
}

stc_oop stc_path_rename(stc_oop receiver, stc_oop path, stc_oop new_path) {
    (void)receiver;
    char *new_name = stc_string_to_c(new_path);
    int result = new_name ? on_path(path, rename_entry, new_name) : -EINVAL;
    free(new_name);
    return stc_integer(result);
}
