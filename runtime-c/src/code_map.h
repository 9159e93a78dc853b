/* The table that backtraces come from. The compiler writes it (stc.x86.object.CodeMap), and it survives stripping.
 *
 * After the header come the chunks, the sites and the pool. Numbers in the last two are unsigned LEB128.
 *
 *   site      a return address, as the step from the site before; its position, as a zigzag step in the pool.
 *             In each chunk the steps start again from the chunk's address and from zero.
 *   position  line; method; the position that it was inlined at
 *   method    file, a text; then its name, a text in place
 *   text      a text that comes first; UTF-8 bytes; NUL
 *
 * An entry of the pool refers to another by how far that one's start lies before its own, or by zero to nothing. */
#pragma once
#include "program.h"

struct stc_code_chunk {
    uint32_t address; /* of its first site, from the start of the text; ascending */
    uint32_t offset;  /* in the sites */
};

struct stc_code_map {
    stc_relative text;
    uint32_t text_size, chunk_count, sites_size;
    struct stc_code_chunk chunks[];
};

/* The number is the format's version. */
extern const struct stc_code_map stc_code_map_1;

/* That of a shrunk program's library, once it is loaded. Its code lies above the executable's. */
extern const struct stc_code_map *_Atomic stc_moved_code_map;
