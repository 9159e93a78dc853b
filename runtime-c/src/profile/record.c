#include "profile/record.h"
#include "profile/counters.h"
#include "system/console.h"
#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define HEADING "stc profile 1\n"
#define SOURCES "sources "

static const struct stc_counted_program *const program = &stc_counted_program;
static const char not_a_profile[] = "it is not a profile of this version, or is damaged";
static char *path;

struct line {
    char *text;
    size_t room;
};

static bool read_line(FILE *file, struct line *line) {
    ssize_t length = getline(&line->text, &line->room, file);
    return length > 0 && line->text[length - 1] == '\n';
}

/* A count has at most 18 digits, and stays there. */
static void add_count(uint64_t *total, uint64_t count) {
    const uint64_t most = UINT64_C(999999999999999999);
    *total = count < most && *total + count < most ? *total + count : most;
}

static int compare_names(const void *name, const void *method) {
    return strcmp(name, stc_follow(&((const struct stc_counted_method *)method)->name));
}

/* Takes in the two lines of a method from earlier runs. Its counts are added to this run's if it is the same method,
 * dropped if it has changed, and copied if this program does not have it. */
static bool merge_method(char *calls, char *details, uint64_t *totals, FILE *out) {
    char *name;
    uint64_t call_count = strtoull(calls, &name, 10);
    if (!isdigit((unsigned char)*calls) || *name++ != ' ' || *details != '\t') {
        return false;
    }
    name[strcspn(name, "\n")] = '\0';
    const struct stc_counted_method *method =
        bsearch(name, program->methods, program->method_count, sizeof *method, compare_names);
    if (!method) {
        (void)fprintf(out, "%s\n%s", calls, details);
        return true;
    }
    if (strtoul(details, &details, 16) != method->checksum) {
        return true;
    }
    uint64_t *counts = totals + method->first_counter;
    add_count(&counts[0], call_count);
    uint32_t next = 1;
    while (next < method->counter_count && details[0] == ' ' && isdigit((unsigned char)details[1])) {
        add_count(&counts[next++], strtoull(details, &details, 10));
    }
    return next == method->counter_count && *details == '\n';
}

static bool merge(FILE *earlier, uint64_t *totals, FILE *out) {
    struct line first = {0};
    struct line second = {0};
    bool valid = read_line(earlier, &first) && strcmp(first.text, HEADING) == 0 && read_line(earlier, &second) &&
                 strncmp(second.text, SOURCES, strlen(SOURCES)) == 0;
    while (valid && ungetc(getc(earlier), earlier) != EOF) {
        valid = read_line(earlier, &first) && read_line(earlier, &second) &&
                merge_method(first.text, second.text, totals, out);
    }
    free(first.text);
    free(second.text);
    return valid && !ferror(earlier);
}

static void write_methods(const uint64_t *totals, FILE *out) {
    for (uint32_t i = 0; i < program->method_count; i++) {
        const struct stc_counted_method *method = &program->methods[i];
        const uint64_t *counts = totals + method->first_counter;
        if (counts[0]) {
            const char *name = stc_follow(&method->name);
            (void)fprintf(out, "%" PRIu64 " %s\n\t%08" PRIx32, counts[0], name, method->checksum);
            for (uint32_t next = 1; next < method->counter_count; next++) {
                (void)fprintf(out, " %" PRIu64, counts[next]);
            }
            (void)fputc('\n', out);
        }
    }
}

/* This and the next two answer null, or why they failed. */
static const char *write_profile(const char *destination, FILE *earlier, uint64_t *totals) {
    FILE *out = fopen(destination, "we");
    if (!out) {
        return strerrordesc_np(errno);
    }
    (void)fprintf(out, HEADING SOURCES "%08" PRIx32 "\n", program->checksum);
    const char *failure = earlier && !merge(earlier, totals, out) ? not_a_profile : NULL;
    write_methods(totals, out);
    bool is_short = ferror(out);
    return fclose(out) != 0 || is_short ? strerrordesc_np(errno) : failure;
}

static const char *replace(const char *file, uint64_t *totals) {
    struct stat status;
    bool exists = stat(file, &status) == 0;
    FILE *earlier = NULL;
    char *fresh;
    if ((exists && status.st_size > 0 && !(earlier = fopen(file, "re"))) ||
        asprintf(&fresh, "%s.%ld.new", file, (long)getpid()) < 0) {
        return strerrordesc_np(errno);
    }
    const char *failure = write_profile(fresh, earlier, totals);
    if (!failure && ((exists && chmod(fresh, status.st_mode & ACCESSPERMS) != 0) || rename(fresh, file) != 0)) {
        failure = strerrordesc_np(errno);
    }
    if (failure) {
        unlink(fresh);
    }
    if (earlier) {
        (void)fclose(earlier);
    }
    free(fresh);
    return failure;
}

static const char *save(uint64_t *totals) {
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        return write_profile(path, NULL, totals); /* such as /dev/null, which a rename would destroy */
    }
    char resolved[PATH_MAX];
    const char *file = realpath(path, resolved) ? resolved : path;
    int folder = open(dirname(strdupa(file)), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0) {
        return strerrordesc_np(errno);
    }
    while (flock(folder, LOCK_EX) != 0 && errno == EINTR) {
    }
    const char *failure = replace(file, totals);
    close(folder);
    return failure;
}

static void record(void) {
    stc_console_drain();
    uint64_t *totals = calloc(program->counter_count, sizeof *totals);
    if (totals) {
        stc_add_counts(totals);
    }
    const char *failure = totals ? save(totals) : strerrordesc_np(ENOMEM);
    if (failure) {
        dprintf(STDERR_FILENO, "warning: cannot record the profile in %s: %s\n", path, failure);
    }
    free(totals);
}

void stc_record_at_exit(void) {
    const char *name = getenv("STC_PROFILE");
    name = name && *name ? name : "stc.profile";
    char *folder = *name == '/' ? NULL : getcwd(NULL, 0);
    if (asprintf(&path, "%s%s%s", folder ? folder : "", folder ? "/" : "", name) >= 0) {
        (void)atexit(record);
    }
    free(folder);
}
