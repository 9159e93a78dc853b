/* Raw memory, for ExternalAddress. The receiver is only kept alive; an address is an Integer. Each function
 * fails if an argument is of the wrong class or size, but has to trust an address at which memory could lie. */
#pragma once
#include "object.h"

/* Where the elements of a ByteArray or a similar object lie, for as long as it lives. It fails for any other. */
stc_oop stc_c_address_of(stc_oop receiver, stc_oop object);

stc_oop stc_c_integer_at(stc_oop receiver, stc_oop address, stc_oop size, stc_oop is_signed);
stc_oop stc_c_integer_at_put(stc_oop receiver, stc_oop address, stc_oop size, stc_oop value);

/* `size` is that of a float or a double. */
stc_oop stc_c_float_at(stc_oop receiver, stc_oop address, stc_oop size);
stc_oop stc_c_float_at_put(stc_oop receiver, stc_oop address, stc_oop size, stc_oop value);

/* The String for NUL-terminated UTF-8. */
stc_oop stc_c_string_at(stc_oop receiver, stc_oop address);

/* A ByteArray of a String in UTF-8, with a NUL after it. It fails for anything else. */
stc_oop stc_c_bytes_of_string(stc_oop receiver, stc_oop string);
