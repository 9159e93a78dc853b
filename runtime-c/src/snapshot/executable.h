/* The running executable as an ELF file: where it lies, the image in it, and a copy with another image. */
#pragma once
#include "snapshot/image.h"

uintptr_t stc_executable_base(void);
bool stc_executable_contains(uintptr_t address);

/* Where the base lies if a snapshot asks for a fixed address, and the system agrees. */
uintptr_t stc_fixed_executable_base(void);

/* Null unless this is a snapshot. */
const struct image *stc_own_image(void);

/* Writes the whole of a snapshot. Answers zero, an errno, or ENOEXEC if the executable's own file cannot be read. */
int stc_write_executable(int descriptor, const struct captured_image *image);
