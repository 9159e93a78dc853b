#include "fixture.h"
#include "heap/collector.h"
#include "heap/sizing.h"
#include "settings.h"
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

static size_t used_bytes(void) { return (size_t)stc_integer_value(stc_heap_kilobytes(STC_NIL)) * KB; }

TEST(objects_of_every_size_start_empty_and_never_overlap) {
    enum { COUNT = 3000 };
    stc_oop kept = new_array(COUNT);
    for (size_t round = 0; round < 3; round++) {
        for (size_t i = round % 2; i < COUNT; i += round + 1) {
            size_t length = i < 2500 ? i % 400 : (i - 2500) * 71;
            stc_oop bytes = stc_instantiate(STC_CLASS_BYTE_ARRAY, length);
            const unsigned char *contents = stc_elements(bytes);
            CHECK(stc_length(bytes) == length && (length == 0 || (contents[0] == 0 && contents[length - 1] == 0)));
            memset(stc_elements(bytes), (int)(i % 255 + 1), length);
            set_element(kept, i, bytes);
        }
        stc_collect_all();
    }
    for (size_t i = 0; i < COUNT; i++) {
        const unsigned char *contents = stc_elements(element(kept, i));
        for (size_t j = 0; j < stc_length(element(kept, i)); j += 7) {
            CHECK(contents[j] == i % 255 + 1);
        }
    }
}

TEST(floats_read_back_exactly) {
    const double values[] = {0.0, -0.0, 1.5, -1e300, 5e-324, 1e19};
    for (size_t i = 0; i < sizeof values / sizeof *values; i++) {
        double value = stc_float_value(stc_float(values[i]));
        CHECK(value == values[i] && __builtin_signbit(value) == __builtin_signbit(values[i]));
    }
}

TEST(identity_hashes_are_stable_and_spread) {
    enum { COUNT = 4096 };
    static bool is_taken[COUNT];
    size_t distinct = 0;
    stc_oop kept = new_array(COUNT);
    for (size_t i = 0; i < COUNT; i++) {
        stc_oop pair = new_pair(STC_NIL, STC_NIL);
        set_field(pair, 0, stc_identity_hash(pair));
        set_element(kept, i, pair);
    }
    stc_collect_all();
    for (size_t i = 0; i < COUNT; i++) {
        stc_oop hash = stc_identity_hash(element(kept, i));
        CHECK(hash == field(element(kept, i), 0) && hash != stc_integer(0));
        distinct += !is_taken[stc_integer_value(hash) % COUNT];
        is_taken[stc_integer_value(hash) % COUNT] = true;
    }
    CHECK(distinct > COUNT / 2);
}

TEST(garbage_reuses_the_same_small_area) {
    churn(16 * MB);
    CHECK(stc_space.peak_bytes <= 3 * MB);
}

TEST(freed_memory_goes_back_to_the_system) {
    enum { COUNT = 64 };
    stc_oop kept = new_array(COUNT);
    for (size_t i = 0; i < COUNT; i++) {
        set_element(kept, i, stc_instantiate(STC_CLASS_BYTE_ARRAY, MB));
    }
    CHECK(used_bytes() > COUNT * MB);
    for (size_t i = 0; i < COUNT; i++) {
        set_element(kept, i, STC_NIL);
    }
    stc_collect_all();
    CHECK(used_bytes() < 8 * MB);
    static unsigned char is_resident[COUNT * MB / (4 * KB)];
    size_t resident = SIZE_MAX;
    /* The collector thread may be doing part of the work. */
    for (int attempt = 0; attempt < 1000 && resident > sizeof is_resident / 2; attempt++) {
        usleep(1000);
        CHECK(mincore(stc_space.base, COUNT * MB, is_resident) == 0);
        resident = 0;
        for (size_t i = 0; i < sizeof is_resident; i++) {
            resident += is_resident[i] & 1;
        }
    }
    CHECK(resident <= sizeof is_resident / 2);
}

static void fill_heap(stc_oop unused) {
    for (stc_oop list = unused;;) {
        list = new_pair(new_array(100), list);
    }
}

TEST_WITH(the_cap_signals_and_the_program_recovers, "STC_HEAP_MAX=16m", 0) {
    for (int round = 0; round < 3; round++) {
        CHECK(is_unwound(fill_heap, STC_NIL));
        churn(MB);
    }
    stc_lock_space();
    CHECK(stc_space.peak_bytes > 12 * MB && stc_space.peak_bytes <= 16 * MB);
    stc_unlock_space();
}

static void allocate_array(stc_oop length) { new_array((size_t)stc_integer_value(length)); }

TEST(an_absurd_length_signals) {
    CHECK(is_unwound(allocate_array, stc_integer(STC_INTEGER_MAX)));
    CHECK(is_unwound(allocate_array, stc_integer(-1)));
    CHECK(!is_unwound(allocate_array, stc_integer(1000)));
}

TEST(sizes_are_read_with_their_units) {
    CHECK(stc_size_setting("STC_TEST_SIZE") == 0);
    setenv("STC_TEST_SIZE", "4096", 1);
    CHECK(stc_size_setting("STC_TEST_SIZE") == 4096);
    setenv("STC_TEST_SIZE", "1.5G", 1);
    CHECK(stc_size_setting("STC_TEST_SIZE") == 1536 * MB);
    setenv("STC_TEST_SIZE", "64MB", 1);
    CHECK(stc_size_setting("STC_TEST_SIZE") == 64 * MB);
}

static void write_file(const char *path, const char *text) {
    FILE *file = fopen(path, "w");
    CHECK(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

TEST(a_container_limit_is_the_least_of_its_groups) {
    char folder[] = "/tmp/stc-cgroup-XXXXXX";
    const char *paths[] = {"outer",
                           "outer/inner",
                           "memory",
                           "membership",
                           "outer/memory.max",
                           "outer/inner/memory.max",
                           "memory/memory.limit_in_bytes"};
    CHECK(mkdtemp(folder) && chdir(folder) == 0);
    for (int i = 0; i < 3; i++) {
        CHECK(mkdir(paths[i], S_IRWXU) == 0);
    }
    write_file(paths[4], "300000000\n");
    write_file(paths[5], "max\n");
    write_file(paths[6], "200000000\n");
    CHECK(stc_container_limit("membership", ".") == SIZE_MAX);
    write_file("membership", "0::/outer/inner\n");
    CHECK(stc_container_limit("membership", ".") == 300000000);
    write_file("membership", "5:cpu:/outer\n4:memory:/not/mounted\n0::/\n");
    CHECK(stc_container_limit("membership", ".") == 200000000);
    for (size_t i = sizeof paths / sizeof *paths; i-- > 0;) {
        CHECK(remove(paths[i]) == 0);
    }
    CHECK(rmdir(folder) == 0);
}
