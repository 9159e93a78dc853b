#include "foreign/call.h"
#include "foreign/convert.h"
#include "system/console.h"
#include <errno.h>

static _Thread_local struct stc_errno copy;

struct stc_errno *stc_prepare_for_c(void) {
    if (stc_console_has_output) {
        stc_console_show_prompt();
    }
    if (!copy.location) {
        copy.location = &errno;
    }
    *copy.location = copy.value;
    return &copy;
}

stc_oop stc_c_errno(stc_oop receiver) {
    (void)receiver;
    return stc_integer_from_c((uint64_t)copy.value, sizeof copy.value, true);
}

stc_oop stc_set_c_errno(stc_oop receiver, stc_oop value) {
    copy.value = (int)stc_word_of_integer(value);
    return receiver;
}

uintptr_t stc_word_of_integer(stc_oop value) { return (uintptr_t)stc_bits_of_integer(value); }

void stc_store_wide_integer(uint64_t *place, stc_oop value) { *place = stc_bits_of_integer(value); }

stc_oop stc_integer_of_word(uintptr_t word, bool is_signed) { return stc_integer_from_c(word, sizeof word, is_signed); }

stc_oop stc_load_wide_integer(const uint64_t *place, bool is_signed) {
    return stc_integer_from_c(*place, sizeof *place, is_signed);
}

void stc_store_float(float *place, double value) { *place = (float)value; }

double stc_load_float(const float *place) { return *place; }

stc_oop stc_keep_alive(stc_oop receiver) { return receiver; }
