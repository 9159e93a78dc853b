/* The memory limit of a container, from Linux's control groups of either version. */
#include "heap/sizing.h"
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

static size_t read_limit(const char *path) {
    char text[32];
    FILE *file = fopen(path, "re");
    if (!file) {
        return SIZE_MAX;
    }
    unsigned long long limit = fgets(text, sizeof text, file) ? strtoull(text, NULL, 10) : 0;
    fclose(file);
    return limit > 0 && limit < SIZE_MAX ? (size_t)limit : SIZE_MAX; /* "max" reads as zero */
}

static size_t least_limit(const char *root, const char *controller, char *group, const char *name) {
    size_t least = SIZE_MAX;
    for (char *end = group + strlen(group); end; end = strrchr(group, '/')) {
        *end = '\0';
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s%s%s/%s", root, controller, group, name);
        size_t limit = read_limit(path);
        least = limit < least ? limit : least;
    }
    return least;
}

size_t stc_container_limit(const char *membership, const char *root) {
    FILE *file = fopen(membership, "re");
    if (!file) {
        return SIZE_MAX;
    }
    size_t least = SIZE_MAX;
    char line[PATH_MAX];
    while (fgets(line, sizeof line, file)) {
        line[strcspn(line, "\n")] = '\0';
        char *group = line;
        strsep(&group, ":");
        const char *controllers = strsep(&group, ":");
        size_t limit = SIZE_MAX;
        if (group && !*controllers) {
            limit = least_limit(root, "", group, "memory.max");
        } else if (group && strstr(controllers, "memory")) {
            limit = least_limit(root, "/memory", group, "memory.limit_in_bytes");
        }
        least = limit < least ? limit : least;
    }
    fclose(file);
    return least;
}
