/* What the runtime does for a debugger. Only code compiled at -O0 calls it. */
#include "unwind.h"

/* gdb cannot read a jmp_buf, so it would lose a program that unwinds during `next` or `finish`. But it watches any
 * function of this name, through which C++ tells it the address at which an exception is caught. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
__attribute__((noinline, used)) static void _Unwind_DebugHook(void *frame, void *handler) {
    __asm__ volatile("" : : "r"(frame), "r"(handler));
}

void stc_announce_landing(void) { _Unwind_DebugHook(__builtin_dwarf_cfa(), __builtin_return_address(0)); }
