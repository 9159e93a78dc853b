# Builds build/<target>/libstc.a, where TARGET is x86-64 or i386. GENERATED is the folder with the generated headers.
TARGET ?= x86-64
GENERATED ?= build/include
OUT := build/$(TARGET)

FLAGS_x86-64 := -m64 -fPIE
FLAGS_i386 := -m32 -msse2 -mfpmath=sse -fno-pie -D_FILE_OFFSET_BITS=64 -D_TIME_BITS=64
# Backtraces follow frame pointers, and the linker drops each function that a program does not reach.
CFLAGS := -std=c11 -D_GNU_SOURCE -O2 -g -Wall -Wextra -Werror -Isrc -I$(GENERATED) $(FLAGS_$(TARGET)) \
	-fno-omit-frame-pointer -fno-strict-aliasing -ffp-contract=off -ffunction-sections -fdata-sections \
	-fvisibility=hidden -ftls-model=local-exec -U_FORTIFY_SOURCE

SOURCES := $(sort $(wildcard src/*.c src/*/*.c))
OBJECTS := $(SOURCES:src/%.c=$(OUT)/%.o)

$(OUT)/libstc.a: $(OBJECTS)
	rm -f $@
	$(AR) qcsD $@ $^

$(OUT)/%.o: src/%.c Makefile
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) -MMD -MP -c $< -o $@

-include $(OBJECTS:.o=.d)
