/* The table of Symbols, as a snapshot keeps it. */
#pragma once
#include "object.h"

struct stc_symbol_table {
    stc_oop array; /* zero if it has not been used yet */
    size_t count;
};

/* In a pause. */
struct stc_symbol_table stc_save_symbols(void);

/* Before the table is first used. */
void stc_restore_symbols(struct stc_symbol_table saved);
