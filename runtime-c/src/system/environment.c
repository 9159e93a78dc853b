#include "system/environment.h"
#include "system/support.h"
#include "text/text.h"
#include "thread.h"
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

int stc_argument_count;
char **stc_arguments;

pthread_mutex_t stc_environment_lock = PTHREAD_MUTEX_INITIALIZER;

stc_oop stc_command_arguments(stc_oop receiver) {
    (void)receiver;
    size_t count = stc_argument_count > 0 ? (size_t)stc_argument_count - 1 : 0;
    return stc_array_of_strings(count ? stc_arguments + 1 : NULL, count);
}

stc_oop stc_environment_entries(stc_oop receiver) {
    (void)receiver;
    stc_lock(&stc_environment_lock);
    size_t count = 0;
    while (environ && environ[count]) {
        count++;
    }
    stc_oop entries = stc_array_of_strings(environ, count);
    stc_unlock(&stc_environment_lock);
    return entries;
}

stc_oop stc_environment_at(stc_oop receiver, stc_oop name) {
    (void)receiver;
    char *c_name = stc_string_to_c(name);
    stc_lock(&stc_environment_lock);
    const char *c_value = c_name ? getenv(c_name) : NULL;
    stc_oop value = c_value ? stc_string_from_c(c_value) : STC_NIL;
    stc_unlock(&stc_environment_lock);
    free(c_name);
    return value;
}

stc_oop stc_environment_at_put(stc_oop receiver, stc_oop name, stc_oop value) {
    char *c_name = stc_string_to_c(name);
    char *c_value = stc_string_to_c(value);
    bool done = false;
    if (c_name && (c_value || value == STC_NIL)) {
        stc_lock(&stc_environment_lock);
        done = (c_value ? setenv(c_name, c_value, true) : unsetenv(c_name)) == 0;
        if (strcmp(c_name, "TZ") == 0) {
            tzset(); /* localtime_r need not look again */
        }
        stc_unlock(&stc_environment_lock);
    }
    free(c_name);
    free(c_value);
    return done ? receiver : STC_FAILED;
}
