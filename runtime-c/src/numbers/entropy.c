/* Seeds for Random. */
#include "object.h"
#include <stdlib.h>

stc_oop stc_entropy(stc_oop receiver) {
    (void)receiver;
    return stc_integer((intptr_t)(arc4random() >> 2));
}
