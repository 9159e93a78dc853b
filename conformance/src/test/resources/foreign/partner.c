/* The C side of calls.st: functions whose results show where each argument arrived. */
#include <errno.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#define SAME(name, type)                                                                                               \
    type same_##name(type value) { return value; }
SAME(int8, int8_t)
SAME(uint8, uint8_t)
SAME(int16, int16_t)
SAME(uint16, uint16_t)
SAME(int32, int32_t)
SAME(uint32, uint32_t)
SAME(int64, int64_t)
SAME(uint64, uint64_t)
SAME(float, float)
SAME(bool, bool)
SAME(char, char)
SAME(pointer, void *)

static char text[300];

char *many(int a, double b, int64_t c, float d, short e, double f, long g, double h, char i, double j, int k, double l,
           int m, double n, int64_t o, float p, double q, const char *r) {
    snprintf(text, sizeof text, "%d %g %lld %g %d %g %ld %g %c %g %d %g %d %g %lld %g %g %s", a, b, (long long)c, d, e,
             f, g, h, i, j, k, l, m, n, (long long)o, p, q, r);
    return text;
}

typedef struct {
    int x, y;
} Pair;
typedef struct {
    float x, y, z;
} Floats;
typedef struct {
    double weight;
    int64_t count;
} Mixed;
typedef struct {
    char tag;
    double value;
} Tagged;
typedef struct {
    char letters[3];
} Tiny;
typedef struct {
    Pair corner;
    short sides[3];
    const char *name;
    int64_t area;
} Shape;
typedef union {
    float real;
    uint32_t bits;
} Bits;
typedef struct __attribute__((packed)) {
    char tag;
    int value;
} Packed;
typedef struct Node {
    int value;
    struct Node *next;
} Node;

Pair swap_pair(Pair p) { return (Pair){p.y, p.x}; }
Floats scale_floats(Floats f, float by) { return (Floats){f.x * by, f.y * by, f.z * by}; }
Mixed double_mixed(Mixed m) { return (Mixed){2 * m.weight, 2 * m.count}; }
Tagged next_tagged(Tagged t) { return (Tagged){(char)(t.tag + 1), t.value + 1}; }
Tiny reverse_tiny(Tiny t) { return (Tiny){{t.letters[2], t.letters[1], t.letters[0]}}; }
Bits negate_bits(Bits b) { return (Bits){.real = -b.real}; }
Packed next_packed(Packed p) { return (Packed){(char)(p.tag + 1), p.value + 1}; }

Shape grow_shape(int by, Shape s, int times) {
    s.corner.x += by;
    s.sides[2] *= times;
    s.area *= times;
    return s;
}

/* On x86-64 the structure finds an SSE register but no integer one, so all of it goes on the stack. */
double crowded(int a, int b, int c, int d, int e, int f, Mixed m, double last) {
    return a + b + c + d + e + f + 100 * m.weight + 1000 * m.count + 10000 * last;
}

bool has_layout(size_t shape, size_t area, size_t tagged, size_t packed) {
    return shape == sizeof(Shape) && area == offsetof(Shape, area) && tagged == sizeof(Tagged) &&
           packed == sizeof(Packed);
}

int sum_list(Node *node) { return node ? node->value + sum_list(node->next) : 0; }

int next_colour(int colour) { return colour + 1; }

void open_counter(int **counter) {
    static int count = 40;
    *counter = &count;
}

int bump_counter(int *counter) { return ++*counter; }

int fail_with(int number) {
    errno = number;
    return -1;
}

double call_many(double (*words)(int8_t, float, int64_t, double, int, int, int, int, uint16_t, const char *),
                 double (*reals)(double, double, double, double, double, double, double, double, float, double, int)) {
    return words(-1, 2.5f, -(1LL << 40), 4.5, 5, 6, 7, 8, 65535, "é") + reals(1, 2, 3, 4, 5, 6, 7, 8, 9.5f, 10, 11);
}

float call_float(float (*f)(float)) { return f(1.5f) + 1; }
int64_t call_wide(int64_t (*f)(void)) { return f() + 1; }
Mixed call_mixed(Mixed (*f)(Pair, int)) { return f((Pair){3, 4}, 5); }

static int calls_finished;

int call_thrice(int (*f)(int)) {
    int sum = f(1) + f(2) + f(3);
    calls_finished++;
    return sum;
}

int finished_calls(void) { return calls_finished; }

static void *count_in_thread(void *function) {
    intptr_t sum = 0;
    for (int i = 1; i <= 200; i++) {
        sum += ((int (*)(int))function)(i);
    }
    return (void *)sum;
}

long call_in_threads(int (*f)(int)) {
    pthread_t threads[4];
    long total = 0;
    for (int i = 0; i < 4; i++) {
        pthread_create(&threads[i], NULL, count_in_thread, f);
    }
    for (int i = 0; i < 4; i++) {
        void *sum;
        pthread_join(threads[i], &sum);
        total += (intptr_t)sum;
    }
    return total;
}
