/* The C side of calls.st. */
#include <time.h>

void empty(void) {}
int add(int a, int b) { return a + b; }
double half(double x) { return x / 2; }
int first(const int *numbers) { return *numbers; }

double cpu_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * 1e9 + now.tv_nsec;
}

void repeat_empty(int count, void (*function)(void)) {
    while (count-- > 0) {
        function();
    }
}

void repeat_add(int count, int (*function)(int, int)) {
    while (count-- > 0) {
        function(count, 1);
    }
}

void repeat_compare(int count, int (*function)(const int *, const int *)) {
    int other = 1;
    while (count-- > 0) {
        function(&count, &other);
    }
}
