/* The system's clocks and time zone. The receivers are ignored. */
#include "numbers/integer.h"
#include "system/environment.h"
#include "thread.h"
#include <time.h>

static stc_oop nanoseconds_of(clockid_t clock) {
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return stc_integer_from_int64((int64_t)now.tv_sec * 1000000000 + now.tv_nsec);
}

stc_oop stc_unix_nanoseconds(stc_oop receiver) {
    (void)receiver;
    return nanoseconds_of(CLOCK_REALTIME);
}

stc_oop stc_monotonic_nanoseconds(stc_oop receiver) {
    (void)receiver;
    return nanoseconds_of(CLOCK_MONOTONIC);
}

/* How many seconds local time is ahead of UTC now. */
stc_oop stc_local_offset(stc_oop receiver) {
    (void)receiver;
    time_t now = time(NULL);
    struct tm local = {0};
    stc_lock(&stc_environment_lock);
    localtime_r(&now, &local);
    stc_unlock(&stc_environment_lock);
    return stc_integer(local.tm_gmtoff);
}
