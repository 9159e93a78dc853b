# Builds build/<target>/libstc.a, where TARGET is x86-64 or i386. GENERATED is the folder with the generated headers.
# With -embedded after it, TARGET is the runtime of objects for C programs, which has no main and suits shared libraries.
# `make test` runs the tests in test/ on both targets, and on x86-64 under the sanitizers.
TARGET ?= x86-64
GENERATED ?= build/include
OUT := build/$(TARGET)

FOR_EXECUTABLES := -ftls-model=local-exec
FOR_EMBEDDING := -fPIC -fno-plt -ftls-model=initial-exec -DSTC_EMBEDDED
I386 := -m32 -msse2 -mfpmath=sse -D_FILE_OFFSET_BITS=64 -D_TIME_BITS=64
FLAGS_x86-64 := -m64 -fPIE $(FOR_EXECUTABLES)
FLAGS_x86-64-embedded := -m64 $(FOR_EMBEDDING)
FLAGS_address := -g -m64 -fPIE -fsanitize=address,undefined -fno-sanitize-recover=all
FLAGS_thread := -g -m64 -fPIE -fsanitize=thread
LINK_i386 := -no-pie
FLAGS_i386 := $(I386) -fno-pie $(FOR_EXECUTABLES)
FLAGS_i386-embedded := $(I386) $(FOR_EMBEDDING)
# Backtraces follow frame pointers, and the linker drops each function that a program does not reach. It would leave
# their DWARF behind, overlapping at address 0, so there is none unless DEBUG=-g asks for it.
CFLAGS := -std=c11 -D_GNU_SOURCE -O2 $(DEBUG) -Wall -Wextra -Werror -Isrc -Iinclude -I$(GENERATED) $(FLAGS_$(TARGET)) \
	-fno-omit-frame-pointer -include src/unwind_tables.h -fno-strict-aliasing -ffp-contract=off \
	-ffunction-sections -fdata-sections -fvisibility=hidden -U_FORTIFY_SOURCE

LEFT_OUT := $(if $(filter %-embedded,$(TARGET)),src/main.c,$(addprefix src/embed/,export.c start.c state.c))
SOURCES := $(filter-out $(LEFT_OUT) src/open/%,$(sort $(wildcard src/*.c src/*/*.c)))
OBJECTS := $(SOURCES:src/%.c=$(OUT)/%.o)

# Every program carries these, and spends little time in them. In the others, only functions and loops are aligned.
COMPACT := backtrace fatal main settings heap/collector heap/container heap/list heap/roots heap/sizing heap/statistics \
	heap/verify heap/weak system/signals system/support threads/poll threads/stack
CFLAGS += -fno-align-jumps -fno-align-labels
$(COMPACT:%=$(OUT)/%.o): CFLAGS += -Os

# Linked ahead of the archive, this takes the collector's place.
ARENA := $(OUT)/heap/arena.o

# Open programs have an archive of their own, with src/open, without lookup.c, and with these compiled another way.
VARIED := backtrace heap/verify text/symbols threads/world
OPEN_OBJECTS := $(patsubst src/%.c,$(OUT)/for-open/%.o,$(sort $(wildcard src/open/*.c)) $(VARIED:%=src/%.c))
OPEN := $(if $(filter x86-64 i386,$(TARGET)),$(OUT)/libstc-open.a)

# Members keep their folders, by which `stc size` names them.
$(OUT)/libstc.a: $(filter-out $(ARENA),$(OBJECTS)) | $(ARENA) $(OPEN)
	rm -f $@
	$(AR) qcsDP $@ $^

# gdb reads an argument of its hook there.
$(OUT)/debugger.o: CFLAGS += -g -ffile-prefix-map=$(CURDIR)=runtime-c

# On i386 gdb misreads a jmp_buf, and gives up a `next` that meets _longjmp. It leaves the checked variant alone.
build/i386/unwind.o: CFLAGS += -D_FORTIFY_SOURCE=1

$(OUT)/libstc-open.a: $(OPEN_OBJECTS) $(filter-out $(ARENA) $(OUT)/lookup.o $(VARIED:%=$(OUT)/%.o),$(OBJECTS))
	rm -f $@
	$(AR) qcsDP $@ $^

$(OUT)/for-open/%.o: src/%.c Makefile
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) -DSTC_OPEN -MMD -MP -c $< -o $@

$(OUT)/%.o: src/%.c Makefile
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) -MMD -MP -c $< -o $@

TEST_SOURCES := $(sort $(wildcard test/*.c))
TEST_OBJECTS := $(TEST_SOURCES:%.c=$(OUT)/%.o)
TEST_TARGETS ?= x86-64 i386 address thread

$(OUT)/test/%.o: test/%.c Makefile
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) -MMD -MP -c $< -o $@

$(OUT)/run-tests: $(TEST_OBJECTS) $(OUT)/libstc.a
	$(CC) $(CFLAGS) $(LINK_$(TARGET)) -Wl,--gc-sections $^ -lm -o $@

.PHONY: test test-target
test:
	@set -e; for target in $(TEST_TARGETS); do $(MAKE) --no-print-directory TARGET=$$target test-target; done

test-target: $(OUT)/run-tests
	$< $(TESTS)

-include $(OBJECTS:.o=.d) $(OPEN_OBJECTS:.o=.d) $(TEST_OBJECTS:.o=.d)
