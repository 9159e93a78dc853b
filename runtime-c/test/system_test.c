#include "fixture.h"
#include "system/console.h"
#include "system/environment.h"
#include "system/file.h"
#include "system/path.h"
#include "text/text.h"
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

static stc_oop string(const char *text) { return stc_string_from_utf8(text, strlen(text)); }

static int scratch_file(void) {
    FILE *file = tmpfile();
    CHECK(file != NULL);
    return fileno(file);
}

static stc_oop write_to(int descriptor, stc_oop contents) {
    return stc_console_write(STC_NIL, stc_integer(descriptor), contents);
}

TEST(console_keeps_output_and_errors_in_order) {
    int file = scratch_file(), errors = dup(STDERR_FILENO);
    char written[16] = "";
    dup2(file, STDOUT_FILENO);
    dup2(file, STDERR_FILENO);
    write_to(STDOUT_FILENO, string("a\xC3\xA9"));
    write_to(STDERR_FILENO, stc_character('b'));
    stc_console_write_line(STC_NIL, stc_integer(STDOUT_FILENO), stc_integer('c'));
    dup2(errors, STDERR_FILENO);
    CHECK(pread(file, written, sizeof written, 0) == 4);
    CHECK(stc_console_flush(STC_NIL) == STC_NIL);
    CHECK(pread(file, written, sizeof written, 0) == 6 && strcmp(written, "a\303\251bc\n") == 0);
}

TEST(console_is_salvaged_once) {
    int file = scratch_file();
    char written[8] = "";
    dup2(file, STDOUT_FILENO);
    write_to(STDOUT_FILENO, string("kept"));
    stc_console_salvage();
    stc_console_salvage();
    CHECK(pread(file, written, sizeof written, 0) == 4 && strcmp(written, "kept") == 0);
}

enum { WRITERS = 4, LINES = 5000, LINE_SIZE = 7 };

static void write_lines(stc_oop line) {
    for (int i = 0; i < LINES; i++) {
        stc_console_write_line(STC_NIL, stc_integer(STDOUT_FILENO), line);
    }
}

TEST(console_keeps_each_line_of_racing_processes_whole) {
    static const char *const lines[WRITERS] = {"aaaaaa", "bbbbbb", "cccccc", "dddddd"};
    static char written[WRITERS * LINES * LINE_SIZE + 1];
    int file = scratch_file();
    dup2(file, STDOUT_FILENO);
    stc_oop processes = new_array(WRITERS);
    for (size_t i = 0; i < WRITERS; i++) {
        set_element(processes, i, fork_process(write_lines, string(lines[i])));
    }
    for (size_t i = 0; i < WRITERS; i++) {
        join_process(element(processes, i));
    }
    stc_console_flush(STC_NIL);
    CHECK(pread(file, written, sizeof written, 0) == sizeof written - 1);
    for (const char *line = written; *line; line += LINE_SIZE) {
        CHECK(memcmp(line, line + 1, LINE_SIZE - 2) == 0 && line[LINE_SIZE - 1] == '\n');
    }
}

TEST(console_reports_a_full_disk_and_a_bad_argument) {
    dup2(open("/dev/full", O_WRONLY), STDOUT_FILENO);
    CHECK(write_to(STDOUT_FILENO, string("lost")) == STC_NIL);
    CHECK(stc_class_number(stc_console_flush(STC_NIL)) == STC_CLASS_STRING);
    CHECK(stc_class_number(write_to(STDOUT_FILENO, stc_integer(256))) == STC_CLASS_STRING);
}

TEST(files_refuse_bad_arguments) {
    stc_oop file = stc_integer(scratch_file()), bytes = stc_instantiate(STC_CLASS_BYTE_ARRAY, 4);
    CHECK(stc_file_write(STC_NIL, file, bytes, stc_integer(4)) == stc_integer(4));
    CHECK(stc_file_write(STC_NIL, file, bytes, stc_integer(5)) == stc_integer(-EINVAL));
    CHECK(stc_file_read(STC_NIL, file, bytes, stc_integer(-1)) == stc_integer(-EINVAL));
    CHECK(stc_file_read(STC_NIL, file, new_array(4), stc_integer(0)) == stc_integer(-EINVAL));
    CHECK(stc_file_read(STC_NIL, STC_NIL, bytes, stc_integer(0)) == stc_integer(-EBADF));
    CHECK(stc_file_seek(STC_NIL, file, stc_float(1e300)) == stc_integer(-EINVAL));
    CHECK(stc_file_open(STC_NIL, stc_string_from_latin1("a\0b", 3), STC_FALSE) == stc_integer(-EINVAL));
    CHECK(stc_file_open(STC_NIL, string("/"), STC_FALSE) == stc_integer(-EISDIR));
    CHECK(stc_path_list(STC_NIL, stc_integer(1)) == stc_integer(-EINVAL));
}

TEST(files_may_be_larger_than_a_small_integer) {
    stc_oop file = stc_integer(scratch_file());
    CHECK(stc_file_seek(STC_NIL, file, stc_float(5e9)) == stc_integer(0));
    CHECK(stc_file_truncate(STC_NIL, file) == stc_integer(0));
    CHECK(stc_float_value(stc_file_size(STC_NIL, file)) == 5e9);
}

stc_oop stc_local_offset(stc_oop receiver);

TEST_WITH(local_time_follows_a_change_of_zone, "TZ=AAA-1", 0) {
    CHECK(stc_local_offset(STC_NIL) == stc_integer(3600));
    stc_environment_at_put(STC_NIL, string("TZ"), string("BBB+2"));
    CHECK(stc_local_offset(STC_NIL) == stc_integer(-7200));
}

TEST(any_error_number_has_a_text) {
    CHECK(strcmp(stc_string_to_c(stc_file_error_text(STC_NIL, stc_integer(-EIO))), "Input/output error") == 0);
    CHECK(stc_class_number(stc_file_error_text(STC_NIL, stc_integer(-100000))) == STC_CLASS_STRING);
}
