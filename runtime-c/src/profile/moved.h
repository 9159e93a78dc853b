/* The part of a shrunk program that lies in a library beside the executable.
 *
 * The two were linked as one, and the executable keeps the part's addresses as zeroed memory. Loading reads the file
 * into that, checks it, and only then makes the code executable and no longer writable. The file has a header, static
 * objects, and from the next page on code, its code map, and the offsets of the pointers in the objects. Each of those
 * holds a 32-bit distance until it is loaded. The compiler's side is stc.x86.object.MovedPart. */
#pragma once
#include "object.h"

struct stc_moved_header {
    char magic[24];
    uint64_t build_id; /* a digest of all that follows it */
    uint32_t text, code_map, pointers, pointer_count;
};

/* What the executable knows of its library. It is filled in after linking (stc.driver.link.MovedLibrary). */
struct stc_moved_tie {
    uint64_t build_id;
    char file_name[256];
};

/* Both are null in a program that is not shrunk. */
extern char stc_moved[] __attribute__((weak)), stc_moved_end[] __attribute__((weak));

static inline bool stc_is_moved(stc_oop value) {
    return stc_is_pointer(value) && value - (uintptr_t)stc_moved < (uintptr_t)stc_moved_end - (uintptr_t)stc_moved;
}

/* Any thread may call this. It returns once the library is loaded, or else signals an Error. */
void stc_load_moved(void) __attribute__((weak));

/* Tries to load the library. Answers nil, or a String that says why it cannot. */
stc_oop stc_try_moved(stc_oop receiver);
