/* Prints the microseconds that loading each library takes. */
#include <dlfcn.h>
#include <stdio.h>
#include <time.h>

static long microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

int main(int count, char **names) {
    microseconds();
    for (int i = 1; i < count; i++) {
        long start = microseconds();
        if (!dlopen(names[i], RTLD_NOW)) {
            fprintf(stderr, "%s\n", dlerror());
            return 1;
        }
        printf("%ld\n", microseconds() - start);
    }
    return 0;
}
