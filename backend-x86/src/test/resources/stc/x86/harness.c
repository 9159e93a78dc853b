/* Runs the random functions in FUNCTIONS. Interpreter.java mirrors what the helpers here compute. */
#include <inttypes.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The test defines this. The default lets the file be checked alone. */
#ifndef FUNCTIONS
#define FUNCTIONS X(example)
#endif

enum { AREA_SIZE = 256 };

_Thread_local struct {
    uintptr_t stack_limit;
    unsigned char area[AREA_SIZE];
} stc_mutator;

unsigned char global_area[AREA_SIZE];

/* Changes every register that a C function may, and checks that the stack was aligned for the call. */
#define SCRAMBLE() scramble(__builtin_frame_address(0))

static void scramble(void *frame) {
    if (((uintptr_t)frame + 2 * sizeof(void *)) % 16 != 0) {
        abort();
    }
#define WORD(name) __asm__ volatile("mov $-77, %%" name ::: name)
#define SSE(number) __asm__ volatile("pcmpeqd %%xmm" #number ", %%xmm" #number ::: "xmm" #number)
    WORD("eax");
    WORD("ecx");
    WORD("edx");
    SSE(0);
    SSE(1);
    SSE(2);
    SSE(3);
    SSE(4);
    SSE(5);
    SSE(6);
    SSE(7);
#ifdef __x86_64__
    WORD("rsi");
    WORD("rdi");
    WORD("r8");
    WORD("r9");
    WORD("r10");
    WORD("r11");
    SSE(8);
    SSE(9);
    SSE(10);
    SSE(11);
    SSE(12);
    SSE(13);
    SSE(14);
    SSE(15);
#endif
}

void stc_poll(void) { SCRAMBLE(); }

uintptr_t mix(uintptr_t a, uintptr_t b) {
    SCRAMBLE();
    return 3 * a - b;
}

double halve(double x) {
    SCRAMBLE();
    return x / 2;
}

void leap(void *buffer) { _longjmp(buffer, 1); }

#define X(name) intptr_t name(unsigned char *area, intptr_t a, intptr_t b, double x);
FUNCTIONS
#undef X

int main(void) {
#define X(name) name,
    static intptr_t (*const functions[])(unsigned char *, intptr_t, intptr_t, double) = {FUNCTIONS};
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (size_t i = 0; i < sizeof functions / sizeof *functions; i++) {
        unsigned char area[AREA_SIZE] = {0};
        memset(global_area, 0, AREA_SIZE);
        memset(stc_mutator.area, 0, AREA_SIZE);
        stc_mutator.stack_limit = i % 2 ? UINTPTR_MAX : 0;
        printf("%" PRIdPTR "\n", functions[i](area, 12345, -7, 1.5));
    }
}
